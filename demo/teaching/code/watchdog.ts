// Stops code that doesn't end. The learner's machine runs on the page's own thread, because the
// game does. So its loops and calls count themselves, and each step asks whether time is up.

/** How many ms the learner's code may run without returning to ours. */
const PATIENCE = 250;
/** In the last ms of that time, the watchdog notes which loops and functions are still going. */
const LAST_LOOK = 50;
/** Code that has taken fewer steps than this is in no loop, however slow the computer is. */
const FEW_STEPS = 1000;
/** The last look notes at least this many steps. */
const FEW_NOTES = 50;

export class Watchdog {
  /** How many of the learner's functions are running, one inside another. */
  #depth = 0;
  #steps = 0;
  #stepsNoted = 0;
  #startedAt = 0;
  #suspect?: { readonly node: number; readonly depth: number };

  /** Runs one of the learner's functions. The outermost one starts the time. */
  watch<Result>(body: () => Result): Result {
    if (this.#depth === 0) {
      this.#steps = 0;
      this.#stepsNoted = 0;
      this.#startedAt = performance.now();
      this.#suspect = undefined;
    }
    this.#depth++;
    try {
      return body();
    } finally {
      this.#depth--;
    }
  }

  /** Counts a step of a loop or a function. Once time is up, it returns the node to blame. */
  step(node: number): number | undefined {
    if (++this.#steps < FEW_STEPS) return undefined;
    const elapsed = performance.now() - this.#startedAt;
    if (elapsed <= PATIENCE - LAST_LOOK) return undefined;
    this.#note(node);
    // A stall can use up the last look's time at once, so it must have seen enough steps too.
    const hasSeenEnough = ++this.#stepsNoted >= FEW_NOTES;
    return elapsed > PATIENCE && hasSeenEnough ? this.#suspect!.node : undefined;
  }

  /** An endless loop may hold loops and calls that do end, so the outermost one is to blame. */
  #note(node: number): void {
    const { depth = Infinity, node: other = Infinity } = this.#suspect ?? {};
    // In one function, an outer loop has a lower number than the loops inside it.
    const isFurtherOut = this.#depth < depth || (this.#depth === depth && node < other);
    if (isFurtherOut) this.#suspect = { node, depth: this.#depth };
  }
}
