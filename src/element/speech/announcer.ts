import { lockedCount } from "../../engine/game.ts";
import type { Cause } from "../../machine/core-driver.ts";
import { isPlay } from "../../machine/events.ts";
import { statusOf } from "../../machine/state.ts";
import { html } from "../../shared/dom.ts";
import type { Hooks } from "../feature.ts";
import type { Scene } from "../scene.ts";
import { instructionsFor } from "./instructions.ts";
import { changeBetween, describeChange, type Topic } from "./news.ts";
import { sentences } from "./phrases.ts";
import { type Readout, READOUTS } from "./readouts.ts";

/** Announcements are debounced by this many ms. A held key repeats faster than that. */
const DEBOUNCE = 200;

/** Whether a change came from an attempt to move. */
function isAttemptedMove(cause: Cause = "time"): boolean {
  return !["time", "timer", "undo", "unattended"].includes(cause) && isPlay(cause);
}

/**
 * Tells a screen reader what happens, through a live region.
 * Each change is only noted. The text is made once, when a burst of changes is over.
 */
export class Announcer {
  readonly liveRegion = html("p", {
    class: "announcer",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  readonly instructions = html("p", { id: "instructions", hidden: "" });
  readonly #features: readonly Hooks[];
  /** The language that numbers are written in. */
  readonly #lang: () => string;
  #latest!: Scene;
  /** The scene at the last announcement. The next one describes what has changed since. */
  #lastAnnounced!: Scene;
  #topic: Topic = null;
  /** Whether the player has just pressed something. That gets a reply even without focus. */
  #expectsReply = false;
  /** How many rows have been read out since the board last changed. */
  #rowsRead = 0;
  #timeout?: ReturnType<typeof setTimeout>;
  #lastText = "";

  constructor(features: readonly Hooks[], lang: () => string) {
    this.#features = features;
    this.#lang = lang;
  }

  /** Notes a change, and announces it now or after the debounce. */
  update(scene: Scene, cause?: Cause): void {
    const before: Scene | undefined = this.#latest;
    const { game } = scene.own.context;
    const earlier = before?.own.context.game;
    this.#latest = scene;
    if (scene.config !== before?.config || game.settings !== earlier.settings)
      this.instructions.textContent = instructionsFor(game, scene.config, this.#lang());
    if (scene.shown.context.game.table.board !== before?.shown.context.game.table.board)
      this.#rowsRead = 0;
    if (!before || !this.#shouldSpeak()) return this.cancel();

    if (cause === "undo") return this.greet();
    const hasTried = isAttemptedMove(cause);
    // An O looks the same when turned, so its turn isn't called blocked.
    const isTurnedO = game.active?.type === "O" && cause?.startsWith("rotate");
    const hasMoved = hasTried && (game !== earlier || isTurnedO);
    if (hasMoved && this.#topic !== "situation") this.#topic = "place";
    if (hasTried) this.#topic ??= "refusal";

    // A lock ends a burst of moves, so it needs no debounce. That also saves the browser a frame.
    const hasLocked =
      game.settings === earlier.settings && lockedCount(game) > lockedCount(earlier);
    if (hasLocked || statusOf(before.own) === "clearing") this.#announceChanges();
    else if (hasTried || changeBetween(before, scene)) this.#debounce();
  }

  /** Announces the game's whole state, for a player who has just focused it or used Undo. */
  greet(): void {
    this.#topic = "situation";
    this.#debounce();
  }

  /** Makes sure that the result of the player's press is announced. */
  expectReply(): void {
    this.#expectsReply = true;
  }

  /** Answers a readout key at once, after any announcement that was waiting. */
  read(command: Readout): void {
    const scene = this.#latest;
    const answer = READOUTS[command](scene.shown.context.game, scene, this.#lang(), this.#rowsRead);
    if (command === "readRow") this.#rowsRead++;
    this.#say(answer);
  }

  /** Drops whatever is waiting to be said. */
  cancel(): void {
    clearTimeout(this.#timeout);
    this.#lastAnnounced = this.#latest;
    this.#topic = null;
    this.#expectsReply = false;
  }

  /** A game without focus is silent, so that it doesn't talk over the rest of the page. */
  #shouldSpeak(): boolean {
    const { presence, screen } = this.#latest;
    return this.#expectsReply || presence.hasFocus || screen?.isAlwaysSpoken === true;
  }

  #debounce(): void {
    clearTimeout(this.#timeout);
    this.#timeout = setTimeout(this.#announceChanges, DEBOUNCE);
  }

  readonly #announceChanges = (): void => {
    // A line clear is announced together with the piece that follows it.
    if (statusOf(this.#latest.own) === "clearing") return;
    if (this.#shouldSpeak()) this.#say("");
    else this.cancel();
  };

  #say(answer: string): void {
    const announcement = {
      told: this.#lastAnnounced,
      now: this.#latest,
      topic: this.#topic,
      lang: this.#lang(),
    };
    const news = this.#features.reduce(
      (text, feature) => feature.announce?.(text, announcement) ?? text,
      describeChange(announcement),
    );
    const text = sentences(!answer.endsWith(news) && news, answer);
    this.cancel();
    if (!text) return;
    // A screen reader doesn't repeat an unchanged text, so a space makes it differ.
    this.#lastText = text === this.#lastText ? `${text}\u00a0` : text;
    // Set `textContent` each time, because page translators replace text nodes.
    this.liveRegion.textContent = this.#lastText;
  }
}
