// Whether anyone is playing: a second chart, outside the game's, so that recordings know nothing of
// it. The input modules report what happened, and this decides what follows.
import { and, assign, initialTransition, setup, type SnapshotFrom, stateIn } from "xstate";
import type { Viewing } from "./viewing.ts";

/** A mouse goes with keys. */
export type Hands = "keys" | "touch";

export type Report =
  /** The board has focus. */
  | { readonly type: "focus"; readonly isTouchScreen: boolean }
  /** The same, by Tab, which may only be on its way to somewhere else. */
  | { readonly type: "tabIn" }
  /** Focus has gone to one of the game's buttons, or a finger is scrolling the page. */
  | { readonly type: "stray" }
  | { readonly type: "blur" }
  /** The player has pressed something. */
  | { readonly type: "act"; readonly hands: Hands }
  /** A move is about to be made, by the player or by a script. */
  | { readonly type: "move" }
  | { readonly type: "hide" | "show" }
  /** The driver has paused, rather than lock a piece for nobody. */
  | { readonly type: "unattended" }
  /** Someone has asked for one of these in so many words. */
  | { readonly type: "pause" | "resume" | "changeGame" }
  | { readonly type: "watch" | "preview"; readonly viewing: Viewing }
  /** A replay or the past has ended, or the player has broken into it. */
  | { readonly type: "back" | "interrupt" };

/** What each report also says of the player's game. */
interface GameFacts {
  /** Neither paused nor over. */
  readonly isInPlay: boolean;
  readonly isBegun: boolean;
}

/** What the chart asks its host to do. */
export type Effect = "pauseGame" | "resumeGame" | "followSight" | "startViewing" | "endViewing";

const pauseIfBegun = { guard: "isAtStake", target: "waiting", actions: "pauseGame" } as const;
const resumeIfOnBoard = {
  guard: stateIn({ screen: "game" }),
  target: "none",
  actions: "resumeGame",
} as const;

export const presenceChart = setup({
  types: {} as { context: { readonly viewing: Viewing | null }; events: Report & GameFacts },
  guards: {
    isInPlay: ({ event }) => event.isInPlay,
    isAtStake: ({ event }) => event.isInPlay && event.isBegun,
    isUntouched: ({ event }) => !event.isBegun,
    isTouchScreen: ({ event }) => event.type === "focus" && event.isTouchScreen,
    isByTouch: ({ event }) => event.type === "act" && event.hands === "touch",
  },
  actions: {
    ...({} as Record<Effect, () => void>),
    noteViewing: assign(({ event }) => ({ viewing: "viewing" in event ? event.viewing : null })),
  },
}).createMachine({
  id: "presence",
  type: "parallel",
  context: { viewing: null },
  states: {
    // Timers lock pieces only for someone who is present.
    attention: {
      initial: "away",
      states: { away: {}, passing: { on: { act: "present" } }, present: {} },
      on: {
        focus: [
          // A phone has no keys to be reached by, so there it takes a first touch.
          { guard: and(["isTouchScreen", stateIn({ hands: "unknown" })]), target: ".passing" },
          { target: ".present" },
        ],
        tabIn: ".passing",
        stray: ".passing",
        blur: ".away",
      },
    },
    hands: {
      initial: "unknown",
      states: { unknown: {}, keys: {}, touch: {} },
      on: { act: [{ guard: "isByTouch", target: ".touch" }, ".keys"], tabIn: ".keys" },
    },
    sight: {
      initial: "hidden",
      states: {
        hidden: { on: { show: { target: "shown", actions: "followSight" } } },
        shown: { on: { hide: { target: "hidden", actions: "followSight" } } },
      },
    },
    // A pause that nobody asked for ends when the player is back. No other pause does.
    wait: {
      initial: "none",
      states: {
        none: {
          on: {
            blur: pauseIfBegun,
            stray: pauseIfBegun,
            unattended: "waiting",
            watch: { guard: "isInPlay", target: "waiting", actions: "pauseGame" },
            preview: { guard: "isInPlay", actions: "pauseGame" },
          },
        },
        waiting: {
          on: {
            focus: resumeIfOnBoard,
            tabIn: resumeIfOnBoard,
            move: {
              guard: stateIn({ screen: "game", sight: "shown" }),
              target: "none",
              actions: "resumeGame",
            },
            pause: "none",
            resume: "none",
            changeGame: "none",
          },
        },
      },
    },
    screen: {
      initial: "game",
      states: {
        game: { entry: "noteViewing" },
        replay: {
          entry: ["noteViewing", "startViewing"],
          exit: "endViewing",
          // Whoever breaks into a replay over a game that nobody has begun wants to play.
          on: { interrupt: { guard: "isUntouched", target: "game", actions: "resumeGame" } },
        },
        past: { entry: "noteViewing", exit: "endViewing" },
      },
      on: {
        watch: ".replay",
        preview: ".past",
        back: ".game",
        interrupt: ".game",
        resume: ".game",
        changeGame: ".game",
      },
    },
  },
});

export type Presence = SnapshotFrom<typeof presenceChart>;

/** How each element starts. A snapshot never changes, so they all share this one. */
export const NOBODY: Presence = initialTransition(presenceChart)[0];
