// A player for tests and benchmarks. It plays the default bot's placements as a person would: under
// gravity, pressing and releasing keys, and taking breaks.
import { costOf } from "../../src/bot/default-bot.ts";
import { waysToPlay } from "../../src/bot/placements.ts";
import { COLUMNS } from "../../src/engine/board.ts";
import { delayOf, gravityInterval, lockedCount } from "../../src/engine/game.ts";
import { lock } from "../../src/engine/lock.ts";
import { hardDrop } from "../../src/engine/moves.ts";
import { cellsOf } from "../../src/engine/pieces.ts";
import { hashText } from "../../src/engine/random.ts";
import { Playthrough } from "../../src/machine/playthrough.ts";

const gameOf = (replay) => replay.snapshot.context.game;

/** How bad a game's last lock was. */
const badnessOf = ({ table }) => costOf(cellsOf(table.lastLock.piece), table.board, table.lines);

/** The placements that need no tuck, the best first. */
function plainDrops(game) {
  return waysToPlay(game)
    .filter(({ actions }) => !actions.includes("down"))
    .map((way) => ({ ...way, badness: badnessOf(way.game) + (way.actions[0] === "hold" ? 4 : 0) }))
    .sort((a, b) => a.badness - b.badness);
}

/** The keys for a placement, from `start`. One hand turns while the other shifts, and a far wall is reached by holding a key. */
function keysFor({ actions, cells }, game, start, between) {
  const holds = actions[0] === "hold";
  const turns = actions.filter((action) => action.startsWith("rotate"));
  const side = actions.includes("left") ? "left" : "right";
  const steps = actions.filter((action) => action === side).length;
  const isAtWall = cells.some(([, column]) => column === 0 || column === COLUMNS - 1);
  const keys = holds ? [[start, "hold"]] : [];
  let time = start + (holds ? between(40, 80) : 0);
  turns.forEach((turn, index) => keys.push([time + 80 * index, turn]));
  const press = (ms) => {
    time += between(15, 50);
    keys.push([time, `+${side}`], [(time += ms), `-${side}`]);
  };
  const das = delayOf(game, "das");
  if (das !== null && isAtWall && steps > 2)
    press(das + steps * delayOf(game, "arr") + between(0, 40));
  else for (let step = 0; step < steps; step++) press(between(30, 60));
  return keys.sort((a, b) => a[0] - b[0]);
}

/**
 * A recording of at least `ms` of play, which ends with a piece in the air. The same arguments give the same recording.
 * `setup` is any setup, such as `{ rules: "teaching", seed: "7" }`. A game that ends sooner gives a shorter recording.
 */
export function botRecording(ms, setup = {}) {
  setup = { seed: "0", ...setup };
  const inputs = [];
  let replay = new Playthrough(setup);
  let draws = 0;
  const between = (least, most) =>
    least + ((hashText(`${draws++} ${setup.seed} bot`) >>> 8) % (most - least + 1));

  /** Plays keys from where `replay` is, on a copy of it. */
  function tryKeys(keys) {
    const copy = new Playthrough(setup, replay.position);
    inputs.splice(replay.read, Infinity, ...keys);
    while (copy.step(inputs, replay.time));
    return copy;
  }

  /** Gravity can spoil a placement, so each is tried in real time until one comes out as planned. */
  function steer() {
    const game = gameOf(replay);
    const start =
      replay.time + between(40, 90) + Math.min(gravityInterval(game) ?? 1000, between(100, 400));
    let best = { keys: [], badness: Infinity };
    for (const placement of plainDrops(game)) {
      if (placement.badness >= best.badness) break;
      const keys = keysFor(placement, game, start, between);
      const after = gameOf(tryKeys(keys));
      const badness =
        after.active && lockedCount(after) === lockedCount(game)
          ? badnessOf(lock(hardDrop(after)))
          : Infinity;
      if (badness < best.badness) best = { keys, badness };
    }
    replay = tryKeys(best.keys);
  }

  /** Waits, then acts, unless the piece locks first. */
  function later(ms, action, locks) {
    const time = replay.time + ms;
    while (lockedCount(gameOf(replay)) === locks && replay.step(inputs, time));
    if (lockedCount(gameOf(replay)) === locks) replay = tryKeys([[time, action]]);
  }

  function drop() {
    const locks = lockedCount(gameOf(replay));
    if (between(1, 5) === 1) {
      const time = replay.time + between(20, 60);
      replay = tryKeys([
        [time, "+down"],
        [time + between(60, 250), "-down"],
      ]);
    }
    later(between(60, 900), "hardDrop", locks);
    while (!gameOf(replay).active && replay.step(inputs, Infinity));
  }

  function takeBreak() {
    const [away, back] = between(1, 3) === 1 ? ["hide", "show"] : ["pause", "resume"];
    replay = tryKeys([
      [replay.time + 20, away],
      [replay.time + between(1000, 30_000), back],
    ]);
  }

  while (replay.snapshot.context.now < ms && gameOf(replay).active) {
    if (between(1, 200) === 1) takeBreak();
    steer();
    drop();
  }
  return { version: 1, setup, inputs: inputs.slice(0, replay.read), until: replay.time };
}
