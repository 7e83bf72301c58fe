// One step of a chart of one's own: on game time, checked, and with its next timer worked out.
import type { AnyActorScope } from "xstate";
import { isEqual } from "../../shared/text.ts";
import type { MachineInput } from "../context.ts";
import { type GameEvent, isTimerName, type TimerEvent } from "../events.ts";
import { atTimeOf, type GameMachine, standardLogic } from "../game-time.ts";
import { isCurrent } from "../guards.ts";
import { isPlaying, type Snapshot } from "../state.ts";
import { earliest } from "../timers.ts";
import { placesOfFailure } from "./blame.ts";
import { endedIfDecided } from "./ending.ts";
import { ACTOR_ACTIONS, eventInWords, MachineError, type Path } from "./faults.ts";
import { Sandbox, withoutChance } from "./sandbox.ts";
import { checkContext, freeze } from "./valid-context.ts";
import { runningTimers, stampOf, takesTimer, withNextGravity } from "./waiting.ts";

/** More delayed events than this can only come from a handler that multiplies them. */
const MOST_DELAYED = 1000;
/** A chart that ticks for ever must not keep `run` busy for ever. At one a second, this is a day. */
const MOST_TIMERS_IN_A_ROW = 100_000;

/** What the driver must remember between steps. It is part of the snapshot, so it seeks exactly. */
interface Schedule {
  readonly next: TimerEvent | null;
  /** The stamps of the timers that this state has been sent, and has not dealt with. */
  readonly ignored: readonly string[];
  /** How many transitions there have been since an input came or time passed. */
  readonly stepsAtOnce: number;
  /** How many timers there have been since an input came. */
  readonly timersInARow: number;
}

export type OwnSnapshot = Snapshot & { readonly schedule?: Schedule };

const FRESH: Schedule = { next: null, ignored: [], stepsAtOnce: 0, timersInARow: 0 };

/** Ends the game if it has a result, and throws if the step has broken a rule. */
function settled(reached: Snapshot, now: number, sandbox: Sandbox): Snapshot {
  if (reached.status === "error") throw reached.error;
  if (Object.keys(reached.children).length > 0) throw new Error(ACTOR_ACTIONS["xstate.spawnChild"]);
  checkContext(reached.context, now);
  const snapshot = endedIfDecided(reached, sandbox.scope);
  const { delayed } = sandbox;
  if (delayed.length > MOST_DELAYED)
    throw new Error(`The chart loops: over ${MOST_DELAYED} delayed events are waiting at once.`);
  return { ...snapshot, context: { ...snapshot.context, delayed } };
}

/** The snapshot that an event leads to. What the step asks for stays in the sandbox. */
function stepTo(snapshot: Snapshot, event: GameEvent, sandbox: Sandbox): Snapshot {
  const { machine, context } = snapshot;
  freeze(context);
  const reached = machine.transition(snapshot, event, sandbox.scope);
  const after = settled(reached, context.now, sandbox);
  if (event.type !== "gravity") return after;
  return { ...after, context: withNextGravity(context, after.context) };
}

/** Whether a timer that was ignored would now be dealt with, say because a guard has changed. */
function wouldDealWith(snapshot: Snapshot, timer: TimerEvent, scope: AnyActorScope): boolean {
  const { context } = snapshot;
  try {
    const after = stepTo(snapshot, timer, new Sandbox(scope, context.delayed, 0));
    return stampOf(after.context, timer) !== stampOf(context, timer);
  } catch {
    // It will throw again when it is sent, and is reported then.
    return true;
  }
}

/** Adds the timer that comes next: one of the game's that the state takes, or a delayed event. */
function scheduled(snapshot: Snapshot, schedule: Schedule, scope: AnyActorScope): OwnSnapshot {
  const { context } = snapshot;
  const isDeliverable = (timer: TimerEvent): boolean => {
    const then = atTimeOf(timer, snapshot);
    if (!takesTimer(then, timer)) return false;
    const isIgnored = schedule.ignored.length > 0 && isListed(schedule.ignored, snapshot, timer);
    return !isIgnored || wouldDealWith(then, timer, scope);
  };
  const ours = isPlaying(snapshot) ? runningTimers(context).filter(isDeliverable) : [];
  const next = earliest([...ours, ...context.delayed.map(({ timer }) => timer)], context.now);
  return { ...snapshot, schedule: { ...schedule, next } };
}

function isListed(stamps: readonly string[], { context }: Snapshot, timer: GameEvent): boolean {
  return stamps.includes(stampOf(context, timer));
}

/** The timers that are ignored after a step. A state that is newly entered is sent each once. */
function ignoredAfter(
  before: OwnSnapshot,
  after: Snapshot,
  timer: GameEvent | null,
): readonly string[] {
  const { ignored } = before.schedule ?? FRESH;
  const stamp = timer && stampOf(before.context, timer);
  if (timer && stamp === stampOf(after.context, timer)) return [...ignored, stamp];
  if (ignored.length === 0 || !isEqual(before.value, after.value)) return [];
  const running = runningTimers(after.context).map((each) => stampOf(after.context, each));
  return ignored.filter((each) => running.includes(each));
}

/** The error for a step that failed, with the state in which it did. */
function failure(
  chart: GameMachine,
  cause: unknown,
  paths: readonly Path[],
  when: string,
): MachineError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new MachineError(
    paths.map((path) => ({ path, message: `${reason} (This was ${when}.)` })),
    chart.config,
    cause,
  );
}

/** The first snapshot. If the chart fails, our own chart's stands in, with the error. */
export function start(chart: GameMachine, scope: AnyActorScope, input: MachineInput): OwnSnapshot {
  const sandbox = new Sandbox(scope, [], 0);
  try {
    const first = withoutChance(() => {
      const snapshot = settled(chart.getInitialSnapshot(sandbox.scope, input), 0, sandbox);
      return scheduled(snapshot, FRESH, scope);
    });
    sandbox.commit();
    return first;
  } catch (cause) {
    const paths = placesOfFailure(sandbox.reached, sandbox.microsteps);
    const error = failure(chart, cause, paths, "at the start");
    return { ...standardLogic.getInitialSnapshot(scope, input), error } as OwnSnapshot;
  }
}

/** The next snapshot. If the chart fails it is the same one, with the error. */
export function transition(
  snapshot: OwnSnapshot,
  event: GameEvent,
  scope: AnyActorScope,
): OwnSnapshot {
  const before: OwnSnapshot = atTimeOf(event, snapshot);
  if (event.type === "wait") return before;
  const { context, schedule = FRESH } = before;
  const delayed = context.delayed.filter(({ timer }) => timer !== event);
  const isDelayed = delayed.length < context.delayed.length;
  const isGameTimer = !isDelayed && isTimerName(event.type) && isCurrent(context, event);
  const isInput = !isDelayed && !isGameTimer;
  const isSameMoment = !isInput && before === snapshot;
  const sandbox = new Sandbox(scope, delayed, isSameMoment ? schedule.stepsAtOnce : 0);
  try {
    const next = withoutChance(() => {
      const after = stepTo(before, event, sandbox);
      const ignored = ignoredAfter(before, after, isGameTimer ? event : null);
      // A buffered move is an input too, only late, and a script may have a great many.
      const isLateInput = after.context.buffered.length < context.buffered.length;
      const stepsAtOnce = isLateInput ? 0 : sandbox.steps;
      const timersInARow = isInput ? 0 : schedule.timersInARow + Number(!isLateInput);
      if (timersInARow > MOST_TIMERS_IN_A_ROW)
        throw new Error(
          `The chart has taken ${MOST_TIMERS_IN_A_ROW} timers with no input between.`,
        );
      return scheduled(after, { next: null, ignored, stepsAtOnce, timersInARow }, scope);
    });
    sandbox.commit();
    return next;
  } catch (cause) {
    // Left to XState, it would stop the actor and be thrown again at the whole page.
    const paths = placesOfFailure(sandbox.reached ?? before, sandbox.microsteps);
    const error = failure(before.machine, cause, paths, `on "${eventInWords(event)}"`);
    return { ...snapshot, error } as OwnSnapshot;
  }
}
