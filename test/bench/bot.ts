// The bot entry's figures. `SURVIVAL=1` adds the default bot's long games, which take minutes.
import { chances, defaultBot, placements, play, solve } from "../../dist/lib/bot.js";
import { askBot } from "../../src/bot/choices.ts";
import { createGame, spawn } from "../../dist/lib/engine.js";
import { run } from "../../dist/lib/machine.js";
import { plainPlacements } from "../support/plain-search.ts";
import { cpuSeconds, heading, interleaved, row } from "./measure.ts";

const seeds = (name, count) => Array.from({ length: count }, (_, index) => `${name} ${index}`);

/** Each turn of a game by the default bot. */
function positionsOf(setup) {
  const games = [];
  for (let game = spawn(createGame(setup)); game.active;) {
    games.push(game);
    game = spawn(askBot(defaultBot, game).game);
  }
  return games;
}

async function benchPlacements() {
  const games = positionsOf({ seed: "placements", pieces: 200 });
  const contenders = [
    { list: placements, passes: 40 },
    { list: plainPlacements, passes: 2 },
  ];
  const [ours, plain] = await interleaved(contenders, ({ list, passes }) => {
    let count = 0;
    const seconds = cpuSeconds(() => {
      for (let pass = 0; pass < passes; pass++)
        for (const game of games) count += list(game).length;
    });
    return { rate: count / seconds };
  });
  row("`placements`, placements a CPU second", ours.rate);
  row("A plain search over the engine's steps", plain.rate);
  row("Ratio", ours.rate / plain.rate);
}

/** Prints how many of the setups `solve` wins, and its CPU ms: the mean and the slowest. */
function benchSolve(name, setups) {
  const results = [];
  const times = setups
    .map((setup) => createGame(setup))
    .map((game) => 1000 * cpuSeconds(() => results.push(solve(game).result)));
  const solved = results.filter((result) => result === "solved").length;
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  const figures = `mean ${mean.toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
  row(name, `${solved} of ${setups.length} solved; ${figures}`);
}

/** The shape that the default bot builds: what is left of it, and its picture with the full rows. */
function shapeOf(seed, pieces) {
  const picture = Array.from({ length: 20 }, () => Array(10).fill("."));
  let standing = picture;
  for (const game of positionsOf({ seed, pieces })) {
    const { cells, game: after } = askBot(defaultBot, game);
    const { piece, rows } = after.table.lastLock;
    for (const [row, column] of cells) standing.at(row - 20)[column] = piece.type;
    standing = standing.filter((_, index) => !rows.includes(index + 20 - standing.length));
  }
  return { left: standing, picture };
}

function benchSolver() {
  const box = { board: "XXXX______ ".repeat(4), goal: "clear", pieces: 6 };
  let found;
  const seconds = cpuSeconds(() => (found = chances(box)));
  row(
    "`chances` on `XXXX______`, from cold",
    `${found.wins} of ${found.total}; ${seconds.toFixed(2)} s`,
  );
  benchSolve(
    "One such queue",
    seeds("queue", 1000).map((seed) => ({ ...box, seed })),
  );
  const perfect = seeds("perfect clear", 200).map((seed) => ({ seed, goal: "clear", pieces: 10 }));
  benchSolve("A ten-piece perfect clear", perfect);
  for (const [form, name] of [
    ["picture", "with their full rows"],
    ["left", "without them"],
  ]) {
    const shapes = seeds("shape", 24).map((seed, index) => {
      const pieces = 12 + (index % 4);
      return { seed, pieces, goal: "shape", target: shapeOf(seed, pieces)[form] };
    });
    benchSolve(`Coloured shapes of 12-15 pieces, ${name}`, shapes);
  }
  const board = "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X";
  const { actions } = solve(createGame({ goal: "clear", seed: "c0", board }));
  row(
    "Pieces in the win of an opening with no limit",
    actions.filter((is) => is === "hardDrop").length,
  );
}

function benchDefaultBot() {
  const seconds = cpuSeconds(() => play(defaultBot, { seed: "pace", pieces: 2000 }));
  row("`play(defaultBot)`, pieces a CPU second", 2000 / seconds);
  if (!process.env.SURVIVAL) return;
  const outcomes = seeds("survival", 20).map((seed) =>
    run(play(defaultBot, { seed, goal: "lines:10000" })),
  );
  row(
    "Games of 10,000 lines won, of 20",
    outcomes.filter(({ result }) => result === "goal").length,
  );
}

export async function benchBot() {
  heading("Figure", "Result");
  benchSolver();
  await benchPlacements();
  benchDefaultBot();
}
