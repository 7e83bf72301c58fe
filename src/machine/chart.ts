import { assign, raise, setup } from "xstate";
import { canHold } from "../engine/index.ts";
import { type Change, type Context, initialContext, type MachineInput } from "./context.ts";
import type { GameEvent, RepeatingKey, TimerEvent } from "./events.ts";
import * as repeat from "./repeat.ts";
import * as steps from "./steps.ts";
import { isCurrent } from "./timers.ts";

type Assignment = ReturnType<typeof assign<Context, GameEvent, undefined, GameEvent, never>>;

/** An action that changes the context by a pure step. */
const change = (step: (context: Context, event: GameEvent) => Change): Assignment =>
  assign(({ context, event }) => step(context, event));

/** The same, for a step of the key repeat. */
const changeKey = (step: (context: Context, key: RepeatingKey, now: number) => Change): Assignment =>
  change((context, { key, at }) => step(context, key!, at));

const rules = setup({
  types: {} as { readonly context: Context; readonly events: GameEvent; readonly input: MachineInput | undefined },
  guards: {
    isCurrent: ({ context, event }) => isCurrent(context, event as TimerEvent),
    hasLanded: ({ context }) => steps.hasLanded(context),
    isAirborne: ({ context }) => !steps.hasLanded(context),
    // An old timer must no more lock a piece than move it.
    isBlocked: ({ context, event }) =>
      steps.landsWhenBlocked(context) && (event.type !== "gravity" || isCurrent(context, event)),
    locksAtOnce: ({ context }) => context.lockAt === "once",
    canHold: ({ context }) => canHold(context.game),
    canRepeat: ({ context, event }) => isCurrent(context, event as TimerEvent) && repeat.canRepeat(context.game, event.key!),
    needsNoPause: ({ context }) => context.clearAt === null,
    hasNoPiece: ({ context }) => context.game.active === null,
    goalIsMet: ({ context }) => context.game.table.result === "goal",
    outOfPieces: ({ context }) => context.game.table.result === "out-of-pieces",
    showsPaused: ({ context }) => context.showsPaused,
  },
  actions: {
    spawnPiece: change(steps.spawnPiece),
    steer: change(steps.steer),
    steerLanded: change(steps.steerLanded),
    fall: change(steps.fall),
    softDrop: change(steps.softDrop),
    dropToLock: change(steps.dropToLock),
    touchDown: change(steps.touchDown),
    liftOff: change(steps.liftOff),
    holdPiece: change(steps.holdPiece),
    lockPiece: change(steps.lockPiece),
    endPause: change((_, { at }) => ({ now: at, clearAt: null })),
    bufferMove: change(steps.bufferMove),
    tapBuffered: raise(({ context, event }) => ({ type: steps.firstBuffered(context), at: event.at })),
    dropBuffered: change(steps.dropBuffered),
    pressKey: changeKey(repeat.press),
    releaseKey: changeKey(repeat.release),
    scheduleRepeat: changeKey(repeat.scheduleRepeat),
    sleepKey: changeKey(repeat.sleep),
    tapKey: raise(({ event }) => ({ type: event.key!, at: event.at })),
    passTime: change((_, { at }) => ({ now: at })),
    stopTime: change(steps.stopTime),
    startTime: change(steps.startTime),
    rememberPause: assign({ showsPaused: true }),
    forgetPause: assign({ showsPaused: false }),
    reachTimeGoal: change(steps.reachTimeGoal),
    cancelTimers: change(steps.cancelTimers),
  },
});

/** The game's only flow. It has no clock: the driver sends each timer as an event when its deadline comes. */
export const machine = rules.createMachine({
  id: "game",
  context: ({ input }) => initialContext(input),
  initial: "playing",
  states: {
    playing: {
      initial: "spawning",
      states: {
        spawning: {
          entry: "spawnPiece",
          always: [{ guard: "hasNoPiece", target: "#game.gameOver" }, { target: "falling" }],
        },
        falling: {
          always: { guard: "hasLanded", target: "locking", actions: "touchDown" },
          on: {
            left: { actions: "steer" },
            right: { actions: "steer" },
            rotateCw: { actions: "steer" },
            rotateCcw: { actions: "steer" },
            down: [{ guard: "isBlocked", target: "locking", actions: "dropToLock" }, { actions: "softDrop" }],
            gravity: [
              { guard: "isBlocked", target: "locking", actions: "dropToLock" },
              { guard: "isCurrent", actions: "fall" },
            ],
            hardDrop: { target: "locking", actions: "dropToLock" },
            hold: { guard: "canHold", target: "spawning", actions: "holdPiece" },
          },
        },
        locking: {
          always: [
            { guard: "locksAtOnce", target: "clearing", actions: "lockPiece" },
            { guard: "isAirborne", target: "falling", actions: "liftOff" },
          ],
          on: {
            left: { actions: "steerLanded" },
            right: { actions: "steerLanded" },
            rotateCw: { actions: "steerLanded" },
            rotateCcw: { actions: "steerLanded" },
            hardDrop: { target: "clearing", actions: "lockPiece" },
            lock: { guard: "isCurrent", target: "clearing", actions: "lockPiece" },
            hold: { guard: "canHold", target: "spawning", actions: "holdPiece" },
          },
        },
        clearing: {
          always: [
            { guard: "goalIsMet", target: "#game.gameOver" },
            { guard: "outOfPieces", target: "#game.gameOver" },
            { guard: "needsNoPause", target: "spawning" },
          ],
          on: {
            left: { actions: "bufferMove" },
            right: { actions: "bufferMove" },
            rotateCw: { actions: "bufferMove" },
            rotateCcw: { actions: "bufferMove" },
            hold: { actions: "bufferMove" },
            clear: { guard: "isCurrent", target: "spawning", actions: "endPause" },
          },
        },
        history: { type: "history" },
      },
      on: {
        press: { actions: ["pressKey", "tapKey"] },
        release: { actions: "releaseKey" },
        repeat: [
          { guard: "canRepeat", actions: ["scheduleRepeat", "tapKey"] },
          { guard: "isCurrent", actions: "sleepKey" },
        ],
        buffered: { guard: "isCurrent", actions: ["tapBuffered", "dropBuffered"] },
        wait: { actions: "passTime" },
        pause: { target: "paused", actions: "stopTime" },
        hide: { target: "hidden", actions: "stopTime" },
        timeUp: { guard: "isCurrent", target: "gameOver", actions: "reachTimeGoal" },
      },
    },
    paused: {
      on: {
        resume: { target: "playing.history", actions: "startTime" },
        hide: { target: "hidden", actions: "rememberPause" },
      },
    },
    hidden: {
      on: {
        pause: { actions: "rememberPause" },
        resume: { actions: "forgetPause" },
        show: [{ guard: "showsPaused", target: "paused" }, { target: "playing.history", actions: "startTime" }],
      },
    },
    // Not a final state: that would stop the actor, and observers still want to read it.
    gameOver: { entry: "cancelTimers" },
  },
});
