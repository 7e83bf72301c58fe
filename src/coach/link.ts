// Following the game that an element's `for` names.
import type { FallingBlocks, FallingBlocksEventMap } from "../element/index.ts";
import type { Game } from "../engine/game.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { findGame, watchGames } from "../shared/link.ts";

/** The player's game as the engine has it: unlike a state, it knows its goal and all its pieces. */
export function engineGameOf(game: FallingBlocks): Game {
  return game.actor.getSnapshot().context.game;
}

/** Keeps track of an element's game while the element is in a document. */
export class GameLink {
  game: FallingBlocks | null = null;
  /** Why there is no game, in a sentence. */
  problem = "";
  readonly #element: Element;
  readonly #subject: string;
  readonly #attach: (game: FallingBlocks | null) => CleanUp;
  #detach?: CleanUp;
  #stopWatching?: CleanUp;

  /** `attach` is called for each game, or for the lack of one, and returns its own clean-up. */
  constructor(element: Element, subject: string, attach: (game: FallingBlocks | null) => CleanUp) {
    this.#element = element;
    this.#subject = subject;
    this.#attach = attach;
  }

  connect(): void {
    // Callbacks are queued, so the element may have left again by now, or have come twice.
    if (!this.#element.isConnected || this.#stopWatching) return;
    this.#stopWatching = watchGames(this.#element, () => this.refresh());
    this.refresh();
  }

  disconnect(): void {
    this.#stopWatching?.();
    this.#detach?.();
    this.#stopWatching = this.#detach = undefined;
    this.game = null;
    this.problem = "";
  }

  /** Looks for the game again. */
  refresh(): void {
    if (!this.#stopWatching || !this.#element.isConnected) return;
    const found = findGame(this.#element, this.#subject);
    if (found === (this.game ?? this.problem)) return;
    this.game = typeof found === "string" ? null : found;
    this.problem = typeof found === "string" ? found : "";
    this.#detach?.();
    this.#detach = this.#attach(this.game);
  }
}

interface GameListeners {
  readonly onStart: (reason: FallingBlocksEventMap["game-start"]["detail"]["reason"]) => void;
  readonly onChange: () => void;
}

/** Listens to a game until the returned function is called. */
export function listenToGame(game: FallingBlocks, { onStart, onChange }: GameListeners): CleanUp {
  return listen(game, {
    "game-start": ({ detail }) => onStart(detail.reason),
    "state-change": onChange,
  });
}
