// A guess at how near a stack is to a T-spin of two or three rows. A slot and its roof make a stack
// rough, so without this the search would try them last.
import { COLUMNS } from "../engine/board.ts";
import { countCells, roughness, walled } from "./roughness.ts";
import { filledAt, type Stack, stackFrom } from "./stack.ts";

/**
 * The usual slots, by the rows that they clear. `T` is where the T ends up, `.` is kept open for its
 * way in, `X` is a block of the roof, and `?` can be either.
 */
const PICTURES: Readonly<Record<number, readonly string[]>> = {
  2: ["X..", "TTT", "?T?"],
  3: ["?X...", "X....", "?T???", "?TT??", "?T???"],
};

/** What each gap in the slot's rows costs. */
const GAP_COST = 10;
/** What each missing block of a roof costs, by the slot's rows. The taller roof is far harder to add. */
const ROOF_COSTS: Readonly<Record<number, number>> = { 2: 35, 3: 100 };

/** Each list has the bits of one row after another, from the bottom up. */
interface Slot {
  readonly width: number;
  readonly t: readonly number[];
  readonly open: readonly number[];
  readonly roof: readonly number[];
}

function slotOf(picture: readonly (readonly string[])[]): Slot {
  const bitsOf = (marks: string): number[] =>
    picture
      .map((row) => row.reduce((bits, mark, at) => bits | (+marks.includes(mark) << at), 0))
      .reverse();
  return { width: picture[0]!.length, t: bitsOf("T"), open: bitsOf("T."), roof: bitsOf("X") };
}

/** For each number of rows, its slot and the mirror image. */
const SLOTS: readonly (readonly Slot[])[] = [0, 1, 2, 3].map((lines) => {
  const picture = PICTURES[lines]?.map((row) => [...row]);
  return picture ? [slotOf(picture), slotOf(picture.map((row) => row.toReversed()))] : [];
});

export const hasSlots = (lines: number): boolean => SLOTS[lines]!.length > 0;

/** How many blocks the roof lacks, or null if a block is in the slot or over its way in. */
function missingFromRoof(
  stack: Stack,
  { open, roof }: Slot,
  bottom: number,
  left: number,
): number | null {
  let missing = 0;
  for (let up = 0; up < open.length || bottom + up < stack.length; up++) {
    const blocks = walled(filledAt(stack, bottom + up)) >> left;
    if (blocks & open[Math.min(up, open.length - 1)]!) return null;
    if (up < roof.length) missing += countCells(roof[up]! & ~blocks);
  }
  return missing;
}

const withT = stackFrom([]);

/** How rough the stack would be with the T in this slot. */
function roughnessWith(stack: Stack, { t }: Slot, bottom: number, left: number): number {
  withT.length = Math.max(stack.length, bottom + t.length);
  for (let height = 0; height < withT.length; height++)
    withT.rows[height] = filledAt(stack, height);
  // `left` counts from the wall, which is one column further out than a row's first bit.
  for (let up = 0; up < t.length; up++) withT.rows[bottom + up]! |= (t[up]! << left) >> 1;
  return roughness(withT);
}

/** The cost of finishing the nearest slot, and the roughness around it. The lower, the better. */
export function costOfSlot(stack: Stack, lines: number): number {
  let least = Infinity;
  let best = { slot: SLOTS[lines]![0]!, bottom: 0, left: 0 };
  for (let bottom = 0; bottom <= stack.length; bottom++) {
    let costOfRows = 0;
    for (let up = 0; up < lines; up++) {
      costOfRows += GAP_COST * (COLUMNS - countCells(filledAt(stack, bottom + up)));
    }
    for (const slot of SLOTS[lines]!) {
      for (let left = 0; left + slot.width <= COLUMNS + 2 && costOfRows < least; left++) {
        const missing = missingFromRoof(stack, slot, bottom, left);
        if (missing === null) continue;
        const cost = costOfRows + ROOF_COSTS[lines]! * missing;
        if (cost >= least) continue;
        least = cost;
        best = { slot, bottom, left };
      }
    }
  }
  return least + roughnessWith(stack, best.slot, best.bottom, best.left);
}
