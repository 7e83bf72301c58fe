import { LETTERS, type Letter } from "./pieces.ts";
import { hashText, randomAt } from "./random.ts";

/** The pieces still to come: first the queue, then bags of all seven. */
export interface Supply {
  readonly queue: string;
  /** The letters left in the open bag. Empty in a puzzle, which has no bags. */
  readonly bag: string;
  readonly seed: number;
  /** How many pieces have come out of bags. */
  readonly drawn: number;
}

const FULL_BAG = LETTERS.join("");

export function createSupply(seed: string, queue: string, hasBags: boolean): Supply {
  return { queue, bag: hasBags ? FULL_BAG : "", seed: hashText(seed), drawn: 0 };
}

/** Drawing each piece at random from what is left of its bag shuffles the bag. */
function placeInBag({ bag, seed, drawn }: Supply): number {
  return randomAt(seed, drawn) % bag.length;
}

/** The next piece, or null when a puzzle has run out. */
export function peek(supply: Supply): Letter | null {
  if (supply.queue) return supply.queue[0] as Letter;
  return supply.bag ? (supply.bag[placeInBag(supply)] as Letter) : null;
}

/** The supply without its next piece. */
export function afterDraw(supply: Supply): Supply {
  const { queue, bag, seed, drawn } = supply;
  if (queue || !bag) return { queue: queue.slice(1), bag, seed, drawn };
  const place = placeInBag(supply);
  return {
    queue,
    bag: bag.slice(0, place) + bag.slice(place + 1) || FULL_BAG,
    seed,
    drawn: drawn + 1,
  };
}

/** The supply with this piece coming next. */
export function withNext({ queue, bag, seed, drawn }: Supply, letter: Letter): Supply {
  return { queue: letter + queue, bag, seed, drawn };
}

/** The next `count` pieces, or as many as there are. */
export function upcoming(supply: Supply, count: number): readonly Letter[] {
  const next = count > 0 && peek(supply);
  return next ? [next, ...upcoming(afterDraw(supply), count - 1)] : [];
}
