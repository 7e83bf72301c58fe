import type { FallingBlocks, Strings } from "../element/index.ts";

/** Every text that the coach shows or says. A name in braces stands for a value. */
export const ENGLISH = {
  "coach.name": "Coach",
  "coach.hint": "Hint",
  "coach.showSolution": "Show Solution",
  "coach.newDeal": "New Deal",
  "coach.thinking": "Thinking…",
  "coach.place": "Aim for the dots: {place}",
  "coach.holdFirst": "Hold this piece. Then aim for the dots: {place}",
  "coach.columns": "the {type} goes in columns {first} to {last}.",
  "coach.column": "the {type} stands upright in column {first}.",
  "coach.spin": "Turn it in last, for a T-spin.",
  "coach.way": "From here: {moves}.",
  "coach.repeated": "{move}\u00a0×{count}",
  "coach.lost": "This can no longer be won from here.",
  "coach.noSolution": "This puzzle has no solution.",
  "coach.unknown": "No way to win was found, though there may be one.",
  "coach.won": "You have already won.",
  "coach.over": "This game is over.",
  "coach.showing": "This is one solution, from the start.",
  "coach.dealing": "Looking for pieces that can win…",
  "coach.noDeal": "No deal that can be won was found.",
  // The word over the board.
  "coach.solution": "Solution",
  "coach.selfPlay": "Self-play",
};

export type CoachStrings = Readonly<Record<keyof typeof ENGLISH, string>>;

/** The game's texts and the coach's. */
export type AllStrings = Strings & CoachStrings;

export function stringsOf(game: FallingBlocks): AllStrings {
  return { ...ENGLISH, ...game.strings };
}
