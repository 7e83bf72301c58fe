/** A stretch of the learner's text, counted in characters from its start. */
export interface Place {
  readonly from: number;
  readonly to: number;
}

/** Something that keeps the learner's text from running. */
export interface Mistake {
  readonly message: string;
  /** Missing if no part of the text is known to be the cause. */
  readonly place?: Place;
}

/** An error that knows its place in the learner's text. */
export class PlacedError extends Error implements Mistake {
  readonly place: Place;

  constructor(message: string, place: Place, options?: ErrorOptions) {
    super(message, options);
    this.place = place;
  }
}

export const placeOf = ({ start, end }: { start: number; end: number }): Place => ({
  from: start,
  to: end,
});

export const overlaps = (a: Place, b: Place): boolean => a.from <= b.to && b.from <= a.to;

/** The whole line that a position is on, without its indentation. */
export function lineAround(text: string, position: number): Place {
  const start = text.slice(0, position).lastIndexOf("\n") + 1;
  const [, indentation, rest] = /^([ \t]*)(.*)/.exec(text.slice(start))!;
  const from = start + indentation!.length;
  return { from, to: from + rest!.length };
}

/** The lines of `text` that differ from `earlier`: from the first difference to the last. */
export function changedLines(earlier: string, text: string): Place {
  const [before, after] = [earlier.split("\n"), text.split("\n")];
  while (after.length > 0 && before.at(-1) === after.at(-1)) {
    before.pop();
    after.pop();
  }
  const firstChanged = after.findIndex((line, index) => line !== before[index]);
  const to = after.join("\n").length;
  if (firstChanged < 0) return { from: to, to };
  return { from: to - after.slice(firstChanged).join("\n").length, to };
}
