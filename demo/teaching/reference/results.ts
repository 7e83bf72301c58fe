// Runs the fixtures in the reader's browser, and draws what came of each.
import { machine, type State } from "falling-blocks/machine";
import type { Check, Fixture, Verdict } from "falling-blocks/testing";
import { create } from "../../site/dom.ts";
import { type Finding, machinePlayer, perform, setupOf, type Trial, worstOf } from "../blocks.ts";
import { boardDiagram, rowsInUse } from "./diagram.ts";
import { anchorOf, endInWords, stepsInWords } from "../words.ts";

type Load = (fixture: Fixture, check: Check) => void;
type Result = [Verdict, ...details: HTMLElement[]];

export interface Drawn {
  readonly element: HTMLElement;
  /** One for each check. */
  readonly verdicts: readonly Verdict[];
}

const note = (text: string): HTMLElement => create("p", { className: "note" }, text);

const heading = (tag: "h3" | "h4", text: string, verdict: Verdict): HTMLElement =>
  create(tag, {}, text, " ", create("span", { className: `verdict ${verdict}` }, verdict));

function boards({ before, after }: Trial): HTMLElement {
  const rows = rowsInUse([before, after]);
  function figure(text: string, state: State): HTMLElement {
    const caption = create("figcaption", { className: "label" }, text);
    return create("figure", {}, caption, boardDiagram(state, rows));
  }
  const ending = after.status === "gameOver" ? "After: game over" : "After";
  return create("div", { className: "boards" }, figure("Before", before), figure(ending, after));
}

/** A row of a table, under its own heading. */
export function tableRow(name: string, cells: readonly (Node | string)[]): HTMLElement {
  const data = cells.map((cell) => create("td", {}, cell));
  return create("tr", {}, create("th", { scope: "row" }, name), ...data);
}

function mismatchTable(mismatches: readonly Finding[]): HTMLElement {
  const shown = (value: unknown): string =>
    Array.isArray(value) ? value.join("\n") || "empty" : String(value);
  const rows = mismatches.map(({ step, fact, expected, actual }) =>
    tableRow(`${fact}, step ${step}`, [shown(expected), shown(actual)]),
  );
  const heads = ["Fact", "Expected", "Actual"].map((text) => create("th", { scope: "col" }, text));
  const head = create("thead", {}, create("tr", {}, ...heads));
  return create("table", { className: "mismatches" }, head, create("tbody", {}, ...rows));
}

async function runCheck(fixture: Fixture, check: Check, load: Load): Promise<Result> {
  const needs = check.needs || (!check.steps && "steps");
  if (needs) return ["not_tested", note(`It needs ${needs}, which this page can't supply.`)];
  try {
    const trial = await perform(check, machinePlayer(setupOf(fixture, check), machine));
    const story = note(`Do: ${stepsInWords(check.steps)}. Expect: ${endInWords(check)}.`);
    const button = create("button", { type: "button" }, "Load into the game");
    button.ariaLabel = `Load into the game: ${check.title}`;
    button.addEventListener("click", () => load(fixture, check));
    if (trial.mismatches.length === 0) return ["pass", story, boards(trial), button];
    return ["fail", story, boards(trial), mismatchTable(trial.mismatches), button];
  } catch (error) {
    // The top of the page then gives its line.
    reportError(error);
    return ["fail", note(`It was expected to run, and threw ${String(error)}`)];
  }
}

/** Runs a fixture's checks, and draws each with its verdict. */
export async function drawFixture(fixture: Fixture, load: Load): Promise<Drawn> {
  const { name, claim, checks } = fixture;
  const results = await Promise.all(checks.map((check) => runCheck(fixture, check, load)));
  const verdicts = results.map(([verdict]) => verdict);
  const cards = results.map(([verdict, ...details], index) => {
    const title = heading("h4", checks[index]!.title, verdict);
    return create("li", { className: "card check" }, title, ...details);
  });
  const element = create(
    "section",
    { className: "fixture", id: anchorOf(name) },
    create("div", {}, heading("h3", name, worstOf(verdicts)), note(claim)),
    create("ul", { className: "checks" }, ...cards),
  );
  Object.assign(element.dataset, { fixture: name, verdict: worstOf(verdicts) });
  return { element, verdicts };
}
