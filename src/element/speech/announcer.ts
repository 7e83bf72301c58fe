import { lockedCount } from "../../engine/game.ts";
import type { Cause } from "../../machine/driver.ts";
import { isPlay } from "../../machine/events.ts";
import { statusOf } from "../../machine/state.ts";
import { html } from "../../shared/dom.ts";
import type { Scene } from "../scene.ts";
import { instructionsFor } from "./instructions.ts";
import { describeChange, newsBetween, type PendingNews } from "./news.ts";
import { sentences } from "./phrases.ts";
import { type Readout, READOUTS } from "./readouts.ts";

/** News is told once there has been no more for this many ms. A held key repeats sooner. */
const QUIET = 200;

function isMove(cause: Cause = "time"): boolean {
  return !["time", "timer", "undo", "unattended"].includes(cause) && isPlay(cause);
}

/**
 * Tells a screen reader what happens, through a live region.
 * A change only takes a note. The words are made once, when a burst of changes is over.
 */
export class Announcer {
  readonly root = html("p", { class: "announcer", "aria-live": "polite", "aria-atomic": "true" });
  readonly instructions = html("p", { id: "instructions", hidden: "" });
  /** The language that numbers are written in. */
  readonly #lang: () => string;
  /** The scene now, and the one that the player was last brought up to. */
  #latest!: Scene;
  #told!: Scene;
  #pending: PendingNews = null;
  /** Whether the player has just pressed something, which is answered even without focus. */
  #isAsked = false;
  /** How many rows have been read out since the board last changed. */
  #rowsRead = 0;
  #timeout?: ReturnType<typeof setTimeout>;
  #said = "";

  constructor(lang: () => string) {
    this.#lang = lang;
  }

  /** Takes note of a change. */
  follow(scene: Scene, cause?: Cause): void {
    const before: Scene | undefined = this.#latest;
    const { game } = scene.own.context;
    const earlier = before?.own.context.game;
    this.#latest = scene;
    if (scene.config !== before?.config || game.settings !== earlier.settings)
      this.instructions.textContent = instructionsFor(game, scene.config, this.#lang());
    if (scene.shown.context.game.table.board !== before?.shown.context.game.table.board)
      this.#rowsRead = 0;
    if (!before || !this.#isHeard()) return this.stop();

    if (cause === "undo") return this.greet();
    const hasTried = isMove(cause);
    // An O looks the same when turned, so nothing has blocked it.
    const isTurnedO = game.active?.type === "O" && cause?.startsWith("rotate");
    const hasMoved = hasTried && (game !== earlier || isTurnedO);
    if (hasMoved && this.#pending !== "situation") this.#pending = "place";
    if (hasTried) this.#pending ??= "refusal";

    // A lock ends a burst of moves. Telling it at once spares the browser a frame.
    const hasLocked =
      game.settings === earlier.settings && lockedCount(game) > lockedCount(earlier);
    if (hasLocked || statusOf(before.own) === "clearing") this.#tellNews();
    else if (hasTried || newsBetween(before, scene)) this.#wait();
  }

  /** Says where the game stands, to a player who has just come to it. */
  greet(): void {
    this.#pending = "situation";
    this.#wait();
  }

  /** Makes sure that whatever the player's press brings about is told. */
  attend(): void {
    this.#isAsked = true;
  }

  /** Answers at once, after any news that was waiting. */
  read(command: Readout): void {
    const { shown, config } = this.#latest;
    const answer = READOUTS[command](shown.context, config, this.#lang(), this.#rowsRead);
    if (command === "readRow") this.#rowsRead++;
    this.#say(answer);
  }

  /** Drops whatever is waiting to be said. */
  stop(): void {
    clearTimeout(this.#timeout);
    this.#told = this.#latest;
    this.#pending = null;
    this.#isAsked = false;
  }

  /** The past comes only at someone's request, which is made outside the game. */
  #isHeard(): boolean {
    const { attention, watching } = this.#latest;
    return this.#isAsked || attention !== "away" || watching === "past";
  }

  #wait(): void {
    clearTimeout(this.#timeout);
    this.#timeout = setTimeout(this.#tellNews, QUIET);
  }

  readonly #tellNews = (): void => {
    // A clear is told together with the piece that follows it.
    if (statusOf(this.#latest.own) === "clearing") return;
    if (this.#isHeard()) this.#say("");
    else this.stop();
  };

  #say(answer: string): void {
    const news = describeChange(this.#told, this.#latest, this.#pending, this.#lang());
    const text = sentences(!answer.endsWith(news) && news, answer);
    this.stop();
    if (!text) return;
    // The space makes a reader say a text again.
    this.#said = text === this.#said ? `${text}\u00a0` : text;
    // No text node is kept, because a page's translator replaces them.
    this.root.textContent = this.#said;
  }
}
