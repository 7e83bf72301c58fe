import { type Board, emptyBoard } from "./board.ts";
import { type Turn, TURNS } from "./kicks.ts";

export const RULE_NAMES = ["modern", "teaching"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** Delays in ms that a setup may change. */
export interface Delays {
  /** Before a held left or right starts to repeat. */
  readonly das: number;
  /** Between repeats of left or right. */
  readonly arr: number;
  /** Between repeats of down. */
  readonly sdr: number;
  /** The pause after rows are cleared. */
  readonly clearDelay: number;
}

/** All that differs between the rule sets. One engine and one machine read it. */
export interface Rules {
  readonly name: RuleName;
  readonly emptyBoard: Board;
  readonly turns: readonly Turn[];
  /** Whether a turn that doesn't fit in place may try the piece's kicks. */
  readonly kicks: boolean;
  /** Ms a row at levels 1, 2 and so on. The last figure holds for all later levels. */
  readonly gravity: readonly number[];
  readonly downRestartsGravity: boolean;
  /** Ms from touching down to locking. With null, a piece locks when a step down is blocked. */
  readonly lockDelay: number | null;
  /** How often moving a landed piece can restart the lock delay. */
  readonly lockRestarts: number;
  readonly softDropPoints: number;
  readonly hardDropPoints: number;
  /** Points for clearing 0 to 4 rows, before multiplying by the level. */
  readonly clearPoints: readonly number[];
  /** With null there are no levels. */
  readonly linesPerLevel: number | null;
  readonly hold: boolean;
  readonly ghost: boolean;
  /** With null, keys don't repeat and clearing takes no time. */
  readonly delays: Delays | null;
}

export const DEFAULT_DELAYS: Delays = { das: 167, arr: 33, sdr: 33, clearDelay: 200 };

const modern: Rules = {
  name: "modern",
  emptyBoard: emptyBoard(4),
  turns: TURNS,
  kicks: true,
  gravity: [
    ...Array.from({ length: 11 }, (_, gained) =>
      Math.round(1000 * (0.8 - 0.007 * gained) ** gained),
    ),
    30,
  ],
  downRestartsGravity: true,
  lockDelay: 500,
  lockRestarts: 15,
  softDropPoints: 1,
  hardDropPoints: 2,
  clearPoints: [0, 100, 300, 500, 800],
  linesPerLevel: 10,
  hold: true,
  ghost: true,
  delays: DEFAULT_DELAYS,
};

const teaching: Rules = {
  name: "teaching",
  emptyBoard: emptyBoard(0),
  turns: ["cw"],
  kicks: false,
  gravity: [500],
  downRestartsGravity: false,
  lockDelay: null,
  lockRestarts: 0,
  softDropPoints: 0,
  hardDropPoints: 0,
  clearPoints: [0, 0, 0, 0, 0],
  linesPerLevel: null,
  hold: false,
  ghost: false,
  delays: null,
};

export const RULES: Readonly<Record<RuleName, Rules>> = { modern, teaching };
