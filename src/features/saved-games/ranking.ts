import type { Context } from "../../machine/context.ts";
import type { Store } from "../../shared/store.ts";
import { Refusal } from "../../shared/validation.ts";
import { improvement } from "./best.ts";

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

function parseBest(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Refusal("best", text, "a whole number");
}

/** The best of one key, one setup and one pace. */
export class Ranking {
  /** As of the last `enter`. */
  value: number | null = null;
  /** The game that holds the best, while storage won't take that. */
  unsaved: Context | null = null;
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = name;
  }

  /** Stores this game's result if it is the best. It reads first, as another tab may have won. */
  enter(game: Context | null): void {
    let holder: Context | null = null;
    this.value = this.#store.read(this.#name, parseBest);
    for (const context of [this.unsaved, game]) {
      const better: number | null = context && improvement(context, this.value);
      if (better !== null) [holder, this.value] = [context, better];
    }
    const isSaved = !holder || this.#store.write(this.#name, `${this.value}`);
    this.unsaved = isSaved ? null : holder;
  }
}
