/** Real time, or a stand-in for it. */
export interface Clock {
  /** Ms from any fixed origin. It never decreases. */
  now(): number;
  /** Calls back after `ms`, and returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

/** `setTimeout` fires at once when it is asked to wait longer than this. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const id = setTimeout(callback, Math.min(ms, LONGEST_TIMEOUT));
    return () => clearTimeout(id);
  },
};
