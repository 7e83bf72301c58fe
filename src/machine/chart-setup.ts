// The guards and actions that a chart can name.
import { assign, raise, setup } from "xstate";
import { canHold } from "../engine/spawn.ts";
import { type Change, type Context, type MachineInput } from "./context.ts";
import type { GameEvent, RepeatingKey } from "./events.ts";
import * as checks from "./guards.ts";
import * as repeat from "./repeat.ts";
import * as steps from "./steps.ts";
import { isCurrent } from "./timers.ts";

type ChartAction = ReturnType<typeof assign<Context, GameEvent, undefined, GameEvent, never>>;

/** An action that changes the context by a pure step. */
const change = (step: (context: Context, event: GameEvent) => Change): ChartAction =>
  assign(({ context, event }) => step(context, event));

/** The same, for a step of the key repeat. */
const changeKey = (step: (context: Context, key: RepeatingKey) => Change): ChartAction =>
  change((context, { key }) => (key ? step(context, key) : {}));

/** An action that sends the chart a move, as if the player had tapped its key. */
const tap = (move: (context: Context, event: GameEvent) => string): ChartAction =>
  raise(({ context, event }) => ({ type: move(context, event) }));

type Guard = (args: { readonly context: Context; readonly event: GameEvent }) => boolean;

const guards = {
  isCurrent: ({ context, event }) => isCurrent(context, event),
  hasLanded: ({ context }) => checks.hasLanded(context),
  isAirborne: ({ context }) => !checks.hasLanded(context),
  isBlocked: ({ context, event }) => checks.isBlocked(context, event),
  hasNoLockDelay: ({ context }) => checks.hasNoLockDelay(context),
  landsWithNoRestarts: ({ context }) => checks.landsWithNoRestarts(context),
  goesLower: ({ context, event }) => checks.goesLower(context, event),
  canRestart: ({ context, event }) => checks.canRestart(context, event),
  canHold: ({ context }) => canHold(context.game),
  canRepeat: ({ context, event }) => checks.canRepeat(context, event),
  needsNoPause: ({ context }) => context.clearAt === null,
  hasNoPiece: ({ context }) => context.game.active === null,
  hasResult: ({ context }) => context.game.table.result !== null,
} satisfies Record<string, Guard>;

const actions = {
  spawnPiece: change(steps.spawnPiece),
  steer: change(steps.steer),
  restartLockDelay: change(steps.restartLockDelay),
  spendRestart: change(steps.spendRestart),
  fall: change(steps.fall),
  softDrop: change(steps.softDrop),
  hardDrop: change(steps.hardDrop),
  touchDown: change(steps.touchDown),
  liftOff: change(steps.liftOff),
  holdPiece: change(steps.holdPiece),
  lockPiece: change(steps.lockPiece),
  bufferMove: change(steps.bufferMove),
  tapBuffered: tap(steps.firstBuffered),
  dropBuffered: change(steps.dropBuffered),
  pressKey: changeKey(repeat.press),
  releaseKey: changeKey(repeat.release),
  scheduleRepeat: changeKey(repeat.scheduleRepeat),
  sleepKey: changeKey(repeat.sleep),
  tapKey: tap((_, { key }) => key ?? "noKey"),
  stopTime: change(steps.stopTime),
  startTime: change(steps.startTime),
  reachTimeGoal: change(steps.reachTimeGoal),
  cancelTimers: change(steps.cancelTimers),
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

/** `chartSetup.extend()` adds names of your own. */
export const chartSetup: ChartSetup = setup({ guards, actions });
