import { type Board, COLUMNS, fitsAfter, onFloor, rowFromText } from "./board.ts";
import { type Letter, type Piece, TETROMINOES } from "./pieces.ts";
import { Refusal } from "./refusal.ts";
import { type Delays, RULES, type Rules } from "./rules.ts";
import { type CleanSetup, cleanSetup, type Pose, type Setup } from "./setup.ts";
import { createSupply, type Supply } from "./supply.ts";

export type Result = "top-out" | "goal" | "out-of-pieces";

export interface Goal {
  readonly kind: "lines" | "time" | "clear";
  /** Lines or seconds. */
  readonly target: number;
}

/** What stays the same for a whole game. */
export interface Settings {
  readonly setup: CleanSetup;
  readonly rules: Rules;
  readonly goal: Goal | null;
  /** How many pieces can be locked: the setup's `pieces`, or all that a puzzle has if that is fewer. */
  readonly pieceLimit: number | null;
}

/** What a lock did. */
export interface Lock {
  readonly piece: Piece;
  /** The rows that went, numbered as they were before the others settled. */
  readonly rows: readonly number[];
  /** This is the game's first lock, its second, and so on. */
  readonly count: number;
}

/**
 * All that moving the active piece leaves alone. Kept apart, so that a move copies next to nothing.
 * `spawn` and `lock` name every field, because V8 takes several times longer over a spread.
 */
export interface Table {
  readonly board: Board;
  readonly supply: Supply;
  readonly held: Letter | null;
  readonly holdUsed: boolean;
  readonly lines: number;
  readonly spawned: number;
  readonly lastLock: Lock | null;
  readonly result: Result | null;
}

/** A game at one moment. Steps return a new one, or the very same one if nothing changed. */
export interface Game {
  readonly settings: Settings;
  readonly table: Table;
  readonly active: Piece | null;
  readonly score: number;
}

/** A piece spawns unturned on the top row, with its box as central as it can be. */
export function spawnPose(type: Letter, id: number): Piece {
  return { type, orientation: 0, row: 0, column: Math.floor((COLUMNS - TETROMINOES[type].size) / 2), id };
}

function placedPiece(board: Board, { type, orientation, row, column }: Pose): Piece {
  const piece = { type, orientation: orientation ?? 0, row: row ?? 0, column: column ?? spawnPose(type, 1).column, id: 1 };
  if (fitsAfter(board, piece, 0, 0)) return piece;
  throw new Refusal("active", `${type} at (${piece.row},${piece.column})`, "on empty cells of the board");
}

function parseGoal(goal: string): Goal {
  const [kind, target = 0] = goal.split(":");
  return { kind: kind as Goal["kind"], target: Number(target) };
}

/** A new game, with no active piece unless the setup has one. Throws a `Refusal` for a bad setup. */
export function createGame(given: Setup = {}): Game {
  const setup = cleanSetup(given);
  const rules = RULES[setup.rules ?? "modern"];
  const rows = setup.board ?? [];
  if (rows.length > rules.emptyBoard.length) throw new Refusal("board", rows, `at most ${rules.emptyBoard.length} rows`);
  const board = onFloor(rules.emptyBoard, rows.map(rowFromText));
  const active = setup.active ? placedPiece(board, setup.active) : null;
  const held = (rules.hold && setup.held) || null;
  const isPuzzle = setup.queue !== undefined && setup.pieces !== undefined;
  const available = isPuzzle ? setup.queue.length + (held ? 1 : 0) + (active ? 1 : 0) : Infinity;
  const pieceLimit = setup.pieces === undefined ? null : Math.min(setup.pieces, available);
  return {
    settings: { setup, rules, goal: setup.goal ? parseGoal(setup.goal) : null, pieceLimit },
    table: {
      board,
      supply: createSupply(setup.seed ?? "0", setup.queue ?? "", !isPuzzle),
      held,
      holdUsed: false,
      lines: 0,
      spawned: active ? 1 : 0,
      lastLock: null,
      result: null,
    },
    active,
    score: 0,
  };
}

/** Ends the game for this reason. */
export function finish(game: Game, result: Result): Game {
  return { settings: game.settings, table: { ...game.table, result }, active: null, score: game.score };
}

export function lockedCount(game: Game): number {
  return game.table.lastLock?.count ?? 0;
}

export function levelOf({ settings: { rules, setup }, table }: Game): number {
  return rules.linesPerLevel ? (setup.level ?? 1) + Math.floor(table.lines / rules.linesPerLevel) : 1;
}

/** Ms a row, or null when gravity is off. */
export function gravityInterval(game: Game): number | null {
  const { rules, setup } = game.settings;
  if (setup.gravity === "off") return null;
  return setup.gravity ?? rules.gravity[Math.min(levelOf(game), rules.gravity.length) - 1]!;
}

/** One of the delays in ms, or null under rules that have none. */
export function delayOf({ settings: { rules, setup } }: Game, name: keyof Delays): number | null {
  return rules.delays && (setup[name] ?? rules.delays[name]);
}
