// The guards and actions that a chart can name.
import { assign, raise, setup } from "xstate";
import * as changes from "./actions.ts";
import type { Change, Context, MachineInput } from "./context.ts";
import type { GameEvent, RepeatingKey } from "./events.ts";
import * as questions from "./guards.ts";
import { pressKey, releaseKey, scheduleRepeat, sleepKey } from "./repeat.ts";

/** Our guards and actions are plain functions of the context and the event. */
type Plain<Result> = (context: Context, event: GameEvent) => Result;
type Guard = (args: { readonly context: Context; readonly event: GameEvent }) => boolean;
type ChartAction = ReturnType<typeof assign<Context, GameEvent, undefined, GameEvent, never>>;

function ask(question: Plain<boolean>): Guard {
  return ({ context, event }) => question(context, event);
}

/** An action that changes the context. */
const change = (step: Plain<Change>): ChartAction =>
  assign(({ context, event }) => step(context, event));

/** The same, for a step of the key repeat. */
const changeKey = (step: (context: Context, key: RepeatingKey) => Change): ChartAction =>
  change((context, { key }) => (key ? step(context, key) : {}));

/** An action that sends the chart a move, as if the player had tapped its key. */
const tap = (move: Plain<string>): ChartAction =>
  raise(({ context, event }) => ({ type: move(context, event) }));

function mapValues<Name extends string, From, To>(
  record: Readonly<Record<Name, From>>,
  map: (value: From) => To,
): Record<Name, To> {
  const entries = Object.entries<From>(record).map(([name, value]) => [name, map(value)]);
  return Object.fromEntries(entries);
}

const guards = mapValues(questions, ask);

const actions = {
  ...mapValues(changes, change),
  ...mapValues({ pressKey, releaseKey, scheduleRepeat, sleepKey }, changeKey),
  tapKey: tap((_, { key }) => key ?? "noKey"),
  tapBuffered: tap(({ buffered }) => buffered.slice(0, buffered.indexOf(";"))),
};

/** Spelled out, so that it means the same in every version of XState that a user may have. */
type ChartSetup = ReturnType<
  typeof setup<
    Context,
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
