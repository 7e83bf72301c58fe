/** Each run of equal items in a list, as the item and how often it comes. */
export function runsOf<Item>(items: readonly Item[]): [item: Item, count: number][] {
  const starts = [...items.keys()].filter((at) => items[at] !== items[at - 1]);
  return starts.map((start, run) => [items[start]!, (starts[run + 1] ?? items.length) - start]);
}
