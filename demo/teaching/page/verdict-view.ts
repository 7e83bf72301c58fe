// Says how a text did: its mistakes with their lines, or each check with what it expected.
import { create, find } from "../../site/dom.ts";
import { isPass, type Result, type Verdict } from "../checks/judge.ts";
import type { Mistake } from "../code/mistake.ts";
import type { Failure } from "../lessons/lesson.ts";
import type { CodeEditor } from "./code-editor.ts";

/** Later mistakes often follow from the first ones. The editor underlines them all. */
const MOST_MISTAKES = 3;

/** Whose text is judged: the learner's in a lesson, the lesson's answer, or a free game. */
export type Subject = "lesson" | "answer" | "game";

const PASSED: Readonly<Record<Subject, string>> = {
  lesson: "Passed. Well done!",
  answer: "This answer passes. Now make your own code do so.",
  game: "Your game runs.",
};

export function headlineOf(verdict: Verdict, subject: Subject): string {
  if ("mistakes" in verdict) return "The code has a mistake.";
  if (isPass(verdict)) return PASSED[subject];
  const passed = verdict.results.filter(({ failure }) => !failure);
  return `Not yet: ${passed.length} of ${verdict.results.length} checks pass.`;
}

function failureView({ tried, expected, actual }: Failure): HTMLElement {
  const rows = Object.entries({ Tried: tried, Expected: expected, Happened: actual });
  const cells = rows.flatMap(([name, words]) => [
    create("dt", {}, `${name}: `),
    create("dd", {}, `${words}. `),
  ]);
  return create("dl", {}, ...cells);
}

/** Only the first failure is told in full, so that there is one thing to work on. */
function resultViews(results: readonly Result[]): HTMLElement[] {
  const first = results.find(({ failure }) => failure);
  return results.map((result) => {
    const word = result.failure ? "Fails: " : "Passes: ";
    return create(
      "li",
      { className: result.failure ? "fails" : "passes" },
      create("span", { className: "visually-hidden" }, word),
      `${result.claim}. `,
      result === first ? failureView(result.failure!) : "",
    );
  });
}

function mistakeView(
  { message, place }: Mistake,
  className: string,
  editor: CodeEditor,
): HTMLElement {
  if (!place) return create("li", { className }, message);
  const line = create("button", { className: "link" }, `Line ${editor.lineOf(place)}`);
  line.addEventListener("click", () => editor.focus(place));
  return create("li", { className }, line, `: ${message}`);
}

export function showVerdict(verdict: Verdict, subject: Subject, editor: CodeEditor): void {
  const mistakes = "mistakes" in verdict ? verdict.mistakes : verdict.script.warnings;
  const style = "mistakes" in verdict ? "fails" : "warns";
  const items = [
    ...mistakes.slice(0, MOST_MISTAKES).map((mistake) => mistakeView(mistake, style, editor)),
    ...("results" in verdict ? resultViews(verdict.results) : []),
  ];
  editor.underline(mistakes);
  find("#verdict").dataset.verdict = isPass(verdict) ? "pass" : "fail";
  find("#verdict-list").replaceChildren(...items);
  find("#next").classList.toggle("primary", isPass(verdict));

  // A screen reader says the headline each time that it is written, so it is written only if new.
  const headline = find("#verdict-headline");
  const words = headlineOf(verdict, subject);
  if (headline.textContent !== words) headline.textContent = words;
}
