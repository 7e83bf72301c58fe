// What each key and each button does to the game.
import { isChallenge } from "../../engine/game.ts";
import type { Move } from "../../machine/events.ts";
import { isOver, isPaused, isPlaying } from "../../machine/state.ts";
import type { Command } from "../config/keys.ts";
import type { GameHost } from "../host.ts";
import type { Announcer } from "../speech/announcer.ts";
import type { Readout } from "../speech/readouts.ts";
import type { ButtonName } from "../view/buttons.ts";

interface Handler {
  /** Whether the game has a use for its key now. If not, the key is the page's. */
  readonly canUse: (host: GameHost) => boolean;
  readonly run: (host: GameHost, announcer: Announcer) => void;
}

const always = (run: Handler["run"]): Handler => ({ canUse: () => true, run });

const move = (action: Move): Handler => ({
  canUse: ({ session }) => isPlaying(session.snapshot) || session.driver.isPausedBeforeLock,
  run: ({ session }) => session.driver.playerInput(action),
});

const read = (command: Readout): Handler => always((_, announcer) => announcer.read(command));

/** What one tap of each key does. */
export const KEYS: Readonly<Record<Command, Handler>> = {
  left: move("left"),
  right: move("right"),
  down: move("down"),
  rotateCw: move("rotateCw"),
  rotateCcw: move("rotateCcw"),
  hardDrop: move("hardDrop"),
  hold: move("hold"),
  pause: {
    canUse: ({ session }) => !isOver(session.snapshot),
    run: (host) => host.input(isPaused(host.session.snapshot) ? "resume" : "pause"),
  },
  // A slip of the finger must not end a long game, but a challenge is there to be retried.
  reset: {
    canUse: ({ session: { snapshot, driver } }) =>
      isPaused(snapshot) || isOver(snapshot) || isChallenge(driver.tape.setup),
    run: (host) => host.reset(),
  },
  undo: { canUse: (host) => host.scene.canUndo, run: (host) => host.undo() },
  close: always((host) => host.requestClose()),
  readPiece: read("readPiece"),
  readNext: read("readNext"),
  readHold: read("readHold"),
  readScore: read("readScore"),
  readHeights: read("readHeights"),
  readRow: read("readRow"),
  readNearlyFull: read("readNearlyFull"),
};

/** What a click on each button does. A button's click is never the page's. */
export const BUTTONS: Readonly<Record<ButtonName, Pick<Handler, "run">>> = {
  ...KEYS,
  pause: always((host) => host.input("pause")),
  resume: always((host) => host.input("resume")),
  lastGame: always((host) => host.restore()),
  watch: always((host) => host.watch(host.session.driver.tape.recording)),
};

export function isButtonName(name: string): name is ButtonName {
  return name in BUTTONS;
}
