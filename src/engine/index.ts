// The entry `falling-blocks/engine`: the rules, as pure functions.
export { Refusal } from "../shared/validation.ts";
export { COLUMNS, VISIBLE_ROWS } from "./board.ts";
export { type Description, describe } from "./describe.ts";
export { createGame, type Game, type Result } from "./game.ts";
export type { Cell, Turn } from "./kicks.ts";
export { lock } from "./lock.ts";
export { fall, hardDrop, rotate, shift, softDrop } from "./moves.ts";
export { type Letter, LETTERS, type Piece } from "./pieces.ts";
export type { RuleName } from "./rules.ts";
export type { CleanSetup, Pose, Setup } from "./setup.ts";
export { hold, spawn } from "./spawn.ts";
