import { chartSetup } from "./chart-setup.ts";
import { initialContext } from "./context.ts";
import type { Move, Steering } from "./moves.ts";

/** A state's transitions, which must say what each of these moves does there. */
type Taking<Moves extends Move> = Readonly<Record<Moves, unknown> & Record<string, unknown>>;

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
  context: ({ input }) => initialContext(input),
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
          } as const satisfies Taking<Move>,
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
          } as const satisfies Taking<Steering>,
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
          } as const satisfies Taking<Steering>,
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
