// All the lessons, in order.
import { FIRST_STEPS } from "./first-steps.ts";
import { FIXTURE_LESSON } from "./fixture.ts";
import { FREE_GAMES } from "./free-games.ts";
import type { Lesson } from "./lesson.ts";
import { OWN_GAMES } from "./own-games.ts";
import { RULES_LESSONS } from "./rules.ts";
import { SEVEN_STATES } from "./seven-states.ts";

export { FREE_GAMES };

/** Each of these lessons goes on with one chart, so it must keep what the earlier ones built. */
function buildingOnEachOther(lessons: readonly Lesson[]): Lesson[] {
  return lessons.map((lesson, index) => {
    const earlier = lessons.slice(0, index).filter(({ isReplacedLater }) => !isReplacedLater);
    // Their chart has no Hold, so the game mustn't offer it.
    const setup = { ...lesson.setup, hold: "off" } as const;
    return { ...lesson, setup, stillHolds: earlier.flatMap(({ checks }) => checks) };
  });
}

export const PARTS: readonly { readonly title: string; readonly lessons: readonly Lesson[] }[] = [
  { title: "Build the game", lessons: buildingOnEachOther([...FIRST_STEPS, ...SEVEN_STATES]) },
  { title: "Make new games", lessons: OWN_GAMES },
  { title: "Rules and tests", lessons: [...RULES_LESSONS, FIXTURE_LESSON] },
  { title: "Free editor", lessons: FREE_GAMES },
];

/** Everything that the editor can open: the lessons, and then the free games. */
export const STOPS: readonly Lesson[] = PARTS.flatMap(({ lessons }) => lessons);

export const LESSONS: readonly Lesson[] = STOPS.filter(({ answer }) => answer);
