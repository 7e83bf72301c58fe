// What a whole piece costs, and its hard drop alone. A bot steers, so that some drops clear lines.
import { setTimeout as sleep } from "node:timers/promises";
import { defaultBot, play } from "../../dist/lib/bot.js";
import { run } from "../../dist/lib/machine.js";
import { ACTION_KEYS } from "../support/keys.ts";
import { ourScript } from "./browser.ts";
import { floorScript } from "./floor.ts";
import { compare, interleaved, median, ROUNDS } from "./measure.ts";
import { pressKeys } from "./playing.ts";
import { rivalEngine, rivalScript } from "./rival.ts";

const PIECES = 24;
/** Long enough for a flash, a clearing pause and an announcement to end, in ms. */
const EFFECTS = 550;

const KEYS = {
  ...ACTION_KEYS,
  FLIP_CLOCKWISE: "ArrowUp",
  MOVE_LEFT: "ArrowLeft",
  MOVE_RIGHT: "ArrowRight",
};

/** Each turn's keys before its hard drop, and whether that clears a line. */
function ourTurns(seed) {
  const recording = play(defaultBot, { seed, pieces: PIECES + 5 });
  const turns = [];
  let [keys, linesBefore] = [[], 0];
  recording.inputs.forEach(([, action], index) => {
    if (action !== "hardDrop") return keys.push(KEYS[action]);
    const { lines } = run({ ...recording, inputs: recording.inputs.slice(0, index + 1) });
    turns.push({ keys, clears: lines > linesBefore });
    [keys, linesBefore] = [[], lines];
  });
  return turns.slice(0, PIECES);
}

/** Lower is better: each block counts by its height, and each covered gap a lot. */
function untidiness({ matrix }) {
  const costOf = (cell, row, column) =>
    cell ? matrix.length - row : matrix[row - 1]?.[column] ? 20 : 0;
  const costs = matrix.flatMap((cells, row) => cells.map((cell, at) => costOf(cell, row, at)));
  return costs.reduce((sum, cost) => sum + cost);
}

/** The same for react-tetris, whose pieces are known once `Math.random` always gives `chance`. */
function theirTurns(chance) {
  const { init, update } = rivalEngine;
  const { random } = Math;
  Math.random = () => chance;
  const ways = Array.from({ length: 44 }, (_, way) => [
    ...Array(way % 4).fill("FLIP_CLOCKWISE"),
    ...Array(Math.abs((way >> 2) - 5)).fill(way < 20 ? "MOVE_LEFT" : "MOVE_RIGHT"),
  ]);
  let game = init();
  const turns = Array.from({ length: PIECES }, () => {
    const tried = ways.map((way) => ({ way, after: [...way, "HARD_DROP"].reduce(update, game) }));
    const [{ way, after }] = tried.sort((a, b) => untidiness(a.after) - untidiness(b.after));
    const clears = after.lines > game.lines;
    game = after;
    return { keys: way.map((action) => KEYS[action]), clears };
  });
  Math.random = random;
  return turns;
}

/** A new piece restarts our gravity. The others' would add a step to most drops, so it is stopped. */
const NO_GRAVITY = "setInterval = () => {};";

const contenders = (prelude) => [
  (seed) => ({ script: "", turns: ourTurns(seed) }),
  (seed) => ({
    script: ourScript,
    html: `<falling-blocks autofocus seed="${seed}"></falling-blocks>`,
    turns: ourTurns(seed),
    lines: 'document.querySelector("falling-blocks").state.lines',
  }),
  (chance) => ({
    script: `${prelude} Math.random = () => ${chance}; ${rivalScript}`,
    turns: theirTurns(chance),
    lines: "Number(document.body.innerText.match(/(\\d+) lines/)[1])",
  }),
  (seed) => ({ script: prelude + floorScript, turns: ourTurns(seed) }),
];

async function measureDrops({ page, cpuMs }, { turns, lines }) {
  const costs = { drop: [], clear: [] };
  await sleep(500);
  for (const { keys, clears } of turns) {
    for (const key of keys) await page.keyboard.press(key);
    await sleep(keys.length > 0 ? 260 : 0);
    const cost = await cpuMs(() => page.keyboard.press("Space").then(() => sleep(EFFECTS)));
    costs[clears ? "clear" : "drop"].push(cost);
  }
  if (lines && (await page.evaluate(lines)) < costs.clear.length)
    throw new Error("The game didn't follow its bot.");
  return { drop: median(costs.drop), clear: median(costs.clear) };
}

/** The bots need different numbers of keys, so each piece is counted with this many. */
const KEYS_A_PIECE = 3;

/** Plays at a person's pace, with gravity on. Line clears count as often as they come. */
async function measureRealPlay({ page, cpuMs }, { turns }) {
  let [keyMs, dropMs] = [0, 0];
  await sleep(500);
  for (const { keys } of turns) {
    keyMs += await cpuMs(() => pressKeys(page, keys));
    dropMs += await cpuMs(() => pressKeys(page, ["Space"]).then(() => sleep(300)));
  }
  const keyCount = turns.flatMap(({ keys }) => keys).length;
  return { piece: (KEYS_A_PIECE * keyMs) / keyCount + dropMs / turns.length };
}

/** Each contender's figures, less the empty page's. */
async function netOf(visit, prelude, measure, rounds) {
  const [empty, ...others] = await interleaved(
    contenders(prelude),
    (contender) => {
      const contents = contender(Math.random());
      return visit(contents, (tools) => measure(tools, contents));
    },
    rounds,
  );
  return (name) => others.map((figures) => figures[name] - empty[name]);
}

export async function benchRealPlay({ visit }) {
  const net = await netOf(visit, "", measureRealPlay, Math.ceil(ROUNDS / 3));
  compare("A piece of real play, main-thread ms", ...net("piece"));
}

export async function benchDrops({ visit }) {
  const net = await netOf(visit, NO_GRAVITY, measureDrops, Math.ceil(ROUNDS / 3));
  compare("A hard drop, to the end of its effects, main-thread ms", ...net("drop"));
  compare("One that clears a line", ...net("clear"));
}
