// What a TypeScript user writes. test/pages/package.test.ts compiles it against the installed package.
import { FallingBlocks, type Outcome, type State } from "falling-blocks";
import { defaultBot, gameOf, placements, play } from "falling-blocks/bot";
import "falling-blocks/coach";
import { toSvg } from "falling-blocks/diagram";
import { createGame, describe, spawn } from "falling-blocks/engine";
import { fromFumen, toFumen } from "falling-blocks/fumen";
import type { FallingBlocksInspector } from "falling-blocks/inspector";
import type {} from "falling-blocks/jsx";
import de from "falling-blocks/locales/de";
import { run } from "falling-blocks/machine";
import { toStandaloneHtml } from "falling-blocks/standalone";
import * as stately from "falling-blocks/stately";
import { fixtures, manualClock, runFixture } from "falling-blocks/testing";
import { createRef } from "react";

const game: FallingBlocks = document.createElement("falling-blocks");
const inspector: FallingBlocksInspector = document.createElement("falling-blocks-inspector");
const state: State = game.state;
const outcome: Outcome = run(game.recording);
const page: string = toStandaloneHtml(
  { version: 1, setup: fromFumen(toFumen(state)) },
  { "allow-undo": true },
);
const lines: number = describe(spawn(createGame({ rules: "teaching" }))).lines;
export const values = [
  FallingBlocks,
  inspector,
  outcome,
  page,
  lines,
  stately,
  game.actor.getSnapshot().context.now,
];

export const picture: string = toSvg(state);
export const cells = placements(gameOf(state)).map((placement) => placement.cells);
export const verdicts = fixtures.map(async (fixture) => (await runFixture(fixture, game)).status);

game.watch(play(defaultBot, { pieces: 10 }), { speed: 2 });
game.clock = manualClock();
game.strings = de;
document.createElement("falling-blocks-diagram").board = "XXXX..XXXX";
document.createElement("falling-blocks-autoplay").bot = defaultBot;
document.addEventListener("game-over", (event) => event.detail.score.toFixed());
game.level = 3;
game.keys = { hold: "V" };
game.addEventListener("line-clear", (event) => event.detail.count.toFixed());
game.addEventListener("click", (event) => event.clientX);
// @ts-expect-error: there is no such rule set.
game.rules = "classic";
// @ts-expect-error: the state is read only.
game.state = state;
// @ts-expect-error: this event has no such field.
game.addEventListener("level-up", (event) => event.detail.count);

export const elements = [
  <falling-blocks
    ref={createRef<FallingBlocks>()}
    id="game"
    level={2}
    start-paused
    clearDelay={0}
    keys={{ hold: "V" }}
  />,
  <falling-blocks goal={null} ongame-over={(event) => event.detail.score.toFixed()} />,
  <falling-blocks-inspector for="game" ref={createRef<FallingBlocksInspector>()} />,
  <falling-blocks show="board" rows={8} strings={de} />,
  <falling-blocks-diagram board="XXXX..XXXX" rows="4" strings={de} />,
  <falling-blocks-coach for="game" />,
  <falling-blocks-autoplay for="game" bot={defaultBot} />,
  // @ts-expect-error: a bot is a function.
  <falling-blocks-autoplay bot="strong" />,
  // @ts-expect-error: there is no such rule set.
  <falling-blocks rules="classic" />,
  // @ts-expect-error: this event has no such field.
  <falling-blocks onlevel-up={(event) => event.detail.count} />,
];
