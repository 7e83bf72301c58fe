// Plays a short game on the learner's machine, on a clock that skips the waiting.
// It looks only at what a player could see, so any chart that plays right passes.
import type { Setup } from "falling-blocks/engine";
import { actionsOf, Driver, type GameMachine } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import type { Check } from "../lessons/lesson.ts";
import { stepsInWords } from "../words.ts";
import { type Facts, firstDifference } from "./facts.ts";

/**
 * A word is a player's action, a number is ms to wait, and an object is what must be true by then.
 * `staleGravity` and `staleLock` send a timer that was set for the piece before this one.
 */
export type Step = string | number | Partial<Facts>;

const STALE_TIMERS: Readonly<Record<string, string>> = {
  staleGravity: "gravity",
  staleLock: "lock",
};
/** These keys can be held, so the chart hears that one goes down and then up. */
const HELD_KEYS = ["left", "right", "down"];

function act(driver: Driver, action: string): void {
  const timer = STALE_TIMERS[action];
  if (timer) {
    const { now, gameId, game } = driver.snapshot.context;
    driver.actor.send({ type: timer, at: now, gameId, pieceId: game.table.spawned - 1 });
  } else if (HELD_KEYS.includes(action)) {
    driver.input(`+${action}`);
    driver.input(`-${action}`);
  } else {
    driver.input(action);
  }
}

/** A check that starts from a setup and takes some steps. It throws whatever the chart throws. */
export function playing(claim: string, setup: Setup, steps: readonly Step[]): Check {
  function run(machine: GameMachine): ReturnType<Check["run"]> {
    const clock = manualClock();
    const driver = new Driver({ version: 1, setup }, { clock, machine });
    for (const [index, step] of steps.entries()) {
      if (typeof step === "number") {
        clock.tick(step);
      } else if (typeof step === "object") {
        const difference = firstDifference(step, driver.actor.getSnapshot());
        if (difference) return { tried: stepsInWords(steps.slice(0, index)), ...difference };
      } else if (step in STALE_TIMERS || actionsOf(machine).includes(step)) {
        act(driver, step);
      } else {
        const expected = `a state takes the event ${step}`;
        return { tried: stepsInWords(steps.slice(0, index + 1)), expected, actual: "none does" };
      }
    }
  }
  return { claim, run: ({ machine }) => run(machine) };
}
