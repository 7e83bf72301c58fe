// What it takes to win. Each kind of goal is one row of a table.
import { isEmpty } from "./row.ts";
import type { Table } from "./table.ts";
import { matchesTarget } from "./target.ts";

export type GoalKind = "lines" | "time" | "clear" | "shape";

export interface Goal {
  readonly kind: GoalKind;
  /** Lines or seconds. 0 for a goal that has no number. */
  readonly target: number;
}

interface GoalRule {
  /** What a message calls the number that follows the colon, or null if the goal has none. */
  readonly number: string | null;
  /** Whether it is met, just after a lock. */
  readonly isMet: (table: Table, target: number) => boolean;
  /** The game time at which it is won, for a goal that is won by lasting. */
  readonly deadline?: (target: number) => number;
}

export const GOALS: Readonly<Record<GoalKind, GoalRule>> = {
  lines: { number: "N", isMet: ({ lines }, target) => lines >= target },
  time: { number: "SECONDS", isMet: () => false, deadline: (seconds) => seconds * 1000 },
  clear: { number: null, isMet: ({ board }) => board.every(isEmpty) },
  shape: { number: null, isMet: ({ board, target }) => !!target && matchesTarget(board, target) },
};

const GOAL_KINDS = Object.keys(GOALS) as readonly GoalKind[];

/** How each kind is written, for a message. */
export function goalForms(): readonly string[] {
  return GOAL_KINDS.map((kind) => (GOALS[kind].number ? `${kind}:${GOALS[kind].number}` : kind));
}

/** The goal that a text such as `lines:40` stands for, or null. */
export function parseGoal(text: string): Goal | null {
  const [, name, number] = /^(\w+)(?::([1-9]\d{0,8}))?$/.exec(text) ?? [];
  const kind = GOAL_KINDS.find((each) => each === name && !GOALS[each].number === !number);
  return kind ? { kind, target: Number(number ?? 0) } : null;
}
