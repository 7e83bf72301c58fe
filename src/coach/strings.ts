import type { FallingBlocks, Strings } from "../element/index.ts";

/** Every text that the coach shows or says. A name in braces stands for a value. */
export const ENGLISH = {
  /** What a screen reader calls the group of buttons. A coach is a trainer, as in sport. */
  "coach.name": "Coach",
  /** A button that shows where the next piece goes. A noun. */
  "coach.hint": "Hint",
  /** A button that plays a whole win on the board. */
  "coach.showSolution": "Show Solution",
  /** A button that restarts the puzzle with other random pieces. A deal is as in a card game. */
  "coach.newDeal": "New Deal",
  /** Shown while the coach searches for a hint or a solution. */
  "coach.thinking": "Thinking…",
  /** A hint. Dots mark four cells on the board. {place} is one of the texts that end a hint. */
  "coach.place": "Aim for the dots: {place}",
  /** A hint that starts with Hold, which puts a piece aside. {place} is a text that ends a hint. */
  "coach.holdFirst": "Hold this piece. Then aim for the dots: {place}",
  /** Ends a hint. {type} is a piece's letter, such as T, and {first} and {last} are column numbers. */
  "coach.columns": "the {type} goes in columns {first} to {last}.",
  /** Ends a hint for the long piece, {type}, when all of it goes in the column numbered {first}. */
  "coach.column": "the {type} stands upright in column {first}.",
  /** Ends a hint for a piece that touches the board's left side. {type} is its letter. */
  "coach.atLeft": "the {type} goes against the left wall.",
  /** Ends a hint for a piece that touches the board's right side. {type} is its letter. */
  "coach.atRight": "the {type} goes against the right wall.",
  /** Ends a hint. One column lies between the left side and the piece, whose letter is {type}. */
  "coach.nearLeft": "the {type} goes one column away from the left wall.",
  /** Ends a hint. One column lies between the right side and the piece, whose letter is {type}. */
  "coach.nearRight": "the {type} goes one column away from the right wall.",
  /** Ends a hint. {count} columns, from 2 to 4, lie between the left side and the piece {type}. */
  "coach.fromLeft": "the {type} goes {count} columns away from the left wall.",
  /** Ends a hint. {count} columns, from 2 to 4, lie between the right side and the piece {type}. */
  "coach.fromRight": "the {type} goes {count} columns away from the right wall.",
  /** Follows a hint for a T, whose last move must be a rotation into its place. */
  "coach.spin": "Turn it in last, for a T-spin.",
  /** Follows a hint: the moves from where the piece is now. {moves} lists the names of buttons. */
  "coach.way": "From here: {moves}.",
  /** One item of that list: press the button named {move}, {count} times. */
  "coach.repeated": "{move}\u00a0×{count}",
  /** Answers Hint when the player's moves have made a win impossible. */
  "coach.lost": "This can no longer be won from here.",
  /** Answers Hint or Show Solution when the puzzle can't be won even from its start. */
  "coach.noSolution": "This puzzle has no solution.",
  /** Answers Hint or Show Solution when the search gave up before it had an answer. */
  "coach.unknown": "No way to win was found, though there may be one.",
  /** Answers Hint after the puzzle has been won. */
  "coach.won": "You have already won.",
  /** Answers Hint after a game that isn't a puzzle has ended. */
  "coach.over": "This game is over.",
  /** Shown while a solution plays. There may be other solutions too. */
  "coach.showing": "This is one solution, from the start.",
  /** Shown while the coach tries random orders of pieces for one that can be won. */
  "coach.dealing": "Looking for pieces that can win…",
  /** Shown when it has given that search up. A deal is one order of pieces. */
  "coach.noDeal": "No deal that can be won was found.",
  /** A short label on the board while a solution plays. */
  "coach.solution": "Solution",
  /** A short label on the board while the computer plays the game as a demonstration. */
  "coach.selfPlay": "Self-play",
};

export type CoachStrings = Readonly<Record<keyof typeof ENGLISH, string>>;

/** The game's texts and the coach's. */
export type AllStrings = Strings & CoachStrings;

export function stringsOf(game: FallingBlocks): AllStrings {
  return { ...ENGLISH, ...game.strings };
}
