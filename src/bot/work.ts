/**
 * A long job that yields after each small step, and returns its result. A page can so spread it
 * over many frames.
 */
export type Work<Result> = Generator<void, Result>;

/** Does a job in one go. */
export function finishNow<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
