import { type Exercise, exerciseOf } from "../fumen/exercise.ts";
import { countPages } from "../fumen/read.ts";
import { isFlagOn } from "../shared/flags.ts";
import { parseOrThrow, wholeNumber } from "../shared/validation.ts";
import type { Steps } from "./advice.ts";
import { isSetByPage, setOnGame } from "./attributes.ts";

/** The attributes that an exercise decides. */
const FIXED = ["board", "queue", "held", "pieces", "goal", "target", "clears"] as const;

function exerciseIn(coach: Element): Exercise | null {
  const fumen = coach.getAttribute("fumen");
  const page = coach.getAttribute("page");
  if (!fumen) return null;
  return exerciseOf(fumen, {
    page: page ? parseOrThrow(wholeNumber(1, countPages(fumen)), page, "page") - 1 : null,
    mirror: isFlagOn(coach.getAttribute("mirror")),
  });
}

/**
 * Sets a game up as the exercise in a coach's attributes, and returns the author's steps. With no
 * exercise, it takes the last one away. Throws a `Refusal`, and then leaves the game as it was.
 */
export function setUpExercise(coach: Element, game: Element): Steps {
  const exercise = exerciseIn(coach);
  for (const name of FIXED) {
    if (exercise || !isSetByPage(game, name)) setOnGame(game, name, exercise?.setup[name]);
  }
  if (!isSetByPage(game, "rows")) setOnGame(game, "rows", exercise?.rows);
  if (!isSetByPage(game, "gravity")) setOnGame(game, "gravity", exercise?.setup.gravity);
  return exercise?.steps ?? [];
}
