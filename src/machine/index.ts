// The entry `falling-blocks/machine`: the statechart, and the two ways to run it.
import type { machine as chart } from "./chart.ts";
import { standardLogic } from "./game-time.ts";

/** Our statechart. Even an actor of your own making keeps game time, from its events' `at`. */
export const machine: typeof chart = standardLogic;

export { initialContext } from "./context.ts";
export type { Checkpoint } from "./checkpoint.ts";
export type { Clock } from "./clock.ts";
export type { Context } from "./context.ts";
export { Driver, type DriverOptions } from "./driver.ts";
export { type Action, ACTIONS, actionsOf, type GameEvent, type TimerEvent } from "./events.ts";
export type { GameMachine } from "./game-time.ts";
export { checkMachine } from "./own/check.ts";
export { type Fault, MachineError } from "./own/faults.ts";
export { chartSetup } from "./own/setup.ts";
export { cleanRecording } from "./clean-recording.ts";
export { type CleanRecording, type Input, MAX_BYTES, type Recording } from "./recording.ts";
export { run, type RunOptions } from "./run.ts";
export {
  type CloseReason,
  type GameActor,
  type Outcome,
  type Snapshot,
  type State,
  stateOf,
  type Status,
} from "./state.ts";
