import type { CleanSetup } from "../../engine/setup.ts";
import type { Context } from "../../machine/context.ts";
import type { Store } from "../../shared/store.ts";
import { shortSetup } from "../config/options.ts";
import { improvement, readBest } from "./best.ts";
import { itemName } from "./names.ts";

/** The best result, as the panel shows it. */
export interface Best {
  /** A score, or in a race ms. Null until there is one. */
  readonly value: number | null;
  /** The goal that it was reached under. A loaded game or a replay may have another. */
  readonly goal: string | undefined;
  /** Whether the game on the board set it. */
  readonly isNew: boolean;
  /** Whether it is for the player's own gravity or clear delay, which have a best of their own. */
  readonly isOwnPace: boolean;
}

/** Holds one game up against the stored best of its key, its setup and its pace. */
export class Ranking {
  readonly #store: Store;
  readonly #name: string;
  readonly #goal: string | undefined;
  readonly #isOwnPace: boolean;
  /** The best when the game came onto the board, and as it was last read. */
  readonly #bestBefore: number | null;
  #best: number | null;

  constructor(
    store: Store,
    key: string,
    pageSetup: CleanSetup,
    { gravity, clearDelay }: CleanSetup,
  ) {
    this.#store = store;
    this.#goal = pageSetup.goal;
    this.#name = itemName(key, shortSetup({ ...pageSetup, gravity, clearDelay }), "best");
    this.#isOwnPace = this.#name !== itemName(key, pageSetup, "best");
    this.#bestBefore = this.#best = readBest(store, this.#name);
  }

  /** The best with this game counted in, even before it is saved. Null counts no game. */
  bestWith(context: Context | null): Best {
    const value = (context && improvement(context, this.#best)) ?? this.#best;
    const isNew =
      context !== null && value !== null && value === improvement(context, this.#bestBefore);
    return { value, goal: this.#goal, isNew, isOwnPace: this.#isOwnPace };
  }

  /** Stores this game's result if it is the best. It reads first: another tab may have won. */
  save(context: Context | null): boolean {
    const stored = readBest(this.#store, this.#name);
    const better = context && improvement(context, stored);
    this.#best = better ?? stored;
    return better === null || this.#store.write(this.#name, `${better}`);
  }
}
