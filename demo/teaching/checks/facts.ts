// What a check can expect of a game, and how to say each thing.
import { type Snapshot, type State, stateOf } from "falling-blocks/machine";

export interface Facts {
  /** Whether the game is stopped, and why. A learner may name the other states freely. */
  readonly mode: "in play" | "paused" | "hidden" | "over";
  /** Which piece is in play: 1 for the first, 2 for the second. */
  readonly piece: number | null;
  /** The row and the column of the top left corner of the piece's box. */
  readonly row: number | null;
  readonly column: number | null;
  /** How many quarter turns clockwise the piece has made. */
  readonly turns: number | null;
  /** How many fixed cells the board has. */
  readonly blocks: number;
  readonly lines: number;
  readonly score: number;
  readonly hasGhost: boolean;
  /** The text over the board. */
  readonly banner: string | null;
  /** The values of the chart's own figures, whatever their labels are. */
  readonly figures: string;
}

interface Fact<Value> {
  read(state: State, snapshot: Snapshot): Value;
  /** As a clause that can follow "Expected:". */
  say(value: Value): string;
}

const MODES: Readonly<Record<string, Facts["mode"]>> = {
  paused: "paused",
  hidden: "hidden",
  gameOver: "over",
};
const NO_PIECE = "there is no piece in play";
const ORDINALS = ["first", "second", "third"];
const TURNS = ["unturned", "turned clockwise", "upside down", "turned anticlockwise"];

const counted = (count: number, noun: string): string =>
  `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

const FACTS: { readonly [Name in keyof Facts]: Fact<Facts[Name]> } = {
  mode: {
    read: ({ status }, snapshot) =>
      snapshot.status === "done" ? "over" : (MODES[status] ?? "in play"),
    say: (mode) => `the game is ${mode}`,
  },
  piece: {
    read: ({ active }) => active && active.id,
    say: (id) => (id ? `the ${ORDINALS[id - 1] ?? `${id}th`} piece is in play` : NO_PIECE),
  },
  row: {
    read: ({ active }) => active && active.row,
    say: (row) => (row === null ? NO_PIECE : `the piece is on row ${row}`),
  },
  column: {
    read: ({ active }) => active && active.column,
    say: (column) => (column === null ? NO_PIECE : `the piece is in column ${column}`),
  },
  turns: {
    read: ({ active }) => active && active.orientation,
    say: (turns) => (turns === null ? NO_PIECE : `the piece is ${TURNS[turns]}`),
  },
  blocks: {
    read: ({ occupancy }) => occupancy,
    say: (count) => `the board has ${counted(count, "fixed block")}`,
  },
  lines: {
    read: ({ lines }) => lines,
    say: (count) => `the game has cleared ${counted(count, "row")}`,
  },
  score: {
    read: ({ score }) => score,
    say: (score) => `the score is ${score}`,
  },
  hasGhost: {
    read: ({ ghost }) => ghost !== null,
    say: (hasGhost) => `the piece has ${hasGhost ? "a" : "no"} ghost`,
  },
  banner: {
    read: (_, { context }) => context.banner || null,
    say: (text) => (text ? `the banner says “${text}”` : "there is no banner"),
  },
  figures: {
    read: (_, { context }) => Object.values(context.figures ?? {}).join(" and "),
    say: (values) => (values ? `your figure shows ${values}` : "there is no figure of yours"),
  },
};

/** A fact that isn't as expected: both sides, in words. */
export interface Difference {
  readonly expected: string;
  readonly actual: string;
}

/** The first of the expected facts that doesn't hold. */
export function firstDifference(facts: Partial<Facts>, snapshot: Snapshot): Difference | undefined {
  const state = stateOf(snapshot);
  for (const [name, expected] of Object.entries(facts)) {
    const { read, say }: Fact<unknown> = FACTS[name as keyof Facts];
    const actual = read(state, snapshot);
    if (actual !== expected) return { expected: say(expected), actual: say(actual) };
  }
}
