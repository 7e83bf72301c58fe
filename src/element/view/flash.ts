import { Layer, type Square } from "./layer.ts";

/** A lock is lit for at least this many ms, and at most this many. */
const SHORTEST = 150;
const LONGEST = 250;

/**
 * The brief light on a lock. It ends along with some other change if it can, and so costs no frame.
 * An animation would cost four.
 */
export class Flash {
  readonly #layer = new Layer("flash");
  readonly root = this.#layer.root;
  #lit: { readonly since: number; readonly timeout: ReturnType<typeof setTimeout> } | null = null;

  light(squares: readonly Square[]): void {
    this.end();
    this.#layer.draw(squares);
    this.#lit = { since: performance.now(), timeout: setTimeout(() => this.end(), LONGEST) };
  }

  /** Call it when a frame is going to be drawn anyway. */
  endIfSeen(): void {
    if (this.#lit && performance.now() - this.#lit.since >= SHORTEST) this.end();
  }

  end(): void {
    if (!this.#lit) return;
    clearTimeout(this.#lit.timeout);
    this.#lit = null;
    this.#layer.draw([]);
  }
}
