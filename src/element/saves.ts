import * as v from "valibot";
import { hashText } from "../engine/random.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { parseOrThrow } from "../shared/validation.ts";
import { type CleanRecording, cleanRecording } from "../machine/recording.ts";
import type { GameActor } from "../machine/replay.ts";
import { isPlaying } from "../machine/state.ts";
import { challengeOf } from "./config.ts";
import type { Session } from "./session.ts";

/** A running game is written at most this often, in ms. */
const SAVE_INTERVAL = 2000;

const bestSchema = v.custom<string>((text) => /^\d+$/.test(text as string), "a whole number");

/** The saved game and the best result of one storage key and one setup, in `localStorage`. */
export class Saves {
  /** The highest score, or under a `lines` goal the least time in ms. */
  best: number | null = null;
  readonly #name: string;
  readonly #report: (message: string) => void;
  readonly #reported = new Set<string>();
  #session?: Session;
  #timer?: number;
  /** The stored game as this element last read or wrote it. Anything else there is another tab's. */
  #ours: string | null = null;
  /** The recording's text, built up as it grows, as far as this many inputs. */
  #written = { actor: undefined as GameActor | undefined, inputs: 0, text: "" };
  /** That text as it stood after the last move that was saved, and the count of moves then. */
  #played = { text: "", moves: 0 };

  constructor(key: string, setup: CleanSetup, report: (message: string) => void) {
    this.#name = `falling-blocks:${key}:${hashText(challengeOf(setup)).toString(36)}`;
    this.#report = report;
    this.#attempt("best", (name) => this.#readBest(name));
  }

  /** The saved game, if there is one that can be read, and whether it may still set a best score. */
  restore(): { recording: CleanRecording; isRanked: boolean } | undefined {
    return this.#attempt("game", (name) => {
      const text = localStorage.getItem(name);
      if (text === null) return undefined;
      const recording = cleanRecording(text);
      this.#ours = text;
      return { recording, isRanked: !localStorage.getItem(`${name}:unranked`) };
    });
  }

  /** Notes a change. A game that has stopped is written now, so that it leaves no timer behind. */
  update(session: Session): void {
    if (session !== this.#session)
      this.#played = { text: "", moves: session.isRanked ? session.moves : 0 };
    this.#session = session;
    if (isPlaying(session.snapshot))
      this.#timer ??= window.setTimeout(() => this.flush(), SAVE_INTERVAL);
    else this.flush();
  }

  /** Writes what is pending. With `isGivenUp`, the game is removed instead. */
  flush(isGivenUp = false): void {
    const session = this.#session;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!session) return;
    this.#attempt("best", (name) => this.#writeBest(name, session));
    this.#attempt("game", (name) => {
      if (!isGivenUp && session.snapshot.value !== "gameOver") this.#writeGame(name, session);
      else if (localStorage.getItem(name) === this.#ours)
        for (const key of [name, `${name}:unranked`]) localStorage.removeItem(key);
    });
  }

  #readBest(name: string): void {
    const text = localStorage.getItem(name);
    this.best = text === null ? null : Number(parseOrThrow(bestSchema, text, "best"));
  }

  /** Reads first, because another tab may have done better since. */
  #writeBest(
    name: string,
    {
      isRanked,
      snapshot: {
        context: { game, now },
      },
    }: Session,
  ): void {
    this.#readBest(name);
    const isRace = game.settings.goal?.kind === "lines";
    const isBetter = isRace
      ? game.table.result === "goal" && now < (this.best ?? Infinity)
      : game.score > (this.best ?? 0);
    if (!isRanked || !isBetter) return;
    this.best = isRace ? now : game.score;
    localStorage.setItem(name, String(this.best));
  }

  #writeGame(name: string, { moves, isRanked, driver: { tape } }: Session): void {
    const { actor, time } = tape.replay;
    const head = (): string => `{"version":1,"setup":${JSON.stringify(tape.setup)},"inputs":[`;
    const { inputs, text: before } =
      actor === this.#written.actor ? this.#written : { inputs: 0, text: head() };
    const added = JSON.stringify(tape.inputs.slice(inputs)).slice(1, -1);
    const text = before + (inputs > 0 && added ? "," : "") + added;
    this.#written = { actor, inputs: tape.inputs.length, text };

    const hasNewMoves = moves !== this.#played.moves;
    if (hasNewMoves) this.#played = { text, moves };
    const stored = localStorage.getItem(name);
    if (stored !== null && stored !== this.#ours) {
      // Another tab's game is kept if nobody has played this one, or if it is this one played further.
      if (!hasNewMoves && stored.startsWith(this.#played.text)) return;
      // This throws for what can't be read, which then stays as it is.
      cleanRecording(stored);
    }
    const whole = `${text}],"until":${time}}`;
    // In this order, a write that fails never leaves an unranked game without its mark.
    if (!isRanked) localStorage.setItem(`${name}:unranked`, "1");
    localStorage.setItem(name, whole);
    this.#ours = whole;
    if (isRanked) localStorage.removeItem(`${name}:unranked`);
  }

  /** Storage may be blocked, full or damaged. Each fault is reported once, and play goes on. */
  #attempt<Result>(item: "game" | "best", operation: (name: string) => Result): Result | undefined {
    const name = `${this.#name}:${item}`;
    try {
      return operation(name);
    } catch (error) {
      const { message, name: kind } = error as Error;
      const fault = kind === "SecurityError" ? kind : item + kind;
      if (!this.#reported.has(fault)) this.#report(`Can't use ${name} in localStorage: ${message}`);
      this.#reported.add(fault);
      return undefined;
    }
  }
}
