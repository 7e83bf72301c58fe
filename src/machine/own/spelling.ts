// Guessing which name was meant.

/** How many letters must be added, removed or replaced to turn one word into the other. */
function editDistance(from: string, to: string): number {
  const firstRow = [...Array(to.length + 1).keys()];
  const nextRow = (above: readonly number[], letter: string): readonly number[] =>
    to.split("").reduce(
      (row, other, column) => {
        const replaced = above[column]! + Number(letter !== other);
        return [...row, Math.min(replaced, above[column + 1]! + 1, row[column]! + 1)];
      },
      [above[0]! + 1],
    );
  return from.split("").reduce(nextRow, firstRow).at(-1)!;
}

/** The name that is most like this word, if any is within a slip of the finger. */
export function nearestName(word: string, names: readonly string[]): string | undefined {
  const mostSlips = word.length > 3 ? 2 : 1;
  const near = names
    .filter((name) => Math.abs(name.length - word.length) <= mostSlips)
    .map((name) => ({ name, slips: editDistance(word.toLowerCase(), name.toLowerCase()) }))
    .filter(({ slips }) => slips <= mostSlips);
  return near.toSorted((a, b) => a.slips - b.slips)[0]?.name;
}

/** A question that offers the nearest name, or else the other advice. */
export function suggest(word: string, names: readonly string[], advice: string): string {
  const nearest = nearestName(word, names);
  return nearest ? `Did you mean "${nearest}"?` : advice;
}
