// What a live game does at the limit of inputs. The limit is lowered, as a million take seconds to play.
import { expect, test, vi } from "vitest";
import { cleanRecording, Driver } from "../../src/machine/index.ts";
import { manualClock } from "../../src/testing/clock.ts";

vi.mock("../../src/shared/limits.ts", async (original) => ({
  ...(await original()),
  MAX_INPUTS: 100,
}));

test.each([99, 100])("a game of %i inputs out of 100 stops, and writes one that opens", (count) => {
  const inputs = Array(count).fill([0, "show"]);
  const driver = new Driver({ version: 1, inputs }, { clock: manualClock() });
  for (const action of ["left", "resume", "left"]) driver.input(action);
  expect([driver.isFull, driver.isRunning]).toEqual([true, false]);
  expect(cleanRecording(driver.recording).inputs).toHaveLength(100);
});
