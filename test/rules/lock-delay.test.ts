import { expect, test } from "vitest";
import { LANDED, play } from "./support.ts";

// A T that stands on its point can turn either way and stay on the ground.
const ON_LEDGE = { board: "....X.....", active: { type: "T", row: 16, column: 3, orientation: 2 } };

test.each([
  ["left", LANDED],
  ["right", LANDED],
  ["rotateCw", ON_LEDGE],
  ["rotateCcw", ON_LEDGE],
])("%s on the ground restarts the lock delay", (action, setup) => {
  expect(play(setup, 300)).toMatchObject({ status: "locking", timers: { lock: 200 } });
  expect(play(setup, 300, action)).toMatchObject({ status: "locking", timers: { lock: 500 } });
});
