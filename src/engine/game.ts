import { Refusal } from "../shared/validation.ts";
import { type Board, COLUMNS, fitsAfter, onFloor, VISIBLE_ROWS } from "./board.ts";
import { type Clear, parseClears } from "./clears.ts";
import { type Goal, parseGoal } from "./goals.ts";
import { type Letter, type Piece, TETROMINOES } from "./pieces.ts";
import { isEmpty, rowFromText } from "./row.ts";
import { type Delays, RULES, type Rules } from "./rules.ts";
import { type CleanSetup, cleanSetup, type Pose, type Setup } from "./setup.ts";
import { createSupply } from "./supply.ts";
import type { Result, Table } from "./table.ts";

export type { Lock, Result, Table } from "./table.ts";

/** What stays the same for a whole game. */
export interface Settings {
  readonly setup: CleanSetup;
  readonly rules: Rules;
  readonly goal: Goal | null;
  /** The line clears to make, in order. With none listed, any clear is allowed. */
  readonly clears: readonly Clear[];
  /** The setup's `target`, as it was written. */
  readonly targetBoard: Board | null;
  /** The row that pieces spawn on, and the first that is drawn: 0, unless the board is short. */
  readonly topRow: number;
  /** How many pieces can be locked: the setup's `pieces`, or all that a puzzle has, if fewer. */
  readonly pieceLimit: number | null;
}

/** A game at one moment. Steps return a new one, or the very same one if nothing changed. */
export interface Game {
  readonly settings: Settings;
  readonly table: Table;
  readonly active: Piece | null;
  /** Whether the last move that changed the piece's pose was a turn, as a T-spin needs. */
  readonly hasJustTurned: boolean;
  /** Present if that turn took its fifth kick, which never makes a mini T-spin. */
  readonly tookFifthKick?: true;
  readonly score: number;
}

/** A piece spawns unturned on the top row, with its box as central as it can be. */
export function spawnPose(type: Letter, topRow: number, id: number): Piece {
  const column = Math.floor((COLUMNS - TETROMINOES[type].size) / 2);
  return { type, orientation: 0, row: topRow, column, id };
}

function placedPiece(board: Board, topRow: number, pose: Pose): Piece {
  const spawned = spawnPose(pose.type, topRow, 1);
  const piece = {
    ...spawned,
    orientation: pose.orientation ?? 0,
    row: pose.row ?? spawned.row,
    column: pose.column ?? spawned.column,
  };
  if (fitsAfter(board, piece, 0, 0)) return piece;
  throw new Refusal(
    "active",
    `${piece.type} at (${piece.row},${piece.column})`,
    "on empty cells of the board",
  );
}

/** A setup's `board` or `target`, resting on the floor. Throws a `Refusal` if it is too tall. */
function boardOf(
  field: "board" | "target",
  setup: CleanSetup,
  rules: Rules,
  topRow: number,
): Board {
  const texts = setup[field];
  if (!texts) return rules.emptyBoard;
  const rows = texts.map(rowFromText);
  const height = topRow > 0 ? VISIBLE_ROWS - topRow : rules.emptyBoard.length;
  // Empty rows above a short board do no harm: a state's 20 rows have them.
  const hasBlocksAbove = !rows.slice(0, -height).every(isEmpty);
  if (hasBlocksAbove) throw new Refusal(field, texts.join(" "), `at most ${height} rows high`);
  return onFloor(rules.emptyBoard, rows.slice(-height));
}

/** The goal `shape` and a `target` only make sense together. */
function checkTarget({ goal, target }: CleanSetup): void {
  if (goal === "shape" && !target) throw new Refusal("goal", goal, "given with a target");
  if (goal !== "shape" && target)
    throw new Refusal("target", target.join(" "), 'left out, unless goal is "shape"');
}

/** A new game, with no active piece unless the setup has one. A bad setup throws a `Refusal`. */
export function createGame(given: Setup = {}): Game {
  return startGame(cleanSetup(given));
}

/** The same, for a setup whose fields have been checked. It spares a bundle the checking code. */
export function startGame(setup: CleanSetup): Game {
  const ruleSet = RULES[setup.rules ?? "modern"];
  const rules = setup.hold === "off" ? { ...ruleSet, hold: false } : ruleSet;
  const goal = setup.goal ? parseGoal(setup.goal) : null;
  const clears = parseClears(setup.clears);
  checkTarget(setup);
  const topRow = VISIBLE_ROWS - (setup.rows ?? VISIBLE_ROWS);
  const board = boardOf("board", setup, rules, topRow);
  const targetBoard = setup.target ? boardOf("target", setup, rules, topRow) : null;
  const active = setup.active ? placedPiece(board, topRow, setup.active) : null;
  const held = (rules.hold && setup.held) || null;
  const isPuzzle = setup.queue !== undefined && setup.pieces !== undefined;
  const available = isPuzzle ? setup.queue.length + (held ? 1 : 0) + (active ? 1 : 0) : Infinity;
  const pieceLimit = setup.pieces === undefined ? null : Math.min(setup.pieces, available);
  return {
    settings: { setup, rules, goal, clears, targetBoard, topRow, pieceLimit },
    table: {
      board,
      target: targetBoard,
      supply: createSupply(setup.seed ?? "0", setup.queue ?? "", !isPuzzle),
      held,
      holdUsed: false,
      lines: 0,
      clearsMade: 0,
      clearCounts: {},
      spawned: active ? 1 : 0,
      lastLock: null,
      result: null,
    },
    active,
    hasJustTurned: false,
    score: 0,
  };
}

/** Ends the game for this reason. */
export function finish(game: Game, result: Result): Game {
  return {
    settings: game.settings,
    table: { ...game.table, result },
    active: null,
    hasJustTurned: false,
    score: game.score,
  };
}

/** Ends a game whose time goal has run out. It is won unless a clear is still to be made. */
export function finishOnTime(game: Game): Game {
  return finish(game, nextClear(game) ? "wrong-clear" : "goal");
}

/** The clear that must come next, or null if none is left. After `wrong-clear`, the one missed. */
export function nextClear({ settings: { clears }, table: { clearsMade } }: Game): Clear | null {
  return clearsMade < clears.length ? clears[clearsMade]! : null;
}

/** Whether a setup is something to win or to finish, and not a free game. */
export function isChallenge({ goal, clears, pieces }: Setup): boolean {
  return goal !== undefined || clears !== undefined || pieces !== undefined;
}

export function lockedCount(game: Game): number {
  return game.table.lastLock?.count ?? 0;
}

/** How many more pieces can be locked. Infinity if there is no limit. */
export function locksLeft(game: Game): number {
  return (game.settings.pieceLimit ?? Infinity) - lockedCount(game);
}

export function levelOf({ settings: { rules, setup }, table }: Game): number {
  if (!rules.linesPerLevel) return 1;
  return (setup.level ?? 1) + Math.floor(table.lines / rules.linesPerLevel);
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
