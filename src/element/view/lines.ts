// The text of a card.

/** A list of two columns: keys with what they do, or labels with their counts. */
export type Pairs = readonly (readonly [string, string])[];

/** Lines of text by their CSS parts, from the top down. An empty one is left out. */
export type Lines = Readonly<Record<string, string | Pairs | false>>;
