import { delayOf } from "../../engine/game.ts";
import type { Cause } from "../../machine/driver.ts";
import { isMove, isRepeating, type RepeatingKey } from "../../machine/events.ts";
import { isPaused, isPlaying } from "../../machine/state.ts";
import type { Command, Keys } from "../config/keys.ts";
import { isOffered } from "../config/offers.ts";
import type { GameHost } from "../host.ts";
import type { Scene } from "../scene.ts";
import type { Announcer } from "../speech/announcer.ts";
import { isReadout } from "../speech/readouts.ts";
import type { ButtonName } from "../view/buttons.ts";
import { BUTTONS, KEYS } from "./commands.ts";

/** What holds a move down: a key's code, or a pointer's id. */
type Source = string | number;

/** Turns presses of keys and buttons into actions. Several keys or fingers may hold one move. */
export class Controls {
  /** Whether the board is out of view. A finished game's status doesn't say. */
  isHidden = false;
  /** Whether a click or tap has given the game the touches on its board. */
  isEngaged = false;
  /** Whether focus may be only passing through, as nobody has played since it came. */
  isPassing = false;
  readonly #host: () => GameHost;
  readonly #announcer: Announcer;
  /** The moves whose keys are down, whether or not the game is in play. */
  readonly #held = new Map<Source, RepeatingKey>();
  /** The identity of the game that was in play at the last change, if one was. */
  #gameInPlay: number | null = null;

  constructor(host: () => GameHost, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
  }

  get scene(): Scene {
    return this.#host().scene;
  }

  get keys(): Keys {
    return this.#host().config.keys;
  }

  /** Whether a finger on the board plays the game, and doesn't scroll the page. */
  get takesTouches(): boolean {
    return this.isEngaged && isPlaying(this.scene.own);
  }

  /** Whether the game has a use for this command's key now. */
  canUse(command: Command): boolean {
    const host = this.#host();
    const worksUnseen = command === "pause" || command === "close" || isReadout(command);
    if (this.isHidden && !worksUnseen) return false;
    if (!isOffered(command, host.session.snapshot.context.game, host.config)) return false;
    return host.screening !== null || KEYS[command].canUse(host);
  }

  /** A key or a button goes down. Returns whether the game took it. */
  press(source: Source, command: Command): boolean {
    this.release(source);
    const isTaken = this.canUse(command);
    if (isTaken) {
      // A readout is of whatever the board shows. Any other key first brings the game back.
      const hasReturned = !isReadout(command) && this.#attend(command);
      if (hasReturned && command !== "close") return true;
      const host = this.#host();
      if (isRepeating(command)) host.session.driver.playerInput(`+${command}`);
      else KEYS[command].run(host, this.#announcer);
    }
    // A key that the game can't use yet counts as soon as play starts.
    if (isRepeating(command)) this.#held.set(source, command);
    return isTaken;
  }

  release(source: Source): void {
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
    const hasReturned = this.#attend(name);
    // Over a replay or the past, the other buttons only lead back to the game.
    const alwaysWorks = name === "reset" || name === "pause";
    if (alwaysWorks || !hasReturned) BUTTONS[name].run(this.#host(), this.#announcer);
  }

  /** A click or tap on the board ends a replay or a pause. Returns whether there was one. */
  clickBoard(): boolean {
    if (this.#attend()) return true;
    return isPaused(this.scene.own) && this.#host().input("resume");
  }

  /** Presses the keys that are down again whenever play starts, because a stop releases them. */
  follow({ own }: Scene, cause?: Cause): void {
    const { game, gameId } = own.context;
    const hasStarted = isPlaying(own) && (gameId !== this.#gameInPlay || cause === "undo");
    this.#gameInPlay = isPlaying(own) ? gameId : null;
    // Where keys don't repeat, one press has had its one action.
    if (!hasStarted || delayOf(game, "das") === null) return;
    for (const key of new Set(this.#held.values()))
      this.#host().session.driver.playerInput(`+${key}`);
  }

  /**
   * Readies the game for a player who is doing something.
   * Returns whether the board had to come back from a replay or the past.
   */
  #attend(command = ""): boolean {
    const host = this.#host();
    const { screening, session } = host;
    this.isPassing = false;
    this.#announcer.attend();
    if (screening) host.screen(null);
    // Whoever interrupts a replay over a game that nobody has begun wants to play.
    const isTakingOver = screening?.kind === "replay" && !session.isBegun;
    const isAwaited = session.driver.isPausedBeforeLock && isMove(command);
    if (isTakingOver || isAwaited) host.input("resume");
    return screening !== null;
  }
}
