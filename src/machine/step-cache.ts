// Makes long replays of our own chart quick, by remembering what XState did.
//
// For one state and one event, XState always calls the same guards and actions in the same order,
// as long as the guards give the same answers. Most of its time goes into working out that order.
// So the order is noted the first time, and after that only the guards and actions are called.
// A live game never uses this, because an inspector must see XState take each transition.
import { type AnyActorScope, assign, raise } from "xstate";
import { CHANGES, mapValues, type Plain, QUESTIONS, TAPS } from "./chart-setup.ts";
import { machine } from "./chart.ts";
import type { Change, Context } from "./context.ts";
import type { GameEvent } from "./events.ts";
import { atTimeOf, type GameLogic, standardLogic } from "./game-time.ts";
import type { Snapshot } from "./state.ts";

/** A call that XState made: to an action that changes the context, or else for an answer. */
interface Call {
  readonly change?: Plain<Change>;
  readonly ask?: Plain<unknown>;
  /** The event that it was given, if that was one that the chart had raised. */
  readonly raised?: GameEvent;
}

/** What XState did next. That is a call, with what followed each answer, or else the step's end. */
interface Next {
  call?: Call;
  end?: Snapshot;
  readonly after: Map<unknown, Next>;
}

function entryOf<Key>(map: Map<Key, Next>, key: Key): Next {
  if (!map.has(key)) map.set(key, { after: new Map() });
  return map.get(key)!;
}

/** For each state of the chart, what follows each event. */
const byState = new Map<string, Next>();
/** The same by a snapshot's `value`, which spares writing its state out. */
const byValue = new WeakMap<object, Next>();

function entryForState({ value, historyValue }: Snapshot): Next {
  if (typeof value === "object" && byValue.has(value)) return byValue.get(value)!;
  const history = Object.values(historyValue).map((states) => states.map(({ id }) => id));
  const entry = entryOf(byState, JSON.stringify([value, history]));
  if (typeof value === "object") byValue.set(value, entry);
  return entry;
}

/** Lets XState take a step, and notes each call that it makes from `first` on. */
function learn(first: Next, snapshot: Snapshot, sent: GameEvent, scope: AnyActorScope): Snapshot {
  let next = first;

  function note<Answer>(call: Call, event: GameEvent, answer: Answer): Answer {
    next.call = { change: call.change, ask: call.ask, raised: event === sent ? undefined : event };
    next = entryOf(next.after, call.ask && answer);
    return answer;
  }

  type Given = { readonly context: Context; readonly event: GameEvent };
  const asking =
    <Answer>(ask: Plain<Answer>) =>
    ({ context, event }: Given) =>
      note({ ask }, event, ask(context, event));
  const changing = (change: Plain<Change>): unknown =>
    assign(({ context, event }: Given) => note({ change }, event, change(context, event)));
  const tapping = (move: Plain<string>): unknown =>
    raise((given: Given) => ({ type: asking(move)(given) }));

  const guards = mapValues(QUESTIONS, asking);
  const actions = { ...mapValues(CHANGES, changing), ...mapValues(TAPS, tapping) };
  const noting = Object.create(machine, { implementations: { value: { guards, actions } } });
  const end = { ...machine.transition({ ...snapshot, machine: noting }, sent, scope), machine };
  next.end = end as Snapshot;
  return next.end;
}

function transition(snapshot: Snapshot, event: GameEvent, scope: AnyActorScope): Snapshot {
  if (event.type === "wait") return atTimeOf(event, snapshot);
  const first = entryOf(entryForState(snapshot).after, event.type);
  // The step's actions all write to this one copy. A copy for each would take most of the time.
  const context = { ...snapshot.context };
  context.now = Math.max(context.now, event.at!);
  let next: Next | undefined = first;
  while (next?.call) {
    const { change, ask, raised = event }: Call = next.call;
    if (change) Object.assign(context, change(context, raised));
    next = next.after.get(ask?.(context, raised));
  }
  if (!next?.end) return learn(first, atTimeOf(event, snapshot), event, scope);
  return { ...next.end, context };
}

/** Our machine, for a replay that nobody inspects. */
export const cachedLogic: GameLogic = Object.assign(Object.create(standardLogic), { transition });

/** Our machine for a live game, which uses the cache only to get through its past. */
export const liveLogic: GameLogic = Object.assign(Object.create(standardLogic), {
  forReplay: cachedLogic,
});
