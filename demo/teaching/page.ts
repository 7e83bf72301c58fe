import "falling-blocks";
import "falling-blocks/inspector";
import type { FallingBlocks } from "falling-blocks";
import { createGame, type Letter, LETTERS, spawn } from "falling-blocks/engine";
import { machine } from "falling-blocks/machine";
import { type Check, type Fixture, fixtures, type Verdict } from "falling-blocks/testing";
import { dockBeside } from "../inspector/dock.ts";
import { sendStaleTimer } from "../inspector/stale-timer.ts";
import { create, find } from "../site/dom.ts";
import { cleanFixture, setupOf, shapeOf, TETROMINOES, written } from "./blocks.ts";
import { pieceDiagram } from "./diagram.ts";
import { drawFixture, tableRow } from "./results.ts";
import { adviceFor, anchorOf } from "./words.ts";

const game = find<FallingBlocks>("falling-blocks");
const loaded = find("#loaded");

function load(fixture: Fixture, check: Check): void {
  const setup = setupOf(fixture, check);
  game.load({ version: 1, setup });
  game.resume();
  loaded.replaceChildren(...links([fixture.name]), `: ${check.title}. ${adviceFor(check, setup)}`);
  goToGame();
}

function goToGame(): void {
  find("#play").scrollIntoView({ behavior: "instant" });
  game.focus();
}

/** A game that is out of view ignores every timer, so this waits until it is back in play. */
function tryStaleTimer(): void {
  goToGame();
  game.resume();
  const send = (): void => {
    if (game.state.status === "hidden") requestAnimationFrame(send);
    else loaded.textContent = sendStaleTimer(game);
  };
  send();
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

// The chart may have been edited, so the game is to treat it as a learner's own.
game.machine = machine;
game.addEventListener("game-start", ({ detail }) => {
  if (detail.reason === "new") loaded.replaceChildren();
});
showFixtures().catch(reportError);
find("#stale").addEventListener("click", tryStaleTimer);
dockBeside(find("falling-blocks-inspector"), game);
find("#pieces").replaceChildren(...LETTERS.map(pieceRow));
