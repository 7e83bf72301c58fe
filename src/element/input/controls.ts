import { isChallenge } from "../../engine/game.ts";
import { isRepeating, type Move, type RepeatingKey } from "../../machine/events.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import type { Command } from "../config/keys.ts";
import type { GameHost } from "../host.ts";
import type { Scene } from "../scene.ts";
import type { Announcer } from "../speech/announcer.ts";
import type { Readout } from "../speech/speech.ts";
import type { ButtonName } from "../view/buttons.ts";

type Handler = (host: GameHost, announcer: Announcer) => void;

const move =
  (action: Move): Handler =>
  (host) =>
    host.session.driver.playerInput(action);
const read =
  (command: Readout): Handler =>
  (host, announcer) =>
    announcer.read(command, host.scene);

/** A slip of the finger must not end a long game, but a challenge is there to be retried. */
function resetByKey(host: GameHost): void {
  const { snapshot, driver } = host.session;
  if (isPaused(snapshot) || isOver(snapshot) || isChallenge(driver.tape.setup)) host.reset();
}

/** What one tap of each key does. */
const KEYS: Readonly<Record<Command, Handler>> = {
  left: move("left"),
  right: move("right"),
  down: move("down"),
  rotateCw: move("rotateCw"),
  rotateCcw: move("rotateCcw"),
  hardDrop: move("hardDrop"),
  hold: move("hold"),
  pause: (host) => host.input(isPaused(host.session.snapshot) ? "resume" : "pause"),
  reset: resetByKey,
  undo: (host) => host.undo(),
  close: (host) => host.requestClose(),
  readPiece: read("readPiece"),
  readNext: read("readNext"),
  readHold: read("readHold"),
  readScore: read("readScore"),
  readHeights: read("readHeights"),
};

/** What a click on each button does. */
const BUTTONS: Readonly<Record<ButtonName, Handler>> = {
  ...KEYS,
  pause: (host) => host.input("pause"),
  resume: (host) => host.input("resume"),
  reset: (host) => host.reset(),
  lastGame: (host) => host.restore(),
  watch: (host) => host.watch(host.session.driver.tape.recording),
};

/** Turns presses of keys and buttons into actions. Several keys or fingers may hold one move. */
export class Controls {
  readonly #host: () => GameHost;
  readonly #announcer: Announcer;
  /** By what holds it: a key's code or a pointer's id. */
  readonly #held = new Map<string | number, RepeatingKey>();

  constructor(host: () => GameHost, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
  }

  get scene(): Scene {
    return this.#host().scene;
  }

  press(source: string | number, command: Command): void {
    this.release(source);
    if (this.leaveScreening() && command !== "close") return;
    if (!isRepeating(command)) return KEYS[command](this.#host(), this.#announcer);
    this.#held.set(source, command);
    this.#host().input(`+${command}`);
  }

  release(source: string | number): void {
    const key = this.#held.get(source);
    this.#held.delete(source);
    if (key && ![...this.#held.values()].includes(key)) this.#host().input(`-${key}`);
  }

  /** For when the releases may never arrive. */
  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
  }

  /** A button's click, or a gesture that stands for one. */
  click(name: ButtonName): void {
    if (!this.leaveScreening()) BUTTONS[name](this.#host(), this.#announcer);
  }

  /** Goes back to the player's game, if the board shows something else, and says whether it did. */
  leaveScreening(): boolean {
    const host = this.#host();
    const { watching, isBegun } = host.scene;
    if (!watching) return false;
    host.screen(null);
    // Whoever interrupts a replay over a game that nobody has begun wants to play.
    if (watching === "replay" && !isBegun) host.input("resume");
    return true;
  }
}
