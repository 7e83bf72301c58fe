import type { Context } from "../../machine/context.ts";
import type { Store } from "../../shared/store.ts";
import { Refusal } from "../../shared/validation.ts";
import { improvement } from "./ranking.ts";

function parseBest(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Refusal("best", text, "a whole number");
}

/** The best result of one key, one setup and one speed: a score, or a race's time in ms. */
export class StoredBest {
  /** As of the last `submit`. Null until there is one. */
  value: number | null = null;
  /** The game that set the best, if writing it has failed. The next `submit` tries again. */
  unsaved: Context | null = null;
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#name = name;
  }

  /** Stores this game's result if it is the best. It reads first, as another tab may have set one. */
  submit(game: Context | null): void {
    let winner: Context | null = null;
    this.value = this.#store.read(this.#name, parseBest);
    for (const candidate of [this.unsaved, game]) {
      const better: number | null = candidate && improvement(candidate, this.value);
      if (better === null) continue;
      winner = candidate;
      this.value = better;
    }
    const isSaved = !winner || this.#store.write(this.#name, `${this.value}`);
    this.unsaved = isSaved ? null : winner;
  }
}
