import { isLetter, LETTERS, type Letter } from "./pieces.ts";
import { hashText, randomAt } from "./random.ts";

/** The pieces still to come: one that is leaving Hold, then the queue, then bags of all seven. */
export interface Supply {
  readonly fromHold: Letter | null;
  /** The setup's whole queue. It is never copied: `dealt` says how much of it is spent. */
  readonly queue: readonly Letter[];
  /** How many pieces have come out of the queue and the bags. */
  readonly dealt: number;
  /** The letters left in the open bag. Empty in a puzzle, which has no bags. */
  readonly bag: readonly Letter[];
  readonly seed: number;
}

export function createSupply(seed: string, queue: string, hasBags: boolean): Supply {
  return {
    fromHold: null,
    queue: [...queue].filter(isLetter),
    dealt: 0,
    bag: hasBags ? LETTERS : [],
    seed: hashText(seed),
  };
}

/** Drawing each piece at random from what is left of its bag shuffles the bag. */
function placeInBag({ queue, dealt, bag, seed }: Supply): number {
  const drawnFromBags = dealt - queue.length;
  // `| 0` changes no result. It lets the division be one of integers, which is far quicker.
  return (randomAt(seed, drawnFromBags) % bag.length) | 0;
}

/** The next piece, or null when a puzzle has run out. */
export function peek(supply: Supply): Letter | null {
  const { fromHold, queue, dealt, bag } = supply;
  if (fromHold) return fromHold;
  if (dealt < queue.length) return queue[dealt]!;
  return bag.length > 0 ? bag[placeInBag(supply)]! : null;
}

/** The open bag once the next piece is dealt. Drawing its last letter opens a full one. */
function bagAfterDraw(supply: Supply): readonly Letter[] {
  const { queue, dealt, bag } = supply;
  if (dealt < queue.length || bag.length === 0) return bag;
  return bag.length === 1 ? LETTERS : bag.toSpliced(placeInBag(supply), 1);
}

/** The supply without its next piece. */
export function afterDraw(supply: Supply): Supply {
  const { fromHold, queue, dealt, seed } = supply;
  if (fromHold) return withNext(supply, null);
  return { fromHold, queue, dealt: dealt + 1, bag: bagAfterDraw(supply), seed };
}

/** The supply with this piece from Hold coming next. */
export function withNext({ queue, dealt, bag, seed }: Supply, fromHold: Letter | null): Supply {
  return { fromHold, queue, dealt, bag, seed };
}

/** The next `count` pieces, or as many as there are. */
export function upcoming(supply: Supply, count: number): readonly Letter[] {
  const next = count > 0 && peek(supply);
  return next ? [next, ...upcoming(afterDraw(supply), count - 1)] : [];
}
