// Makes an author's exercise into one that is played on random pieces.
import { type Letter, LETTERS } from "../engine/pieces.ts";
import type { Exercise } from "../fumen/exercise.ts";
import { lettersOf } from "../fumen/read.ts";
import { Refusal } from "../shared/validation.ts";

/** The pieces that are needed more often than bags deal them. A bag holds each piece once. */
function beyondBags(needed: string): Letter[] {
  const bags = Math.ceil(needed.length / LETTERS.length);
  return LETTERS.flatMap((letter) => {
    const count = [...needed].filter((each) => each === letter).length;
    return Array<Letter>(Math.max(0, count - bags)).fill(letter);
  });
}

/** The exercise without its author's order. Throws a `Refusal` if no bags could build its shape. */
export function shuffled({ setup, rows, steps }: Exercise): Exercise {
  const needed = lettersOf(steps);
  const extras = beyondBags(needed);
  // Other pieces may clear a board too, but a shape needs the author's own.
  if (extras.length > 1 && setup.goal === "shape") {
    throw new Refusal("shuffle", true, `left out: random bags never deal the pieces ${needed}`);
  }
  // One extra piece is what a player would have kept in Hold from the bag before.
  const held = extras[0] ?? setup.held;
  return { setup: { ...setup, queue: undefined, held }, rows, steps: [] };
}
