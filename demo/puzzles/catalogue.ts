import type { Setup } from "falling-blocks";

export interface Challenge {
  /** Its name in the page's address. */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  readonly hint: string;
  readonly setup: Setup;
}

/** A puzzle leaves time to think. */
function withoutGravity(puzzle: Challenge): Challenge {
  return { ...puzzle, setup: { ...puzzle.setup, gravity: "off" } };
}

/** From easy to hard. Each board is short, but high enough for every solution of a full one. */
export const PUZZLES: readonly Challenge[] = [
  {
    id: "first-line",
    title: "First line",
    task: "A full row disappears. Move the piece over the gap and drop it.",
    hint: "The outline shows where the piece will land. Three steps to the right, then Hard Drop.",
    setup: { board: ["XXXXXX...."], queue: "I", pieces: 1, goal: "clear", rows: 8 },
  },
  {
    id: "upside-down",
    title: "Upside down",
    task: "This piece fits the gap, though not the way it comes. Clear both rows.",
    hint: "Rotate twice, so that the hook points down.",
    setup: { board: ["X...XXXXXX", "XXX.XXXXXX"], queue: "J", pieces: 1, goal: "clear", rows: 8 },
  },
  {
    id: "odd-one-out",
    title: "Odd one out",
    task: "Three pieces come and only two may land. Clear the board.",
    hint: "The two L pieces make a box together. Put the S away with Hold.",
    setup: { board: ["XXXXX....X", "XXXXX....X"], queue: "LSL", pieces: 2, goal: "clear", rows: 8 },
  },
  {
    id: "under-the-ledge",
    title: "Under the ledge",
    task: "Complete the bottom row, even the part that has a roof over it.",
    hint: "Lower the I with Down, which doesn't lock it, and slide it left. The O fills what is left.",
    setup: {
      board: ["XXX.....XX", "XXXX....XX", "XX......XX"],
      queue: "IO",
      pieces: 2,
      goal: "lines:1",
      rows: 8,
    },
  },
  {
    id: "four-rows",
    title: "Four rows",
    task: "Fill the hollow, then clear all four rows at once.",
    hint: "The T goes in first, pointing down. Hold the I until last, for the right column.",
    setup: {
      board: ["X.....XXX.", "X...XXXXX.", "X...XXXXX.", "XX.XXXXXX."],
      queue: "TIOL",
      pieces: 4,
      goal: "clear",
      clears: "4",
      rows: 12,
    },
  },
  {
    id: "turn-of-the-key",
    title: "Turn of the key",
    task: "The T can't drop into its slot, but it can turn once it is there. Clear two rows.",
    hint: "Rotate once, lower it beside the overhang until it stops, and rotate again.",
    setup: {
      board: ["XXXXXX....", "XXXXX...XX", "XXXXXX.XXX"],
      queue: "T",
      pieces: 1,
      goal: "lines:2",
      rows: 8,
    },
  },
  {
    id: "raise-the-roof",
    title: "Raise the roof",
    task: "A T that turns in under a roof makes a T-spin. Build the roof, and spin two rows away.",
    hint: "Hold the T. Lay the L flat, with one end over the slot's left corner.",
    setup: { board: ["XX...XXXXX", "XXX.XXXXXX"], queue: "TL", pieces: 2, clears: "tsd", rows: 9 },
  },
  {
    id: "side-door",
    title: "Side door",
    task: "A piece with no room to turn is kicked to a place nearby. Use that to clear the board.",
    hint: "Rotate once, lower the S until its foot is in the left half of the notch, and rotate the same way again.",
    setup: { board: ["XXX..XXXXX", "XX..XXXXXX"], queue: "S", pieces: 1, goal: "clear", rows: 8 },
  },
  {
    id: "letterbox",
    title: "Letterbox",
    task: "The I goes in upright and has to end up flat. Clear the bottom row.",
    hint: "Lower it to the foot of the shaft. One way of turning kicks it into the row, and the other doesn't.",
    setup: {
      board: ["...XXXX.X.", ".XXXXXX.XX", "XXXX....XX"],
      queue: "I",
      pieces: 1,
      goal: "lines:1",
      rows: 8,
    },
  },
  {
    id: "corkscrew",
    title: "Corkscrew",
    task: "The slot is two rows below anywhere that the T can slide. Clear three rows.",
    hint: "Lower the T as it comes, slide it under the roof as far as it goes, and Rotate Back.",
    setup: {
      board: [".......XXX", "........XX", "XXXXXXX.XX", "XXXXXX..XX", "XXXXXXX.XX"],
      queue: "T",
      pieces: 1,
      goal: "lines:3",
      rows: 9,
    },
  },
  {
    id: "spin-and-four",
    title: "Spin and four",
    task: "Clear the board with a T-spin double, and then four rows at once.",
    hint: "Hold the I, and spin the T first. The O then leaves just one column open.",
    setup: {
      board: ["...XXXXXXX", "X...XXXXXX", "XX.XXXXXXX", "...XXXXXXX", ".XXXXXXXXX", ".XXXXXXXXX"],
      queue: "ITO",
      pieces: 3,
      clears: "tsd 4",
      rows: 11,
    },
  },
  {
    id: "falling-roof",
    title: "Falling roof",
    task: "Make two T-spin doubles in a row. There is no Hold, and the O comes first.",
    hint: "The second slot is buried. Put the O where it will come down over that slot's right corner.",
    setup: {
      board: ["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXXX...XX", "XXXXXX.XXX"],
      queue: "OTT",
      pieces: 3,
      clears: "tsd tsd",
      hold: "off" as const,
      rows: 11,
    },
  },
  {
    id: "clean-sweep",
    title: "Clean sweep",
    task: "A perfect clear: five pieces, and not a block left.",
    hint: "Stand the Z at the right of the pit, and lay the L flat beside it. The T clears a row. The S has to be turned in.",
    setup: {
      board: ["XX.......X", "XXX.....XX", "XXX....XXX", "XX....XXXX"],
      queue: "ZLTSJ",
      pieces: 5,
      goal: "clear",
      rows: 12,
    },
  },
].map(withoutGravity);

/** Games against the clock, which keep a best result. */
export const RACES: readonly Challenge[] = [
  {
    id: "sprint",
    title: "Sprint",
    task: "Clear 40 lines as fast as you can. Your best time is kept in this browser.",
    hint: "Keep the stack low and flat, and hard drop everything. R starts again at any time.",
    setup: { goal: "lines:40", clearDelay: 0 },
  },
  {
    id: "two-minutes",
    title: "Two minutes",
    task: "Score all you can in 120 seconds. Your best score is kept in this browser.",
    hint: "Four rows at once are worth twice as much as four single rows. Leave one column open for the I.",
    setup: { goal: "time:120" },
  },
];
