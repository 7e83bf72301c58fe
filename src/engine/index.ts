// The entry `falling-blocks/engine`: the rules, as pure functions.
export { Refusal } from "../shared/validation.ts";
export { COLUMNS, VISIBLE_ROWS } from "./board.ts";
export { describe, fall, hardDrop, hold, lock, rotate, shift, softDrop, spawn } from "./checked.ts";
export { addScore, lastLock, type LockDescription, random, setBoard } from "./own-rules.ts";
export type { Description } from "./describe.ts";
export { createGame, type Game, type Result } from "./game.ts";
export type { Cell, Turn } from "./kicks.ts";
export { type Letter, LETTERS, type Piece } from "./pieces.ts";
export type { RuleName } from "./rules.ts";
export type { CleanSetup, Pose, Setup } from "./setup.ts";
