// The line clears that a setup's `clears` asks for.
import type { Lock } from "./table.ts";

export interface Clear {
  /** How a clean setup writes it. */
  readonly name: string;
  readonly rows: number;
  /** Whether it must be a T-spin. If not, it still may be one. */
  readonly spin: boolean;
}

export const CLEARS: readonly Clear[] = [
  { name: "1", rows: 1, spin: false },
  { name: "2", rows: 2, spin: false },
  { name: "3", rows: 3, spin: false },
  { name: "4", rows: 4, spin: false },
  { name: "tss", rows: 1, spin: true },
  { name: "tsd", rows: 2, spin: true },
  { name: "tst", rows: 3, spin: true },
];

/** The list that a clean setup's `clears` stands for. */
export function parseClears(text?: string): readonly Clear[] {
  return text?.split(" ").map((word) => CLEARS.find(({ name }) => name === word)!) ?? [];
}

/** Whether a lock made this clear. More than four rows, from a prepared board, count as four. */
export function makesClear(rows: number, spin: boolean, clear: Clear): boolean {
  return Math.min(rows, 4) === clear.rows && (spin || !clear.spin);
}

/** What kind of clear a lock with rows made: "mini" for a mini T-spin, or a name from `CLEARS`. */
export function kindOf({ rows, spin, mini }: Pick<Lock, "rows" | "spin" | "mini">): string {
  return mini ? "mini" : CLEARS.findLast((clear) => makesClear(rows.length, spin, clear))!.name;
}

/** The `clears` that these locks make, with each T-spin named as one. */
export function clearsOf(locks: readonly Pick<Lock, "rows" | "spin">[]): string {
  const made = locks.flatMap(
    ({ rows, spin }) => CLEARS.findLast((clear) => makesClear(rows.length, spin, clear)) ?? [],
  );
  return made.map(({ name }) => name).join(" ");
}
