// The steps of a game.
export { type Description, describe } from "./describe.ts";
export { createGame, finish, type Game, type Goal, type Lock, type Result } from "./game.ts";
export { lock } from "./lock.ts";
export { fall, hardDrop, rotate, shift, softDrop } from "./moves.ts";
export { hold, spawn } from "./spawn.ts";

// Questions about a game, for the machine, the view and bots.
export { type Board, COLUMNS, fits, hiddenRows, type Row, rowToText, VISIBLE_ROWS } from "./board.ts";
export { delayOf, gravityInterval, levelOf, lockedCount } from "./game.ts";
export { canStep, kicksFor, landingOf, orientationAfter } from "./moves.ts";
export { canHold, nextPieces } from "./spawn.ts";

// Pieces and rule sets.
export type { Cell, Turn } from "./kicks.ts";
export { cellsOf, type Letter, LETTERS, moved, type Piece, type Shape, shapeOf, TETROMINOES } from "./pieces.ts";
export { hashText } from "./random.ts";
export { DEFAULT_DELAYS, type RuleName, RULES, type Rules } from "./rules.ts";

// Checking data.
export { accept, fields, Refusal, wholeNumber } from "./refusal.ts";
export { type CleanSetup, cleanSetup, type Pose, type Setup, setupSchema } from "./setup.ts";
