// The guards and actions that a chart can name.
import { assign, raise, setup } from "xstate";
import * as changes from "./actions.ts";
import type { Change, Context, MachineInput } from "./context.ts";
import type { GameEvent, RepeatingKey } from "./events.ts";
import * as questions from "./guards.ts";
import { pressKey, releaseKey, scheduleRepeat, sleepKey } from "./repeat.ts";

/** Our guards and actions are plain functions of the context and the event. */
export type Plain<Result> = (context: Context, event: GameEvent) => Result;
type Guard = (args: { readonly context: Context; readonly event: GameEvent }) => boolean;
type ChartAction = ReturnType<typeof assign<Context, GameEvent, undefined, GameEvent, never>>;

export function mapValues<Name extends string, From, To>(
  record: Readonly<Record<Name, From>>,
  map: (value: From) => To,
): Record<Name, To> {
  const entries = Object.entries<From>(record).map(([name, value]) => [name, map(value)]);
  return Object.fromEntries(entries);
}

/** A step of the key repeat, for the key that the event names. */
function forKey(step: (context: Context, key: RepeatingKey) => Change): Plain<Change> {
  return (context, { key }) => (key ? step(context, key) : {});
}

/** The guards. */
export const QUESTIONS: Readonly<Record<keyof typeof questions, Plain<boolean>>> = questions;

/** The actions that change the context. */
export const CHANGES = {
  ...changes,
  ...mapValues({ pressKey, releaseKey, scheduleRepeat, sleepKey }, forKey),
};

/** The actions that send the chart a move, as if the player had tapped its key. */
export const TAPS: Readonly<Record<"tapKey" | "tapBuffered", Plain<string>>> = {
  tapKey: (_, { key }) => key ?? "noKey",
  tapBuffered: ({ buffered }) => buffered.slice(0, buffered.indexOf(";")),
};

function toGuard(question: Plain<boolean>): Guard {
  return ({ context, event }) => question(context, event);
}

function toAssign(change: Plain<Change>): ChartAction {
  return assign(({ context, event }) => change(context, event));
}

function toRaise(move: Plain<string>): ChartAction {
  return raise(({ context, event }) => ({ type: move(context, event) }));
}

const guards = mapValues(QUESTIONS, toGuard);
const actions = { ...mapValues(CHANGES, toAssign), ...mapValues(TAPS, toRaise) };

/** Spelled out, so that it means the same in every version of XState that a user may have. */
export type ChartSetup<ChartContext extends Context = Context> = ReturnType<
  typeof setup<
    ChartContext,
    GameEvent,
    Record<never, never>,
    Record<never, never>,
    Record<keyof typeof actions, undefined>,
    Record<keyof typeof guards, unknown>,
    never,
    string,
    MachineInput | void
  >
>;

export const chartSetup: ChartSetup = setup({ guards, actions });
