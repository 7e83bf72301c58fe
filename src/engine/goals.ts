// What it takes to win. Each kind of goal is one row of a table.
import type { Board } from "./board.ts";
import { isEmpty, rowToText } from "./row.ts";

const GOAL_KINDS = ["lines", "time", "clear", "shape"] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];

export interface Goal {
  readonly kind: GoalKind;
  /** Lines or seconds. 0 for a goal that has no number. */
  readonly target: number;
}

/** How a game stands just after a lock. */
interface Progress {
  readonly board: Board;
  readonly lines: number;
  /** The setup's `target`, as a board. */
  readonly targetBoard: Board | null;
}

interface GoalRule {
  /** How a setup writes it. */
  readonly pattern: RegExp;
  readonly isMet: (target: number, progress: Progress) => boolean;
  /** The game time at which it is won, for a goal that is won by lasting. */
  readonly deadline?: (target: number) => number;
}

/** A letter in the target asks for that piece's block, and `X` takes any. */
function matchesTarget(board: Board, target: Board): boolean {
  const hasSameCells = board.every((row, index) => row.filled === target[index]!.filled);
  if (!hasSameCells) return false;
  const blocks = board.map(rowToText).join("");
  const wanted = [...target.map(rowToText).join("")];
  return wanted.every((block, index) => block === "X" || block === blocks[index]);
}

export const GOALS: Readonly<Record<GoalKind, GoalRule>> = {
  lines: { pattern: /^lines:[1-9]\d{0,8}$/, isMet: (target, { lines }) => lines >= target },
  time: {
    pattern: /^time:[1-9]\d{0,8}$/,
    isMet: () => false,
    deadline: (seconds) => seconds * 1000,
  },
  clear: { pattern: /^clear$/, isMet: (_, { board }) => board.every(isEmpty) },
  shape: {
    pattern: /^shape$/,
    isMet: (_, { board, targetBoard }) => matchesTarget(board, targetBoard!),
  },
};

/** The goal that a text such as `lines:40` stands for, or null. */
export function parseGoal(text: string = ""): Goal | null {
  const kind = GOAL_KINDS.find((each) => GOALS[each].pattern.test(text));
  return kind ? { kind, target: Number(text.split(":")[1] ?? 0) } : null;
}
