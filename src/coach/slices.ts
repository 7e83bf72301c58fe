import type { Work } from "../bot/work.ts";

/** Ms of work between two chances for the page to draw and take input: half a frame. */
const SLICE = 8;

/**
 * Does a long job a slice at a time, and resolves to its result, or to null if it was aborted.
 * A worker would need a looser content security policy.
 */
export async function inSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  while (!signal.aborted) {
    const end = performance.now() + SLICE;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}
