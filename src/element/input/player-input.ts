import { delayOf } from "../../engine/game.ts";
import type { Cause } from "../../machine/core-driver.ts";
import { isRepeating, type RepeatingKey } from "../../machine/events.ts";
import { isPaused, isPlaying } from "../../machine/state.ts";
import type { Controller } from "../controller.ts";
import type { Device } from "../presence.ts";
import type { Scene } from "../scene.ts";
import type { Announcer } from "../speech/announcer.ts";
import { isReadout } from "../speech/readouts.ts";
import { BUTTON_COMMANDS, type Commands, KEY_COMMANDS } from "./commands.ts";

/** What holds a move down: a key's code, or a pointer's id. */
type Source = string | number;

/** Turns presses of keys and buttons into actions. Several keys or fingers may hold the same move. */
export class PlayerInput {
  readonly #getController: () => Controller;
  readonly #announcer: Announcer;
  /** The moves that are held down, whether or not the game is in play. */
  readonly #held = new Map<Source, RepeatingKey>();
  /** The id of the game that was in play at the last change. Null if it was stopped. */
  #gameInPlay: number | null = null;

  constructor(getController: () => Controller, announcer: Announcer) {
    this.#getController = getController;
    this.#announcer = announcer;
  }

  /** The controller, with any change of attributes applied. */
  get controller(): Controller {
    return this.#getController();
  }

  /** Whether a finger on the board plays the game. Otherwise it scrolls the page. */
  get takesTouches(): boolean {
    const { presence, game } = this.controller;
    return presence.isPresent && presence.device === "touch" && isPlaying(game.snapshot);
  }

  /** Tells the presence chart of a press. It skips that if the chart would stay as it is. */
  useDevice(device: Device): void {
    const { controller } = this;
    const { presence } = controller;
    if (!presence.isPresent || presence.device !== device)
      controller.send({ type: "press", device });
  }

  /** A key, or the button of a move, goes down. */
  press(source: Source, command: string): void {
    const { controller } = this;
    this.release(source);
    if (isReadout(command)) {
      if (!controller.screen) controller.game.hasBeenRead = true;
      return this.#announcer.read(command);
    }
    if (!isRepeating(command)) return this.#run(KEY_COMMANDS, command);
    this.#announcer.expectReply();
    if (controller.screen?.press(command)) return;
    controller.input(`+${command}`, "player");
    this.#held.set(source, command);
  }

  release(source: Source): void {
    const key = this.#held.get(source);
    this.#held.delete(source);
    const isStillHeld = [...this.#held.values()].includes(key!);
    if (key && !isStillHeld) this.controller.input(`-${key}`);
  }

  /** Releases every held move. After a loss of focus, the real keyup events may never arrive. */
  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
  }

  /** A click on a button, or a gesture that stands for one. The button may be a feature's. */
  click(command: string): void {
    const [name = "", ...words] = command.split(" ");
    const feature = this.controller.features.find(({ commands }) => commands?.[name]);
    if (!feature) return this.#run(BUTTON_COMMANDS, command);
    this.#announcer.expectReply();
    feature.commands![name]!(words.join(" "));
  }

  /** A click or tap on the board resumes. Returns whether there was anything to resume. */
  clickBoard(): boolean {
    const { screen, game } = this.controller;
    const isStopped = screen !== null || isPaused(game.snapshot);
    if (isStopped) this.click("resume");
    return isStopped;
  }

  /** When play starts, presses the held keys again, because a pause or a new game released them. */
  update({ own }: Scene, cause?: Cause): void {
    const { game, gameId } = own.context;
    const hasStarted = isPlaying(own) && (gameId !== this.#gameInPlay || cause === "undo");
    this.#gameInPlay = isPlaying(own) ? gameId : null;
    // Under rules without key repeat, each press has had its one action already.
    if (!hasStarted || delayOf(game, "das") === null) return;
    for (const key of new Set(this.#held.values())) this.controller.input(`+${key}`, "player");
  }

  /** Runs a command. An open screen gets it first, then `commands`, and otherwise the machine. */
  #run(commands: Commands, command: string): void {
    const { controller } = this;
    this.#announcer.expectReply();
    if (controller.screen?.press(command)) return;
    if (Object.hasOwn(commands, command)) commands[command]!(controller);
    else controller.input(command, "player");
  }
}
