// Which lessons pass: in the menu, and on the page that a teacher sees first.
import { create, find } from "../../site/dom.ts";
import { isPass, type Verdict } from "../checks/judge.ts";
import { FREE_GAMES, LESSONS, PARTS, STOPS } from "../lessons/course.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { judgeUnlessFrozen } from "./freezes.ts";
import { isHandedIn, read, readInFile } from "./saved-work.ts";

/** The verdict on each text that the learner has changed. */
const verdicts = new Map<Lesson, { readonly text: string; readonly verdict: Verdict }>();

const options = new Map(STOPS.map((stop) => [stop, create("option", { value: stop.id })]));

/** The learner's text, or the code to start from. */
export const textOf = (lesson: Lesson): string => read(lesson.id) ?? lesson.start;

const isBegun = (lesson: Lesson): boolean => textOf(lesson) !== lesson.start;

function hasPassed(lesson: Lesson): boolean {
  const verdict = verdicts.get(lesson)?.verdict;
  return verdict !== undefined && isPass(verdict);
}

/** The free game that the learner changed last, or else any that they have changed. */
export function ownGame(): Lesson | undefined {
  const begun = FREE_GAMES.filter(isBegun);
  return begun.find(({ id }) => id === read("game")) ?? begun[0];
}

function nameOf(lesson: Lesson): string {
  const number = LESSONS.indexOf(lesson) + 1;
  return number ? `${number}. ${lesson.title}` : lesson.title;
}

/** How a lesson stands, and if it fails, why. */
function standingOf(lesson: Lesson): [word: string, reason?: string] {
  const verdict = verdicts.get(lesson)?.verdict;
  if (!isBegun(lesson)) return ["Not begun"];
  if (!verdict) return ["Checking…"];
  if ("mistakes" in verdict) return ["Fails", verdict.mistakes[0]!.message];
  const failed = verdict.results.find(({ failure }) => failure);
  if (failed) return ["Fails", `Not yet true: ${failed.claim}.`];
  return [lesson.answer ? "Passes" : "Runs"];
}

function tableRow(lesson: Lesson): HTMLElement {
  const [word, reason = ""] = standingOf(lesson);
  const isEdited = isHandedIn && textOf(lesson) !== (readInFile(lesson.id) ?? lesson.start);
  const remarks = [reason, isEdited ? "Edited since this file was saved." : ""].join(" ");
  const style = hasPassed(lesson) ? "pass" : word === "Fails" ? "fail" : "not_tested";
  const link = create("a", { href: `#${lesson.id}` }, nameOf(lesson));
  return create(
    "tr",
    {},
    create("th", { scope: "row" }, link, create("span", { className: "note" }, remarks)),
    create("td", {}, create("span", { className: `verdict ${style}` }, word)),
  );
}

function draw(): void {
  const passed = LESSONS.filter(hasPassed).length;
  for (const [lesson, option] of options) {
    const label = nameOf(lesson) + (lesson.answer && hasPassed(lesson) ? " ✓" : "");
    if (option.text !== label) option.text = label;
  }
  find("#count").textContent = `${passed} of ${LESSONS.length}`;
  find("#bar").style.setProperty("--share", `${passed / LESSONS.length}`);
  find("#progress-summary").textContent = `${passed} of ${LESSONS.length} lessons pass.`;
  find("#progress-rows").replaceChildren(
    ...[...FREE_GAMES.filter(isBegun), ...LESSONS].map(tableRow),
  );
}

export function noteVerdict(lesson: Lesson, text: string, verdict: Verdict): void {
  verdicts.set(lesson, { text, verdict });
  draw();
}

/** Runs each text that has changed since its last verdict. The page stays usable meanwhile. */
export async function checkAll(): Promise<void> {
  for (const lesson of STOPS) {
    if (!isBegun(lesson) && !verdicts.has(lesson)) continue;
    await new Promise((resolve) => setTimeout(resolve));
    const text = textOf(lesson);
    if (text !== verdicts.get(lesson)?.text)
      noteVerdict(lesson, text, await judgeUnlessFrozen(lesson, text));
  }
}

/** Fills the menu of lessons, and the table. */
export function showProgress(menu: HTMLSelectElement): void {
  const groups = PARTS.map(({ title, lessons }) =>
    create("optgroup", { label: title }, ...lessons.map((lesson) => options.get(lesson)!)),
  );
  menu.prepend(...groups);
  draw();
}
