import type { Bot } from "../bot/choices.ts";
import { playing } from "../bot/play.ts";
import type { FallingBlocks } from "../element/index.ts";
import { startGame } from "../engine/game.ts";
import type { Action } from "../machine/events.ts";
import type { GameActor } from "../machine/replay.ts";
import type { CleanUp } from "../shared/dom.ts";
import { engineGameOf, listenToGame } from "./link.ts";
import { inSlices } from "./slices.ts";

/** How long the bot's game is, before it is shown again: about three minutes. */
const PIECES = 200;
const SPEED = 0.75;

/** What a game records although nobody has touched it. */
const UNTOUCHED: readonly Action[] = ["pause", "hide", "show"];

/** The games that belong to a visitor. They stay so after a Reset. */
const takenOver = new WeakSet<FallingBlocks>();

/** Has a bot play on one game's board, whenever that is welcome. */
export class SelfPlay {
  readonly #game: FallingBlocks;
  readonly #bot: Bot;
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #stopListening: CleanUp;
  /** The one attempt that each new game gets. So a page that ends the show isn't overruled. */
  #attempt: { readonly actor: GameActor; readonly stopper: AbortController } | null = null;
  #isOnBoard = false;

  constructor(game: FallingBlocks, bot: Bot) {
    this.#game = game;
    this.#bot = bot;
    this.#stopListening = listenToGame(game, {
      onStart: (reason) => this.#noteStart(reason === "new"),
      onChange: () => this.#update(),
    });
    this.#reducedMotion.onchange = () => this.#update();
    this.#update();
  }

  /** Stops for good. */
  end(): void {
    this.#stopListening();
    this.#reducedMotion.onchange = null;
    this.#stop();
  }

  #noteStart(isNew: boolean): void {
    if (!isNew) takenOver.add(this.#game);
    // While a page loads, the news of a game can come after the attempt at it.
    if (this.#game.actor !== this.#attempt?.actor) {
      // A new game has already ended whatever was on the board.
      this.#isOnBoard = false;
      this.#stop();
    }
    this.#update();
  }

  #update(): void {
    const game = this.#game;
    if (!takenOver.has(game) && this.#isBegun()) takenOver.add(game);
    if (takenOver.has(game) || this.#reducedMotion.matches) return this.#stop();
    if (!this.#attempt && game.state.status !== "hidden") void this.#play();
  }

  #isBegun(): boolean {
    const { recording, state } = this.#game;
    return (
      state.result !== null || recording.inputs.some(([, action]) => !UNTOUCHED.includes(action))
    );
  }

  /** Plays a free game on a seed of its own, so that it gives no puzzle or deal away. */
  async #play(): Promise<void> {
    const game = this.#game;
    this.#attempt = { actor: game.actor, stopper: new AbortController() };
    const { signal } = this.#attempt.stopper;
    const { rules, rows, level, clearDelay } = engineGameOf(game).settings.setup;
    const setup = {
      rules,
      rows,
      level,
      clearDelay,
      seed: `${Math.random()}`,
      gravity: "off",
    } as const;
    const start = startGame({ ...setup, pieces: PIECES });
    const recording = await inSlices(playing(this.#bot, start), signal);
    // A browser that doesn't know `:state()` forgives it inside `:is()`.
    const isBoardBusy = game.matches(":is(:state(watching))");
    if (!recording || signal.aborted || isBoardBusy) return;
    this.#isOnBoard = true;
    // Without its limit on pieces, it is drawn as the free game that it stands for.
    await game.watch({ ...recording, setup }, { speed: SPEED, loop: true });
    if (!signal.aborted) this.#isOnBoard = false;
  }

  #stop(): void {
    const wasOnBoard = this.#isOnBoard;
    this.#attempt?.stopper.abort();
    this.#attempt = null;
    this.#isOnBoard = false;
    if (wasOnBoard) void this.#game.watch(null);
  }
}
