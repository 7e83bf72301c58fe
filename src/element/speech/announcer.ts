import type { Cause } from "../../machine/driver.ts";
import type { Snapshot } from "../../machine/state.ts";
import { html } from "../../shared/dom.ts";
import type { Scene } from "../scene.ts";
import { instructionsFor } from "./instructions.ts";
import { describeChange, type Readout, readout, situation } from "./speech.ts";

/** Tells a screen reader what happens, through a live region. */
export class Announcer {
  readonly #text = new Text();
  readonly root = html(
    "p",
    { class: "announcer", "aria-live": "polite", "aria-atomic": "true" },
    this.#text,
  );
  readonly instructions = html("p", { id: "instructions", hidden: "" });
  #describedConfig?: Scene["config"];
  readonly #hasFocus: () => boolean;
  /** The last snapshot that the player was brought up to. */
  #spoken?: Snapshot;

  constructor(hasFocus: () => boolean) {
    this.#hasFocus = hasFocus;
  }

  /** Says what a change did. */
  follow({ own, config }: Scene, cause?: Cause): void {
    const { strings } = config;
    const before = this.#spoken;
    if (config !== this.#describedConfig || before?.context.gameId !== own.context.gameId) {
      this.instructions.textContent = instructionsFor(own.context.game, config);
    }
    this.#describedConfig = config;
    const isSameGame = before?.context.gameId === own.context.gameId && cause !== "undo";
    const text = isSameGame ? describeChange(before, own, cause, strings) : situation(own, strings);
    this.#spoken = own;
    if (text && this.#hasFocus()) this.#say(text);
  }

  /** Says where the game stands, to a player who has just come to it. */
  greet(scene: Scene): void {
    this.#spoken = undefined;
    this.follow(scene);
  }

  read(command: Readout, { own, config }: Scene): void {
    this.#say(readout(command, own, config));
  }

  /** The space makes a reader say a text again. */
  #say(text: string): void {
    this.#text.data = text === this.#text.data ? `${text}\u00a0` : text;
  }
}
