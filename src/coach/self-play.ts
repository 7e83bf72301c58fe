import type { Bot } from "../bot/choices.ts";
import { playing } from "../bot/play.ts";
import type { FallingBlocks } from "../element/index.ts";
import { startGame } from "../engine/game.ts";
import { hasMoves } from "../machine/recording.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { inSlices } from "./slices.ts";
import { stringsOf } from "./strings.ts";

/** How long the bot's game is, before it is shown again: about three minutes. */
const PIECES = 200;
const SPEED = 0.75;

/** The games that belong to a visitor. They stay so after a Reset. */
const takenOver = new WeakSet<FallingBlocks>();

/** Has a bot play on one game's board, whenever that is welcome. */
export class SelfPlay {
  readonly #game: FallingBlocks;
  readonly #bot: Bot;
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #stopListening: CleanUp;
  /** The one attempt that each new game gets. So a page that ends the show isn't overruled. */
  #attempt: { readonly actor: unknown; readonly stopper: AbortController } | null = null;
  #isOnBoard = false;

  constructor(game: FallingBlocks, bot: Bot) {
    this.#game = game;
    this.#bot = bot;
    this.#stopListening = listen(game, {
      "game-start": ({ detail }) => this.#noteStart(detail.reason === "new"),
      "state-change": () => this.#update(),
      "config-change": () => this.#relabel(),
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

  /** A page's language may come after the show has begun. */
  #relabel(): void {
    if (this.#isOnBoard) this.#stop();
    this.#update();
  }

  #update(): void {
    const game = this.#game;
    if (!takenOver.has(game) && (game.state.result || hasMoves(game.recording)))
      takenOver.add(game);
    if (takenOver.has(game) || this.#reducedMotion.matches) return this.#stop();
    if (!this.#attempt && game.state.status !== "hidden") void this.#play();
  }

  /** Plays a free game on a seed of its own, so that it gives no puzzle or deal away. */
  async #play(): Promise<void> {
    const game = this.#game;
    this.#attempt = { actor: game.actor, stopper: new AbortController() };
    const { signal } = this.#attempt.stopper;
    const { rules, board, rows, hold, level, clearDelay } = game.game.settings.setup;
    const shared = { rules, board, rows, hold, level, clearDelay };
    const setup = { ...shared, seed: `${Math.random()}`, gravity: "off" } as const;
    const start = startGame({ ...setup, pieces: PIECES });
    const recording = await inSlices(playing(this.#bot, start), signal);
    // A browser that doesn't know `:state()` forgives it inside `:is()`.
    const isBoardBusy = game.matches(":is(:state(watching))");
    if (!recording || signal.aborted || isBoardBusy) return;
    this.#isOnBoard = true;
    const label = stringsOf(game)["coach.selfPlay"];
    // Without its limit on pieces, it is drawn as the free game that it stands for.
    await game.watch({ ...recording, setup }, { speed: SPEED, loop: true, label });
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
