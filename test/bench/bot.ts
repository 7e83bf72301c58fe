// The bot entry's figures. `SURVIVAL=1` adds the default bot's long games, which take minutes.
import { defaultBot, placements, play, solve } from "../../src/bot/index.ts";
import { askBot } from "../../src/bot/choices.ts";
import { createGame, spawn } from "../../src/engine/index.ts";
import { run } from "../../src/machine/index.ts";
import { plainPlacements } from "../support/plain-search.ts";
import { cpuSeconds, heading, interleaved, median, row } from "./measure.ts";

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
  row("Ratio (target: 20)", ours.rate / plain.rate);
}

function benchPerfectClears() {
  const results = [];
  const times = seeds("perfect clear", 200).map((seed) => {
    const game = createGame({ seed, goal: "clear", pieces: 10 });
    return 1000 * cpuSeconds(() => results.push(solve(game).result));
  });
  row("Ten-piece perfect clears solved, of 200", results.filter((is) => is === "solved").length);
  row("Their median, CPU ms", median(times));
  row("Those under 100 ms", times.filter((ms) => ms < 100).length);
  row("The slowest, CPU ms", Math.max(...times));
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
  await benchPlacements();
  benchPerfectClears();
  benchDefaultBot();
}
