// A model of a person who races over 40 lines by keyboard: uneven times to the ms, keys that are
// held or tapped, soft drops, and moves that are taken back. The placements are the default bot's.
import { costOf } from "../../src/bot/default-bot.ts";
import { waysToPlay } from "../../src/bot/placements.ts";
import { cellsOf } from "../../src/engine/pieces.ts";
import { randomAt } from "../../src/engine/random.ts";
import { Playthrough } from "../../src/machine/playthrough.ts";

/** `think` and `gap` are typical ms. The others are chances for each piece. */
export const PEOPLE = {
  expert: { think: 200, gap: 70, holdsKey: 1, wastes: 0.15, softDrops: 0.05 },
  regular: { think: 600, gap: 150, holdsKey: 0.6, wastes: 0.4, softDrops: 0.25 },
  beginner: { think: 1100, gap: 220, holdsKey: 0.2, wastes: 0.7, softDrops: 0.6 },
};

const costOfWay = ({ game: { table } }) =>
  costOf(cellsOf(table.lastLock.piece), table.board, table.lines);

/** The recording of one person's race. The same arguments give the same recording. */
export function raceOf({ think, gap, holdsKey, wastes, softDrops }, seed = 1) {
  const setup = { seed: `race${seed}`, goal: "lines:40" };
  const play = new Playthrough(setup);
  const inputs = [];
  let draws = 0;
  const random = () => randomAt(seed, draws++) / 2 ** 32;
  /** People's times are about log-normal. */
  const about = (ms, spread = 1) =>
    Math.round(ms * Math.exp(spread * (random() + random() + random() - 1.5)));
  const game = () => play.snapshot.context.game;

  function act(ms, action) {
    inputs.push([play.time + ms, action]);
    while (play.step(inputs, play.time));
  }

  function press(key, ms = Math.min(about(85, 0.5), 160)) {
    act(about(gap), `+${key}`);
    act(ms, `-${key}`);
  }

  function wasteMoves() {
    if (random() < 0.4) for (let turn = 0; turn < 4; turn++) act(about(gap), "rotateCw");
    else for (const key of random() < 0.5 ? ["left", "right"] : ["right", "left"]) press(key);
  }

  while (!game().table.result) {
    const thought = play.time + about(think);
    while (play.step(inputs, thought));
    play.wait(thought);
    while (!game().active && play.step(inputs, Infinity));
    while (random() < wastes) wasteMoves();
    const ways = waysToPlay(game()).filter(({ actions }) => !actions.includes("down"));
    if (ways.length === 0) continue;
    const { actions, cells } = ways.reduce((a, b) => (costOfWay(b) < costOfWay(a) ? b : a));
    const shifts = actions.filter((action) => action === "left" || action === "right");
    const isToWall = cells.some(([, column]) => column === 0 || column === 9);
    const holds = isToWall && shifts.length > 2 && random() < holdsKey;
    for (const action of actions.slice(0, -1)) {
      if (!shifts.includes(action)) act(about(gap), action);
      else if (!holds) press(action);
    }
    if (holds) press(shifts[0], 300 + about(80));
    if (random() < softDrops) press("down", about(200, 0.5));
    act(about(gap), "hardDrop");
  }
  return { version: 1, setup, inputs: inputs.slice(0, play.read), until: play.time };
}
