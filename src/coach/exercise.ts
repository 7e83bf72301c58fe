import type { Steps } from "../fumen/building.ts";
import { type Exercise, exerciseOf } from "../fumen/exercise.ts";
import { countPages } from "../fumen/read.ts";
import { isFlagOn } from "../shared/flags.ts";
import { writeAttribute } from "../shared/properties.ts";
import { parseOrThrow, Refusal, wholeNumber } from "../shared/validation.ts";
import { shuffled } from "./shuffle.ts";

/** The attributes that an exercise decides, and those that it leaves to a page that has set them. */
const FIXED = ["board", "queue", "held", "pieces", "goal", "target", "clears"] as const;
const OPTIONAL = ["rows", "gravity"] as const;

/** What a coach has set on each game. It stays when the coach goes, so that play goes on. */
const setByCoach = new WeakMap<Element, Record<string, string | null>>();

/** The flags that change a fumen's exercise, and mean nothing without one. */
const FLAGS = ["mirror", "shuffle"] as const;

function exerciseIn(coach: Element): Exercise | null {
  const fumen = coach.getAttribute("fumen");
  const page = coach.getAttribute("page");
  const flags = FLAGS.filter((name) => isFlagOn(coach.getAttribute(name)));
  if (!fumen && flags[0]) throw new Refusal(flags[0], true, "left out when the coach has no fumen");
  if (!fumen) return null;
  const exercise = exerciseOf(fumen, {
    page: page ? parseOrThrow(wholeNumber(1, countPages(fumen)), page, "page") - 1 : null,
    mirror: flags.includes("mirror"),
  });
  return flags.includes("shuffle") ? shuffled(exercise) : exercise;
}

/**
 * Sets a game up as the exercise in a coach's attributes, and returns the author's steps. With no
 * exercise, it takes the last one away. Throws a `Refusal`, and then leaves the game as it was.
 */
export function setUpExercise(coach: Element, game: Element): Steps {
  const exercise = exerciseIn(coach);
  const values = { ...exercise?.setup, rows: exercise?.rows };
  const ours = setByCoach.get(game) ?? {};
  setByCoach.set(game, ours);
  for (const name of [...FIXED, ...OPTIONAL]) {
    const isSetByPage = game.getAttribute(name) && game.getAttribute(name) !== ours[name];
    if (isSetByPage && !(exercise && FIXED.some((fixed) => fixed === name))) continue;
    ours[name] = values[name] === undefined ? null : [values[name]].flat().join(" ");
    writeAttribute(game, name, ours[name]);
  }
  return exercise?.steps ?? [];
}
