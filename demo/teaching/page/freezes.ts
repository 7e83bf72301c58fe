// The watchdog stops loops and calls, but not one slow built-in, such as a regular expression.
// A text like that freezes the page, and would again after each reload. So a text is noted while it
// runs, and one that is still noted when the page opens is left alone.
import { judge, type Verdict } from "../checks/judge.ts";
import { STOPS } from "../lessons/course.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { read, write } from "./saved-work.ts";

const FROZE = "This code froze the page, so it hasn't been run again. It will be when you edit it.";

const noteName = ({ id }: Lesson): string => `running:${id}`;

/** For each lesson, the text that was running when the page was last closed, if one was. */
const frozenTexts = new Map(STOPS.map((lesson) => [lesson, read(noteName(lesson)) ?? ""]));

export async function judgeUnlessFrozen(
  lesson: Lesson,
  text: string,
  lastGood?: string,
): Promise<Verdict> {
  if (text === lesson.start || text === lesson.answer) return judge(lesson, text, lastGood);
  const frozen = frozenTexts.get(lesson)!;
  if (frozen && text === frozen) return { mistakes: [{ message: FROZE }] };
  write(noteName(lesson), text);
  // A timeout comes only once the page is answering again.
  setTimeout(() => write(noteName(lesson), frozen));
  return judge(lesson, text, lastGood);
}
