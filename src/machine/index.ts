// The entry `falling-blocks/machine`: the statechart, and the two ways to run it.
export { machine } from "./chart.ts";
export type { Clock } from "./clock.ts";
export type { Context } from "./context.ts";
export { Driver, type DriverOptions } from "./driver.ts";
export { type Action, ACTIONS, type GameEvent, type TimerEvent } from "./events.ts";
export {
  type CleanRecording,
  cleanRecording,
  type Input,
  MAX_BYTES,
  type Recording,
} from "./recording.ts";
export type { GameActor } from "./replay.ts";
export { run } from "./run.ts";
export {
  type CloseReason,
  type Outcome,
  type Snapshot,
  type State,
  stateOf,
  type Status,
} from "./state.ts";
