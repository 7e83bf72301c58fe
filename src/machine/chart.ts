import { assign, raise, setup } from "xstate";
import { canHold } from "../engine/spawn.ts";
import { type Change, type Context, initialContext, type MachineInput } from "./context.ts";
import type { GameEvent, RepeatingKey } from "./events.ts";
import * as guards from "./guards.ts";
import * as repeat from "./repeat.ts";
import * as steps from "./steps.ts";
import { isCurrent } from "./timers.ts";

type Assignment = ReturnType<typeof assign<Context, GameEvent, undefined, GameEvent, never>>;

/** An action that changes the context by a pure step. */
const change = (step: (context: Context, event: GameEvent) => Change): Assignment =>
  assign(({ context, event }) => step(context, event));

/** The same, for a step of the key repeat. */
const changeKey = (step: (context: Context, key: RepeatingKey) => Change): Assignment =>
  change((context, { key }) => (key ? step(context, key) : {}));

/** The names that a chart can use. `chartSetup.extend()` adds more. */
export const chartSetup = setup({
  types: {} as {
    readonly context: Context;
    readonly events: GameEvent;
    readonly input: MachineInput | void;
  },
  guards: {
    isCurrent: ({ context, event }) => isCurrent(context, event),
    hasLanded: ({ context }) => guards.hasLanded(context),
    isAirborne: ({ context }) => !guards.hasLanded(context),
    isBlocked: ({ context, event }) => guards.isBlocked(context, event),
    hasNoLockDelay: ({ context }) => guards.hasNoLockDelay(context),
    landsWithNoRestarts: ({ context }) => guards.landsWithNoRestarts(context),
    goesLower: ({ context, event }) => guards.goesLower(context, event),
    canRestart: ({ context, event }) => guards.canRestart(context, event),
    canHold: ({ context }) => canHold(context.game),
    canRepeat: ({ context, event }) => guards.canRepeat(context, event),
    needsNoPause: ({ context }) => context.clearAt === null,
    hasNoPiece: ({ context }) => context.game.active === null,
    hasResult: ({ context }) => context.game.table.result !== null,
  },
  actions: {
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
    tapBuffered: raise(({ context }) => ({ type: steps.firstBuffered(context) })),
    dropBuffered: change(steps.dropBuffered),
    pressKey: changeKey(repeat.press),
    releaseKey: changeKey(repeat.release),
    scheduleRepeat: changeKey(repeat.scheduleRepeat),
    sleepKey: changeKey(repeat.sleep),
    tapKey: raise(({ event }) => ({ type: event.key ?? "noKey" })),
    stopTime: change(steps.stopTime),
    startTime: change(steps.startTime),
    reachTimeGoal: change(steps.reachTimeGoal),
    cancelTimers: change(steps.cancelTimers),
  },
});

/** A shift on the ground restarts the lock delay, while the piece's 15 restarts last. */
const shiftOnGround = [
  { guard: "canRestart", actions: ["steer", "spendRestart", "restartLockDelay"] },
  { actions: "steer" },
] as const;

/** So does a turn, unless it takes the piece lower, which gives the restarts back. */
const turnOnGround = [
  { guard: "goesLower", actions: ["steer", "restartLockDelay"] },
  ...shiftOnGround,
] as const;

/** The game's only flow. It has no clock: the driver sends each timer as an event when it's due. */
export const machine = chartSetup.createMachine({
  id: "game",
  context: ({ input }) => initialContext(input ?? {}),
  // Eventless transitions that lead to each other are an error, and not an endless loop.
  options: { maxIterations: 1000 },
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
          always: [
            { guard: "landsWithNoRestarts", target: "clearing", actions: "lockPiece" },
            { guard: "hasLanded", target: "locking", actions: "touchDown" },
          ],
          on: {
            left: { actions: "steer" },
            right: { actions: "steer" },
            rotateCw: { actions: "steer" },
            rotateCcw: { actions: "steer" },
            down: [{ guard: "isBlocked", target: "locking" }, { actions: "softDrop" }],
            gravity: [
              { guard: "isBlocked", target: "locking" },
              { guard: "isCurrent", actions: "fall" },
            ],
            hardDrop: { target: "clearing", actions: ["hardDrop", "lockPiece"] },
            hold: { guard: "canHold", target: "spawning", actions: "holdPiece" },
          },
        },
        locking: {
          always: [
            { guard: "hasNoLockDelay", target: "clearing", actions: "lockPiece" },
            { guard: "isAirborne", target: "falling", actions: "liftOff" },
          ],
          on: {
            left: shiftOnGround,
            right: shiftOnGround,
            rotateCw: turnOnGround,
            rotateCcw: turnOnGround,
            hardDrop: { target: "clearing", actions: "lockPiece" },
            lock: { guard: "isCurrent", target: "clearing", actions: "lockPiece" },
            hold: { guard: "canHold", target: "spawning", actions: "holdPiece" },
          },
        },
        clearing: {
          always: [
            { guard: "hasResult", target: "#game.gameOver" },
            { guard: "needsNoPause", target: "spawning" },
          ],
          on: {
            left: { actions: "bufferMove" },
            right: { actions: "bufferMove" },
            rotateCw: { actions: "bufferMove" },
            rotateCcw: { actions: "bufferMove" },
            hold: { actions: "bufferMove" },
            clear: { guard: "isCurrent", target: "spawning" },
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
        pause: { target: "paused", actions: "stopTime" },
        hide: { target: "hidden", actions: "stopTime" },
        timeUp: { guard: "isCurrent", target: "gameOver", actions: "reachTimeGoal" },
      },
    },
    paused: {
      on: {
        resume: { target: "playing.history", actions: "startTime" },
        hide: { target: "hidden.willPause" },
      },
    },
    // Its substates say what the game will do once it is shown.
    hidden: {
      initial: "willPlay",
      states: {
        willPlay: {
          on: {
            pause: { target: "willPause" },
            show: { target: "#game.playing.history", actions: "startTime" },
          },
        },
        willPause: {
          on: {
            resume: { target: "willPlay" },
            show: { target: "#game.paused" },
          },
        },
      },
    },
    // Not a final state: that would stop the actor, and observers still want to read it.
    gameOver: { entry: "cancelTimers" },
  },
});
