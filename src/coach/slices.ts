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

/** The same job, but it returns null once its steps have taken this long. Pauses don't count. */
export function* withTimeLimit<Result>(work: Work<Result>, ms: number): Work<Result | null> {
  let spent = 0;
  while (spent < ms) {
    const start = performance.now();
    const step = work.next();
    if (step.done) return step.value;
    spent += performance.now() - start;
    yield;
  }
  return null;
}
