import type { FallingBlocks, Keys } from "../element/index.ts";
import { hashText } from "../engine/random.ts";
import { isPlay } from "../machine/events.ts";
import type { Gravity, Store } from "./settings.ts";

/** The settings that the element takes at any time without ending a game that has been played. */
const HARMLESS = ["das", "arr", "sdr", "previews", "patterns"] as const;
type Name = (typeof HARMLESS)[number] | "gravity";

/** Whether the player has made a move in this game. */
export function isPlayed(game: FallingBlocks): boolean {
  return game.recording.inputs.some(([, action]) => isPlay(action));
}

/** Lays the player's settings over the page's own attributes. A new gravity starts a new game, so it waits for one. */
export class Tuner {
  readonly #game: FallingBlocks;
  readonly #store: Store;
  readonly #ownKeys: Keys;
  /** For each attribute, the page's value and the one last laid over it. */
  readonly #layers = new Map<Name, { own: unknown; laid: unknown }>();
  #hasKeys = false;
  #slot?: string;
  /** A recording that was opened is worth keeping even if it has no moves. */
  isLoaded = false;

  constructor(game: FallingBlocks, store: Store) {
    this.#game = game;
    this.#store = store;
    this.#ownKeys = game.keys;
  }

  /** A puzzle or a challenge that names its gravity keeps it. */
  get isGravityFixed(): boolean {
    return (
      this.#own("gravity") !== null && (this.#game.goal !== null || this.#game.pieces !== null)
    );
  }

  /** The gravity of the next game. */
  get gravity(): Gravity {
    return (
      (this.isGravityFixed ? null : this.#store.settings.gravity) ??
      (this.#own("gravity") as Gravity)
    );
  }

  apply(): void {
    const { settings } = this.#store;
    if (settings.keys || this.#hasKeys) this.#game.keys = settings.keys ?? this.#ownKeys;
    this.#hasKeys = Boolean(settings.keys);
    this.#applyGravity();
    for (const name of HARMLESS) this.#lay(name, settings[name] ?? this.#own(name));
  }

  #applyGravity(): void {
    const game = this.#game;
    const { storageKey, rules, seed, queue, held, board, level, clearDelay, goal, pieces } = game;
    const slot = hashText(
      JSON.stringify([
        storageKey,
        rules,
        seed,
        queue,
        held,
        board,
        level,
        clearDelay,
        goal,
        pieces,
      ]),
    ).toString(36);
    const isNewSlot = slot !== this.#slot;
    this.#slot = slot;
    if (this.isLoaded || isPlayed(game)) return;

    // The element finds a saved game only under the gravity that it was started with.
    const before = game.gravity;
    const savedUnder = this.#store.settings.savedUnder?.[slot] ?? (this.#own("gravity") as Gravity);
    if (isNewSlot && storageKey && !this.isGravityFixed) this.#lay("gravity", savedUnder);
    if (!isPlayed(game)) this.#lay("gravity", this.gravity);
    // What was found may be a game that nobody played, which shouldn't wait as if somebody had.
    if (game.gravity !== before && !isPlayed(game) && game.state.status === "paused") game.reset();
    if (storageKey && game.gravity !== savedUnder)
      this.#store.change({ savedUnder: { [slot]: game.gravity } });
  }

  /** The page's value: whatever is there, unless this put it there. */
  #own(name: Name): unknown {
    const layer = this.#layers.get(name);
    return layer && layer.laid === this.#game[name] ? layer.own : this.#game[name];
  }

  #lay(name: Name, value: unknown): void {
    this.#layers.set(name, { own: this.#own(name), laid: value });
    if (value !== this.#game[name]) Object.assign(this.#game, { [name]: value });
  }
}
