// An immutable first-in, first-out queue.

/** The items in short runs, so that a change copies one run and not a script's million moves. */
export type Queue<Item> = readonly (readonly Item[])[];

const LONGEST_RUN = 500;

export function enqueue<Item>(queue: Queue<Item>, item: Item): Queue<Item> {
  const lastRun = queue.at(-1);
  const hasRoom = lastRun !== undefined && lastRun.length < LONGEST_RUN;
  return hasRoom ? queue.with(-1, [...lastRun, item]) : [...queue, [item]];
}

export function firstOf<Item>(queue: Queue<Item>): Item | undefined {
  return queue[0]?.[0];
}

export function withoutFirst<Item>(queue: Queue<Item>): Queue<Item> {
  const rest = queue[0]?.slice(1) ?? [];
  return rest.length > 0 ? queue.with(0, rest) : queue.slice(1);
}
