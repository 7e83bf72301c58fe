import { chartSetup, machine } from "falling-blocks/machine";
import { fixtures, manualClock } from "falling-blocks/testing";
import { describe, expect, test } from "vitest";
import countdown from "../../demo/examples/countdown.js";
import { cleanFixture } from "../../src/testing/fixture.ts";
import { machinePlayer, perform, setupOf } from "../../src/testing/perform.ts";
import { LEARNERS } from "../support/learners-machine.ts";
import { suiteOf } from "../support/suites.ts";

for (const fixture of fixtures) {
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
  expect(fixtures.flatMap(({ checks }) => checks).filter((check) => !isSound(check))).toEqual([]);
});

test("a fact that isn't as expected is reported beside the actual one", async () => {
  const { mismatches } = await perform(
    { steps: ["left", { piece: "O", column: 4 }] },
    machinePlayer({ queue: "O" }),
  );
  expect(mismatches).toEqual([{ step: 2, fact: "column", expected: 4, actual: 3 }]);
});

describe("a changed chart fails only the fixtures whose rule it alters", () => {
  async function failedBy(own) {
    const failed = new Set();
    for (const fixture of fixtures)
      for (const check of fixture.checks) {
        const { mismatches } = await perform(check, machinePlayer(setupOf(fixture, check), own));
        if (mismatches.length > 0) failed.add(fixture.name);
      }
    return [...failed];
  }

  test("so a countdown fails none", async () => {
    expect(await failedBy(countdown)).toEqual([]);
  });

  test("and a countdown before a game with no Hold fails that one", async () => {
    const states = { ...machine.config.states, countdown: { after: { 3000: "playing" } } };
    const own = chartSetup.createMachine({ ...machine.config, initial: "countdown", states });
    expect(await failedBy(own.provide({ guards: { canHold: () => false } }))).toEqual(["Hold"]);
  });
});

describe("a fixture is checked as a setup is", () => {
  const withCheck = (check) => ({ ...fixtures[0], checks: [{ title: "One", ...check }] });

  test("and ours are sound", () => {
    for (const fixture of fixtures) expect(cleanFixture(fixture).name).toBe(fixture.name);
  });

  test.each([
    [undefined, /^fixture is missing, but must be an object with name, rules, claim, checks/],
    [
      { ...fixtures[0], rules: "classic" },
      /^rules is "classic", but must be one of modern, teaching/,
    ],
    [{ Name: "A", rules: "modern", claim: "", checks: [] }, /^Name is "A", but must be left out/],
    [withCheck({ setup: { board: ["XXXXXXXX."] } }), /^checks\[0\]\.setup\.board/],
    [withCheck({ steps: ["left", -5] }), /^checks\[0\]\.steps\[1\] is -5, but must be a whole/],
    [withCheck({ steps: [{ colum: 2 }] }), /steps\[0\]\.colum is 2, but must be left out/],
    [withCheck({ steps: [["left"]] }), /steps\[0\] is a list of 1, but must be an object/],
    [withCheck({ steps: ["sonicDrop"] }), /steps\[0\] is "sonicDrop", but must be .* hardDrop/],
  ])("and %j is refused", (fixture, message) => {
    expect(() => cleanFixture(fixture)).toThrow(message);
  });

  test("and may use the events of the machine that it is for", () => {
    const fixture = withCheck({ steps: ["sonicDrop", { row: 18 }] });
    expect(cleanFixture(fixture, LEARNERS)).toEqual(fixture);
  });
});

describe("the manual clock", () => {
  test("makes each call at its own time, in order, and none that was cancelled", () => {
    const clock = manualClock();
    const calls = [];
    const note = (name) => () => calls.push([name, clock.now()]);
    clock.after(30, note("last"));
    clock.after(10, () => clock.after(5, note("set meanwhile")));
    clock.after(20, note("cancelled"))();
    clock.tick(29);
    expect([calls, clock.now()]).toEqual([[["set meanwhile", 15]], 29]);
    clock.tick(1);
    expect(calls.at(-1)).toEqual(["last", 30]);
  });

  test.each([-1, NaN, Infinity, "500", undefined])("refuses to tick by %s", (ms) => {
    expect(() => manualClock().tick(ms)).toThrow(/^ms is .*, but must be a number from 0\.$/);
  });
});
