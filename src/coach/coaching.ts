import type { Placement } from "../bot/placements.ts";
import type { Work } from "../bot/work.ts";
import type { FallingBlocks } from "../element/index.ts";
import { type Game, lockedCount } from "../engine/game.ts";
import type { CleanUp } from "../shared/dom.ts";
import { type Finding, hintFor, sameFrom, solutionFor } from "./advice.ts";
import { engineGameOf, listenToGame } from "./link.ts";
import { inSlices } from "./slices.ts";

/** A placement that is outlined, and the game that it was worked out for. */
interface Hint {
  readonly game: Game;
  readonly placement: Placement;
}

/** What the coach is saying. */
export type Remark = Hint | Finding | "thinking" | "showing" | null;

/** A solution is played more slowly than a bot's game, because it is there to be learnt. */
const SOLUTION_SPEED = 0.5;

/** Helps the player of one game, and takes back whatever the game has made out of date. */
export class Coaching {
  remark: Remark = null;
  readonly #game: FallingBlocks;
  readonly #onChange: () => void;
  readonly #stopListening: CleanUp;
  /** Aborted when the player asks again, or the answer is no longer wanted. */
  #request = new AbortController();
  /** How many pieces had locked when the player asked. */
  #locks = 0;

  constructor(game: FallingBlocks, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
    this.#stopListening = listenToGame(game, {
      onStart: () => this.#withdraw(),
      onChange: () => this.#follow(),
    });
  }

  async hint(): Promise<void> {
    const signal = this.#begin();
    const found = await this.#search(hintFor(engineGameOf(this.#game)), signal);
    if (found === null || signal.aborted) return;
    if (typeof found === "string") return this.#say(found);
    // The piece may have moved during the search, and even out of reach of its answer.
    if (!this.#outline(found)) await this.hint();
  }

  async showSolution(): Promise<void> {
    const signal = this.#begin();
    const found = await this.#search(solutionFor(engineGameOf(this.#game)), signal);
    if (found === null || signal.aborted) return;
    if (typeof found === "string") return this.#say(found);
    const watching = this.#game.watch(found, { speed: SOLUTION_SPEED });
    this.#say("showing");
    await watching;
    if (!signal.aborted) this.#say(null);
  }

  /** Stops for good, and leaves nothing of its own on the board. */
  end(): void {
    this.#stopListening();
    if (this.remark === "showing") void this.#game.watch(null);
    this.#withdraw();
  }

  #begin(): AbortSignal {
    // These fire events, so they come before the request that an event could abort.
    void this.#game.watch(null);
    this.#game.forfeitBest();
    this.#withdraw();
    this.#request = new AbortController();
    this.#locks = lockedCount(engineGameOf(this.#game));
    return this.#request.signal;
  }

  #search<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result | null> {
    // A quick answer replaces this before it is drawn or spoken.
    this.#say("thinking");
    return inSlices(work, signal);
  }

  /** Outlines a placement and says how to make it. Returns whether it can still be made. */
  #outline(wanted: Placement): boolean {
    const game = engineGameOf(this.#game);
    const placement = sameFrom(game, wanted);
    if (!placement) return false;
    this.#say({ game, placement });
    this.#game.outline = placement.cells;
    return true;
  }

  /** A lock ends a hint. After Hold, it stands only if it was for the piece that has come. */
  #follow(): void {
    const { remark } = this;
    if (!remark) return;
    const game = engineGameOf(this.#game);
    if (lockedCount(game) !== this.#locks) return this.#withdraw();
    if (typeof remark === "string" || game.table === remark.game.table) return;
    if (!this.#outline(remark.placement)) this.#withdraw();
  }

  #withdraw(): void {
    const { remark } = this;
    this.#request.abort();
    this.#say(null);
    // The page may have put an outline of its own there since.
    const isHint = remark !== null && typeof remark === "object";
    if (isHint && `${this.#game.outline}` === `${remark.placement.cells}`)
      this.#game.outline = null;
  }

  #say(remark: Remark): void {
    this.remark = remark;
    this.#onChange();
  }
}
