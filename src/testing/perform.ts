// Playing one check of a fixture.
import type { Setup } from "../engine/setup.ts";
import { Driver } from "../machine/driver.ts";
import type { Action, TimerEvent } from "../machine/events.ts";
import type { GameMachine } from "../machine/game-time.ts";
import { type GameActor, type State, stateOf } from "../machine/state.ts";
import { nextTimer } from "../machine/timers.ts";
import { manualClock } from "./clock.ts";
import { factOf } from "./facts.ts";
import type { Check, Fixture } from "./fixture.ts";

/** A game that a check can be played on: the machine alone, or an element. */
export interface Player {
  actor(): GameActor;
  act(action: Action | "reset"): void | Promise<void>;
  wait(ms: number): void;
}

/** One fact that a check asks about, and what the game had. */
export interface Finding {
  /** Counted from 1. */
  readonly step: number;
  readonly fact: string;
  readonly expected: unknown;
  readonly actual: unknown;
}

export interface Trial {
  readonly before: State;
  readonly after: State;
  readonly findings: readonly Finding[];
  /** The findings that aren't as expected. Empty if the check passed. */
  readonly mismatches: readonly Finding[];
}

/** Whether a check needs the game's timers to run. */
export function isTimed({ steps = [] }: Check): boolean {
  return steps.some((step) => typeof step === "number" || step === "keepTimer");
}

/** How a check begins. Gravity is off unless it is timed, so a reader has time for the move. */
export function setupOf({ rules }: Fixture, check: Check): Setup {
  return { rules, seed: "0", ...(isTimed(check) ? {} : { gravity: "off" }), ...check.setup };
}

/** The machine under its real driver, on a clock that skips the waiting. */
export function machinePlayer(setup: Setup, machine?: GameMachine): Player {
  const clock = manualClock();
  const start = (): Driver => new Driver({ version: 1, setup }, { clock, machine });
  let driver = start();
  return {
    actor: () => driver.actor,
    act(action) {
      if (action !== "reset") return void driver.input(action);
      driver.stop();
      driver = start();
    },
    wait: clock.tick,
  };
}

/** The states in which the game that the fixtures describe is under way, or over. */
const GAME_STATES = ["falling", "locking", "clearing", "paused", "hidden", "gameOver"];
/** An opening that has taken so many delays is not going to end. */
const MOST_OPENING_DELAYS = 100;

/**
 * Waits out whatever a chart does before its game begins, such as a countdown.
 * No fixture is about that, so none should fail for it.
 */
function skipOpening(player: Player): void {
  for (let count = 0; count < MOST_OPENING_DELAYS; count++) {
    const snapshot = player.actor().getSnapshot();
    const { delayed, now } = snapshot.context;
    const hasBegun = snapshot._nodes.some(({ key }) => GAME_STATES.includes(key));
    if (hasBegun || delayed.length === 0) return;
    player.wait(Math.min(...delayed.map(({ timer }) => timer.at)) - now);
  }
}

/** Plays a check's steps, and notes each fact that it asks about. */
export async function perform({ steps = [] }: Check, player: Player): Promise<Trial> {
  skipOpening(player);
  const before = stateOf(player.actor().getSnapshot());
  const findings: Finding[] = [];
  let kept: TimerEvent | null = null;
  for (const [index, step] of steps.entries()) {
    const snapshot = player.actor().getSnapshot();
    if (typeof step === "number") player.wait(step);
    else if (typeof step === "object")
      for (const [fact, expected] of Object.entries(step))
        findings.push({ step: index + 1, fact, expected, actual: factOf(fact, snapshot) });
    else if (step === "keepTimer") kept = nextTimer(snapshot.context);
    else if (step !== "deliverTimer") await player.act(step);
    else if (kept) player.actor().send(kept);
    else findings.push({ step: index + 1, fact: "timer", expected: "kept", actual: "none" });
    if (step === "reset") skipOpening(player);
  }
  const after = stateOf(player.actor().getSnapshot());
  const mismatches = findings.filter(
    ({ expected, actual }) => JSON.stringify(expected) !== JSON.stringify(actual),
  );
  return { before, after, findings, mismatches };
}
