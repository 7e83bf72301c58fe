import { describe, expect, test } from "vitest";
import {
  FIXTURES,
  machinePlayer,
  perform,
  setupOf,
  suiteOf,
} from "../../demo/teaching/fixtures/index.ts";

for (const fixture of FIXTURES) {
  const checks = fixture.checks.filter(({ needs }) => !needs);
  if (checks.length === 0) continue;
  describe(suiteOf(fixture), () => {
    for (const check of checks) {
      test(check.title, async () => {
        expect((await perform(check, machinePlayer(setupOf(fixture, check)))).mismatches).toEqual(
          [],
        );
      });
    }
  });
}

test("every check with steps ends by expecting something, and every other needs a browser", () => {
  const isSound = ({ steps, needs }) => (steps ? typeof steps.at(-1) === "object" : needs);
  expect(FIXTURES.flatMap(({ checks }) => checks).filter((check) => !isSound(check))).toEqual([]);
});

test("a fact that isn't as expected is reported beside the actual one", async () => {
  const { mismatches } = await perform(
    { steps: ["left", { piece: "O", column: 4 }] },
    machinePlayer({ queue: "O" }),
  );
  expect(mismatches).toEqual([{ step: 2, fact: "column", expected: 4, actual: 3 }]);
});
