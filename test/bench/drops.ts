// What a whole piece costs, and its hard drop alone. A bot steers, so that some drops clear lines.
import { setTimeout as sleep } from "node:timers/promises";
import { ourScript } from "./browser.ts";
import { floorScript } from "./floor.ts";
import { compare, interleaved, median, ROUNDS } from "./measure.ts";
import { pressKeys } from "./playing.ts";
import { rivalScript } from "./rival.ts";
import { checkFollowed, NO_REPEATS, ourBoard, ourTurns, theirBoard, theirTurns } from "./turns.ts";

const PIECES = 24;
/**
 * Long enough for a drop's announcement to end, and for a clear's points to fade, in ms.
 * The next move takes the faded points away. That is counted in real play, and not here.
 */
const EFFECTS = { drop: 550, clear: 1200 };

/** Gravity would add a step to most drops, so it is stopped. Ours is given a minute a row. */
const NO_GRAVITY = "setInterval = () => {};";

function contenders(hasGravity) {
  const prelude = hasGravity ? "" : NO_GRAVITY;
  const gravity = hasGravity ? "" : 'gravity="60000"';
  const ours = (seed, motion) => ({
    script: ourScript,
    html: `<falling-blocks autofocus seed="${seed}" ${NO_REPEATS} ${gravity}></falling-blocks>`,
    motion,
    turns: ourTurns(seed, PIECES),
    readBoard: ourBoard,
  });
  return [
    (seed) => ({ script: "", turns: ourTurns(seed, PIECES) }),
    (seed) => ours(seed, "reduce"),
    (seed) => ours(seed, "no-preference"),
    (chance) => ({
      script: `${prelude} Math.random = () => ${chance}; ${rivalScript}`,
      turns: theirTurns(chance, PIECES),
      readBoard: theirBoard,
    }),
    (seed) => ({ script: prelude + floorScript, turns: ourTurns(seed, PIECES) }),
  ];
}

async function measureDrops({ page, cpuMs }, { turns }) {
  const costs = { drop: [], clear: [] };
  await sleep(500);
  for (const { keys, clears } of turns) {
    const kind = clears ? "clear" : "drop";
    for (const key of keys) await page.keyboard.press(key);
    await sleep(keys.length > 0 ? 260 : 0);
    costs[kind].push(
      await cpuMs(() => page.keyboard.press("Space").then(() => sleep(EFFECTS[kind]))),
    );
  }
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

/** With some seeds, react-tetris's bot never clears a line. */
function newSeed() {
  const seed = Math.random();
  return theirTurns(seed, PIECES).some(({ clears }) => clears) ? seed : newSeed();
}

/** Measures each contender. Returns what prints a figure of theirs, less the empty page's. */
async function measureAll(visit, measure, { hasGravity }) {
  const rounds = Math.ceil(ROUNDS / 3);
  // In a round, our game has the same pieces with effects and without.
  const seeds = Array.from({ length: rounds }, newSeed);
  const [empty, ...others] = await interleaved(
    contenders(hasGravity),
    (contender, round) => {
      const contents = contender(seeds[round]);
      return visit(contents, async (tools) => {
        const figures = await measure(tools, contents);
        await checkFollowed(tools.page, contents);
        return figures;
      });
    },
    rounds,
  );
  return (title, name) => {
    const [reduced, withEffects, ...rest] = others.map((figures) => figures[name] - empty[name]);
    compare(`${title}, with reduced motion`, reduced, ...rest);
    compare("The same with effects on", withEffects, ...rest);
  };
}

export async function benchRealPlay({ visit }) {
  const print = await measureAll(visit, measureRealPlay, { hasGravity: true });
  print("A piece of real play, main-thread ms", "piece");
}

export async function benchDrops({ visit }) {
  const print = await measureAll(visit, measureDrops, { hasGravity: false });
  print("A hard drop, to the end of its effects, main-thread ms", "drop");
  print("One that clears a line", "clear");
}
