// The presence chart decides whether anyone is playing, and pauses the game when nobody is.
// It is separate from the game's chart, so that recordings don't depend on focus or scrolling.
//
// The input modules send it what happened. It answers with named actions, which its owner provides.
// The rest of the element never asks for a state by name: it reads the tags, through `presenceOf`.
import { and, type AnyMachineSnapshot, type AnyStateMachine, setup, stateIn } from "xstate";

/** What the player plays with. A mouse counts as `keys`. */
export type Device = "keys" | "touch";

export type PresenceEvent =
  /** The board got focus, from a click, a tap or a script. */
  | { readonly type: "focus"; readonly isTouchScreen: boolean }
  /** The board got focus from Tab. The user may only be passing through. */
  | { readonly type: "tabIn" }
  /** Focus moved to one of the game's buttons, or a finger started to scroll the page. */
  | { readonly type: "leaveBoard" }
  /** Focus left the element. */
  | { readonly type: "blur" }
  /** The player pressed a key or a button, or touched the board. */
  | { readonly type: "press"; readonly device: Device }
  /** The player or a script is about to make a move. */
  | { readonly type: "move" }
  /** The board went out of view, or came back. */
  | { readonly type: "hide" | "show" }
  /** The driver paused the game, because a timer would have locked a piece with nobody there. */
  | { readonly type: "unattended" }
  /** An explicit pause, resume or change of game. */
  | { readonly type: "pause" | "resume" | "changeGame" }
  /** A feature started or stopped showing something else on the board. */
  | { readonly type: "openScreen" | "closeScreen" };

/** What the chart needs from its owner. */
export interface PresenceOwner {
  readonly actions: Record<
    "pauseGame" | "resumeGame" | "hideGame" | "showGame" | "removeScreen",
    () => void
  >;
  readonly guards: {
    /** The game is neither paused nor over. */
    isInPlay(): boolean;
    /** Someone has moved in the game, or has had it read out. */
    hasPlayer(): boolean;
  };
}

export function createPresenceChart({ actions, guards }: PresenceOwner): AnyStateMachine {
  return setup({
    types: {} as { events: PresenceEvent },
    actions,
    guards: {
      ...guards,
      isTouchScreen: ({ event }) => event.type === "focus" && event.isTouchScreen,
      isByTouch: ({ event }) => event.type === "press" && event.device === "touch",
      isDeviceUnknown: stateIn({ device: "unknown" }),
      isGameOnBoard: stateIn({ board: "game" }),
      isVisible: stateIn({ visibility: "visible" }),
    },
  }).createMachine({
    id: "presence",
    type: "parallel",
    states: {
      // Timers may lock a piece only while the player is `present`.
      attention: {
        initial: "away",
        states: {
          away: {},
          passing: { tags: "focused", on: { press: "present" } },
          present: { tags: ["focused", "present"] },
        },
        on: {
          focus: [
            // On a phone, focus alone doesn't let anyone play. It takes a first touch.
            { guard: and(["isTouchScreen", "isDeviceUnknown"]), target: ".passing" },
            { target: ".present" },
          ],
          tabIn: ".passing",
          leaveBoard: ".passing",
          blur: ".away",
        },
      },

      device: {
        initial: "unknown",
        states: { unknown: {}, keys: { tags: "keys" }, touch: { tags: "touch" } },
        on: { press: [{ guard: "isByTouch", target: ".touch" }, ".keys"], tabIn: ".keys" },
      },

      visibility: {
        initial: "hidden",
        states: {
          hidden: { on: { show: { target: "visible", actions: "showGame" } } },
          visible: { tags: "visible", on: { hide: { target: "hidden", actions: "hideGame" } } },
        },
      },

      // A pause that nobody asked for ends when the player comes back. An explicit one doesn't.
      autoPause: {
        initial: "off",
        states: {
          off: {
            on: {
              blur: {
                guard: and(["isInPlay", "hasPlayer"]),
                target: "waiting",
                actions: "pauseGame",
              },
              leaveBoard: {
                guard: and(["isInPlay", "hasPlayer"]),
                target: "waiting",
                actions: "pauseGame",
              },
              openScreen: { guard: "isInPlay", target: "waiting", actions: "pauseGame" },
              unattended: "waiting",
            },
          },
          waiting: {
            tags: "autoPaused",
            on: {
              focus: { guard: "isGameOnBoard", target: "off", actions: "resumeGame" },
              tabIn: { guard: "isGameOnBoard", target: "off", actions: "resumeGame" },
              move: {
                guard: and(["isGameOnBoard", "isVisible"]),
                target: "off",
                actions: "resumeGame",
              },
              pause: "off",
              resume: "off",
              changeGame: "off",
            },
          },
        },
      },

      // The board shows the player's game, or a feature's screen.
      board: {
        initial: "game",
        states: {
          game: { on: { openScreen: "screen" } },
          screen: {
            exit: "removeScreen",
            on: { closeScreen: "game", resume: "game", changeGame: "game" },
          },
        },
      },
    },
  });
}

/** What the rest of the element needs to know of the chart's state. */
export interface Presence {
  /** Focus is somewhere in the element. */
  readonly hasFocus: boolean;
  /** Someone has come to play, and isn't just tabbing through. */
  readonly isPresent: boolean;
  /** What the player last used. Null until they have used anything. */
  readonly device: Device | null;
  readonly isVisible: boolean;
  /** The game is paused only until the player comes back. */
  readonly isAutoPaused: boolean;
}

export function presenceOf(snapshot: AnyMachineSnapshot): Presence {
  return {
    hasFocus: snapshot.hasTag("focused"),
    isPresent: snapshot.hasTag("present"),
    device: (["keys", "touch"] as const).find((device) => snapshot.hasTag(device)) ?? null,
    isVisible: snapshot.hasTag("visible"),
    isAutoPaused: snapshot.hasTag("autoPaused"),
  };
}
