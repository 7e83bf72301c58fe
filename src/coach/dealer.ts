import { isSolvable, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import type { FallingBlocks } from "../element/index.ts";
import { startGame } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { isSetByPage, setOnGame } from "./attributes.ts";
import { inSlices } from "./slices.ts";

/** A search gives up after this many deals, or this many that were too hard to settle. */
const MAX_DEALS = 2000;
const MAX_UNKNOWN = 5;

/** A game with more pieces is saved under its setup, where a new seed would leave it behind. */
const MAX_UNSAVED_PIECES = 20;

const randomSeed = (): string => Math.random().toString(36).slice(2);

/** A seed on which the puzzle can be won: the first, or else a random one. */
export function* winnableSeed(setup: CleanSetup, first: string): Work<string | null> {
  let unknown = 0;
  for (let deals = 0; deals < MAX_DEALS && unknown < MAX_UNKNOWN; deals++) {
    const seed = deals === 0 ? first : randomSeed();
    const { result } = yield* solving(startGame({ ...setup, seed }));
    if (result === "solved") return seed;
    if (result === "unknown") unknown++;
    yield;
  }
  return null;
}

/** Gives a puzzle of random pieces a `seed` that can be won. Reset so tries the same deal again. */
export class Dealer {
  /** The name of a text, while there is something to say. */
  remark: "dealing" | "noDeal" | null = null;
  readonly #game: FallingBlocks;
  readonly #onChange: () => void;
  #search = new AbortController();
  /** The setup that was last dealt for, as JSON. */
  #dealtFor = "";

  constructor(game: FallingBlocks, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
  }

  get canDeal(): boolean {
    const { setup, storageKey } = this.#game;
    if (!setup.pieces || setup.queue || isSetByPage(this.#game, "seed")) return false;
    return isSolvable(startGame(setup)) && !(storageKey && setup.pieces > MAX_UNSAVED_PIECES);
  }

  /** Deals if the puzzle has changed. The pieces on the board stay, if they can win it. */
  update(): void {
    if (JSON.stringify(this.#game.setup) === this.#dealtFor) return this.#onChange();
    this.stop();
    if (this.canDeal) void this.deal(this.#game.state.seed);
    else if (!isSetByPage(this.#game, "seed")) setOnGame(this.#game, "seed");
  }

  async deal(first: string = randomSeed()): Promise<void> {
    this.stop();
    const { signal } = (this.#search = new AbortController());
    this.#say("dealing");
    const seed = await inSlices(winnableSeed(this.#game.setup, first), signal);
    if (signal.aborted) return;
    if (seed !== null) setOnGame(this.#game, "seed", seed);
    this.#say(seed === null ? "noDeal" : null);
  }

  stop(): void {
    this.#search.abort();
    this.#say(null);
  }

  #say(remark: Dealer["remark"]): void {
    this.remark = remark;
    this.#dealtFor = JSON.stringify(this.#game.setup);
    this.#onChange();
  }
}
