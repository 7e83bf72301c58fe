// The teaching rules and every fixture, as the readable blocks of this file have them.
import { createGame, type Letter, LETTERS, spawn } from "falling-blocks/engine";
import { machine } from "falling-blocks/machine";
import { type Check, type Fixture, fixtures, type Verdict } from "falling-blocks/testing";
import { create, find } from "../../site/dom.ts";
import { cleanFixture, setupOf, shapeOf, TETROMINOES, written } from "../blocks.ts";
import { game, tell } from "../page/stage.ts";
import { adviceFor, anchorOf } from "../words.ts";
import { pieceDiagram } from "./diagram.ts";
import { drawFixture, tableRow } from "./results.ts";

function load(fixture: Fixture, check: Check): void {
  const setup = setupOf(fixture, check);
  game.load({ version: 1, setup });
  game.resume();
  tell(...links([fixture.name]), `: ${check.title}. ${adviceFor(check, setup)}`);
  game.focus();
}

/** Read from the engine, so that it follows an edit. */
function pieceRow(type: Letter): HTMLElement {
  const piece = spawn(createGame({ rules: "teaching", queue: type })).active;
  const { size } = TETROMINOES[type];
  return tableRow(type, [
    pieceDiagram(type),
    `${size} × ${size}`,
    piece ? written(shapeOf(piece).offsets)! : "It doesn't spawn.",
    piece ? written([[piece.row, piece.column]])! : "",
  ]);
}

function links(names: readonly string[]): (Node | string)[] {
  return names
    .flatMap((name) => [", ", create("a", { href: `#${anchorOf(name)}` }, name)])
    .slice(1);
}

async function showFixtures(): Promise<void> {
  const verdicts: Verdict[] = [];
  const failing: string[] = [];
  for (const fixture of fixtures.map((each) => cleanFixture(each, machine))) {
    // Playing them all takes a moment, in which the page should answer a key.
    await new Promise((resolve) => setTimeout(resolve));
    const drawn = await drawFixture(fixture, load);
    find(`#${fixture.rules}-fixtures`).append(drawn.element);
    verdicts.push(...drawn.verdicts);
    if (drawn.verdicts.includes("fail")) failing.push(fixture.name);
  }
  const counts = ["pass", "fail", "not_tested"].map(
    (verdict) => `${verdicts.filter((other) => other === verdict).length} ${verdict}`,
  );
  find("#summary").replaceChildren(
    `Checks run in this browser just now: ${counts.join(", ")}.`,
    ...(failing.length > 0 ? [" Failing: ", ...links(failing), "."] : []),
  );
  find("#summary").className = failing.length > 0 ? "notice problem" : "notice";
}

export async function showReference(): Promise<void> {
  find("#pieces").replaceChildren(...LETTERS.map(pieceRow));
  await showFixtures();
}
