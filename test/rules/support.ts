// What the tests of the rules share.
import { createGame, describe, spawn } from "falling-blocks/engine";
import { Driver, run, stateOf } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";

export const EMPTY = "..........";

/** A recording from a list of actions and times. A number moves the time on to it, and the last one is `until`. */
export function script(setup, ...steps) {
  const inputs = [];
  let until = 0;
  for (const step of steps.flat(Infinity)) {
    if (typeof step === "number") until = step;
    else inputs.push([until, step]);
  }
  return { version: 1, setup, inputs, until };
}

/** The outcome of such a list. */
export const play = (setup, ...steps) => run(script(setup, ...steps));

export const times = (count, step) =>
  Array.from({ length: count }, (_, index) => (typeof step === "function" ? step(index) : step));

/** An engine game with its first piece in play. */
export const started = (setup) => spawn(createGame(setup));

export const activeOf = (game) => describe(game).active;

/** The rows of a state from the highest fixed cell down. */
export function stackOf({ above, board }) {
  const rows = [...above, ...board];
  return rows.some((row) => row !== EMPTY)
    ? rows.slice(rows.findIndex((row) => row !== EMPTY))
    : [];
}

/** A manual clock that also lists the times of its waiting calls, and can be kept from making them. */
function watchedClock() {
  const clock = manualClock();
  const waiting = new Set();
  let isStalled = false;
  const call = (alarm) => waiting.delete(alarm) && alarm.callback();
  return {
    now: clock.now,
    get alarms() {
      return [...waiting];
    },
    after(ms, callback) {
      const alarm = { time: clock.now() + ms, callback };
      waiting.add(alarm);
      clock.after(ms, () => isStalled || call(alarm));
      return () => waiting.delete(alarm);
    },
    /** Moves on without a call, as when the main thread is busy. The next `tick` makes them late. */
    stall(ms) {
      isStalled = true;
      clock.tick(ms);
      isStalled = false;
    },
    tick(ms) {
      [...waiting].filter(({ time }) => time <= clock.now()).forEach(call);
      clock.tick(ms);
    },
  };
}

/** A live game on a clock of its own. */
export function live(setup, options = {}) {
  const clock = watchedClock();
  const driver = new Driver({ version: 1, setup }, { clock, ...options });
  const input = (...actions) => actions.forEach((action) => driver.input(action));
  return { clock, driver, input, state: () => stateOf(driver.snapshot) };
}

/** A setup whose first hard drop, of an O, clears two rows and leaves one block. A T and an I follow. */
export const TWO_ROWS = { board: "X......... XXXX..XXXX XXXX..XXXX", queue: "OTI" };

/** A setup whose first piece, a T, rests on the floor. */
export const LANDED = { active: { type: "T", row: 18, column: 3 }, queue: "OI" };
