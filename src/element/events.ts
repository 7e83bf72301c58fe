// The events that the element fires, and the queue that keeps them in order.
import { levelOf } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { cellsOf, type Letter } from "../engine/pieces.ts";
import type { Outcome, Snapshot, State } from "../machine/state.ts";

/** Why there is a new actor: a new game, `load()`, a saved game that was reopened, or an undo. */
export type StartReason = "new" | "load" | "restore" | "undo";

interface Details {
  "game-start": State & { readonly reason: StartReason };
  "state-change": State;
  "piece-lock": { readonly type: Letter; readonly cells: readonly Cell[] };
  "line-clear": {
    readonly count: number;
    readonly rows: readonly number[];
    readonly lines: number;
    readonly score: number;
  };
  "level-up": { readonly level: number };
  "game-over": Outcome;
  "close-request": Outcome;
  "game-error": { readonly message: string };
}

export type FallingBlocksEventMap = { [Type in keyof Details]: CustomEvent<Details[Type]> };

/**
 * An event whose `detail` is worked out when it is first read: most events have no listener.
 * The getter is the class's, because V8 keeps one that is defined on an instance, and with it a removed game.
 */
class LazyEvent<Detail> extends CustomEvent<Detail> {
  readonly #compute: () => Detail;
  #detail?: Detail;

  constructor(type: string, compute: () => Detail) {
    super(type, { bubbles: true, composed: true });
    this.#compute = compute;
  }

  override get detail(): Detail {
    return (this.#detail ??= this.#compute());
  }
}

/** Holds events until the game is at rest and in a document, so that a listener may call any method. */
export class Outbox {
  readonly #host: Element;
  #queue: Event[] = [];
  #sending = false;

  constructor(host: Element) {
    this.#host = host;
  }

  add<Type extends keyof Details>(type: Type, detail: () => Details[Type]): void {
    // Of all that happened outside a document, only the latest is news.
    if (!this.#host.isConnected) this.#queue = this.#queue.filter((event) => event.type !== type);
    this.#queue.push(new LazyEvent(type, detail));
  }

  /** Adds what a lock did, if one machine event led to one. */
  addLock({ context: { game: before } }: Snapshot, { context: { game } }: Snapshot): void {
    const { lastLock, lines } = game.table;
    if (lastLock === before.table.lastLock) return;
    const { piece, rows } = lastLock!;
    this.add("piece-lock", () => ({ type: piece.type, cells: cellsOf(piece) }));
    if (rows.length > 0)
      this.add("line-clear", () => ({
        count: rows.length,
        rows: [...rows],
        lines,
        score: game.score,
      }));
    if (levelOf(game) > levelOf(before)) this.add("level-up", () => ({ level: levelOf(game) }));
  }

  send(): void {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#host.isConnected && this.#queue.length > 0)
      this.#host.dispatchEvent(this.#queue.shift()!);
    this.#sending = false;
  }
}
