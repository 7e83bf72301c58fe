// Runs the fixtures in the reader's browser, and draws what came of each.
import { machine, type State } from "falling-blocks/machine";
import type { Check, Fixture, Verdict } from "falling-blocks/testing";
import { create } from "../site/dom.ts";
import { type Finding, machinePlayer, perform, setupOf, type Trial, worstOf } from "./blocks.ts";
import { boardDiagram, rowsInUse } from "./diagram.ts";
import { anchorOf, endInWords, stepsInWords } from "./words.ts";

export type Load = (fixture: Fixture, check: Check) => void;

export interface Drawn {
  readonly element: HTMLElement;
  /** One for each check. */
  readonly verdicts: readonly Verdict[];
}

const badge = (verdict: Verdict): HTMLElement =>
  create("span", { className: `verdict ${verdict}` }, verdict);

function boards({ before, after }: Trial): HTMLElement {
  const rows = rowsInUse([before, after]);
  const figure = (caption: string, state: State): HTMLElement =>
    create(
      "figure",
      {},
      create("figcaption", { className: "label" }, caption),
      boardDiagram(state, rows),
    );
  const ending = after.status === "gameOver" ? "After: game over" : "After";
  return create("div", { className: "boards" }, figure("Before", before), figure(ending, after));
}

function mismatchTable(mismatches: readonly Finding[]): HTMLElement {
  const cell = (value: unknown): HTMLElement =>
    create("td", {}, Array.isArray(value) ? value.join("\n") || "empty" : String(value));
  const rows = mismatches.map(({ step, fact, expected, actual }) =>
    create(
      "tr",
      {},
      create("th", { scope: "row" }, `${fact}, step ${step}`),
      cell(expected),
      cell(actual),
    ),
  );
  const heads = ["Fact", "Expected", "Actual"].map((text) => create("th", { scope: "col" }, text));
  return create(
    "table",
    { className: "mismatches" },
    create("thead", {}, create("tr", {}, ...heads)),
    create("tbody", {}, ...rows),
  );
}

async function runCheck(
  fixture: Fixture,
  check: Check,
  load: Load,
): Promise<[Verdict, ...HTMLElement[]]> {
  const note = (text: string): HTMLElement => create("p", { className: "note" }, text);
  if (check.needs || !check.steps)
    return [
      "not_tested",
      note(`It needs ${check.needs ?? "steps"}, which this page can't supply.`),
    ];
  try {
    const trial = await perform(check, machinePlayer(setupOf(fixture, check), machine));
    const button = create(
      "button",
      { type: "button", onclick: () => load(fixture, check) },
      "Load into the game",
    );
    button.ariaLabel = `Load into the game: ${check.title}`;
    const story = [
      note(`Do: ${stepsInWords(check)}. Expect: ${endInWords(check)}.`),
      boards(trial),
    ];
    return trial.mismatches.length > 0
      ? ["fail", ...story, mismatchTable(trial.mismatches), button]
      : ["pass", ...story, button];
  } catch (error) {
    // The top of the page then gives its line.
    reportError(error);
    return ["fail", note(`It was expected to run, and threw ${String(error)}`)];
  }
}

/** Runs a fixture's checks, and draws each with its verdict. */
export async function drawFixture(fixture: Fixture, load: Load): Promise<Drawn> {
  const results = await Promise.all(fixture.checks.map((check) => runCheck(fixture, check, load)));
  const verdicts = results.map(([verdict]) => verdict);
  const cards = results.map(([verdict, ...details], index) =>
    create(
      "li",
      { className: "card check" },
      create("h4", {}, fixture.checks[index]!.title, " ", badge(verdict)),
      ...details,
    ),
  );
  const element = create(
    "section",
    { className: "fixture", id: anchorOf(fixture.name) },
    create(
      "div",
      {},
      create("h3", {}, fixture.name, " ", badge(worstOf(verdicts))),
      create("p", { className: "note" }, fixture.claim),
    ),
    create("ul", { className: "checks" }, ...cards),
  );
  Object.assign(element.dataset, { fixture: fixture.name, verdict: worstOf(verdicts) });
  return { element, verdicts };
}
