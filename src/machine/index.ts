export { machine } from "./chart.ts";
export { type Clock, realClock } from "./clock.ts";
export type { Context } from "./context.ts";
export { Driver, type DriverOptions } from "./driver.ts";
export {
  type Action, ACTIONS, type GameEvent, INTERRUPTIONS, type Move, MOVES, REPEATING_KEYS, type RepeatingKey, type TimerEvent,
} from "./events.ts";
export { type CleanRecording, cleanRecording, type Input, MAX_BYTES, type Recording, upToClose } from "./recording.ts";
export { type GameActor, type Position, Replay } from "./replay.ts";
export { run } from "./run.ts";
export {
  type CloseReason, isPlaying, type Outcome, outcomeOf, type Snapshot, type State, stateOf, type Status, statusOf,
} from "./state.ts";
export { Tape } from "./tape.ts";
export { isCurrent, nextTimer } from "./timers.ts";
