// The server's check in docs/fixtures.md, run as it is written there.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { cleanRecording, run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { live } from "./support.ts";

const page = readFileSync(new URL("../../docs/fixtures.md", import.meta.url), "utf8");
const [source] = page.match(/function checkGame[^`]+/);
const checkGame = new Function("isDeepStrictEqual", "cleanRecording", "run", `return ${source}`)(
  isDeepStrictEqual,
  cleanRecording,
  run,
);
const OFFERED = { seed: 42, goal: "lines:40" };

function submitted(setup) {
  const { driver, input } = live(setup);
  input("hardDrop");
  return JSON.stringify(driver.tape.recording);
}

test.each([[OFFERED], [{ goal: "lines:40", seed: "42", das: 100, arr: 0 }]])(
  "a server accepts the game that it offered, played as %j",
  (setup) => {
    expect(checkGame(submitted(setup), OFFERED)).toMatchObject({ seed: "42", occupancy: 4 });
  },
);

test.each([[{ seed: 43 }], [{ queue: "IIII" }], [{ gravity: "off" }], [{ goal: "lines:1" }]])(
  "it refuses one with %j",
  (change) => {
    expect(() => checkGame(submitted({ ...OFFERED, ...change }), OFFERED)).toThrow(
      "wasn't offered",
    );
  },
);

// test/browser/loopback.test.ts shows that our own runner's hostname keeps it on loopback.
test("the runner's command needs a config, which has our own runner's hostname", () => {
  const ours = readFileSync(new URL("../../web-test-runner.config.mjs", import.meta.url), "utf8");
  const [hostname] = /hostname: "\w+"/.exec(ours);
  expect(page).toContain(`export default { ${hostname} };`);
  expect(page).toMatch(/^npx web-test-runner .* --config web-test-runner\.config\.mjs$/m);
});
