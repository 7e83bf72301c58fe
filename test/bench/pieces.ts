// Pieces a CPU second. Each piece gets 0 to 3 turns, up to 5 single shifts either way and a hard drop; a top-out starts a new game.
import { createGame, hardDrop, lock, rotate, shift, spawn } from "../../dist/lib/engine.js";
import { run } from "../../dist/lib/machine.js";
import { compare, cpuSeconds, interleaved } from "./measure.ts";
import { rivalEngine } from "./rival.ts";

const randomBelow = (limit) => Math.floor(Math.random() * limit);
const randomPlay = (pieces) =>
  Array.from({ length: pieces }, () => ({ turns: randomBelow(4), shifts: randomBelow(11) - 5 }));

/** Calls `onTopOut` with the number of the piece that ended each game. */
function playOurs(play, onTopOut) {
  let game = spawn(createGame({ seed: 0 }));
  play.forEach(({ turns, shifts }, index) => {
    for (let turn = 0; turn < turns; turn++) game = rotate(game, "cw");
    for (let step = 0; step < Math.abs(shifts); step++) game = shift(game, Math.sign(shifts));
    game = spawn(lock(hardDrop(game)));
    if (game.active) return;
    onTopOut?.(index);
    game = spawn(createGame({ seed: index + 1 }));
  });
}

function playTheirs(play) {
  const { init, update } = rivalEngine;
  let game = init();
  for (const { turns, shifts } of play) {
    for (let turn = 0; turn < turns; turn++) game = update(game, "FLIP_CLOCKWISE");
    for (let step = 0; step < Math.abs(shifts); step++)
      game = update(game, shifts < 0 ? "MOVE_LEFT" : "MOVE_RIGHT");
    game = update(game, "HARD_DROP");
    if (game.state === "LOST") game = init();
  }
}

/** The same play as one recording for each game. */
function recordingsOf(play) {
  const starts = [0];
  playOurs(play, (index) => starts.push(index + 1));
  const actionsOf = ({ turns, shifts }) => [
    ...Array(turns).fill("rotateCw"),
    ...Array(Math.abs(shifts)).fill(shifts < 0 ? "left" : "right"),
    "hardDrop",
  ];
  return starts.map((start, game) => ({
    version: 1,
    setup: { seed: start, clearDelay: 0 },
    inputs: play
      .slice(start, starts[game + 1])
      .flatMap(actionsOf)
      .map((action, time) => [time, action]),
  }));
}

export async function benchPieces() {
  const contenders = [
    { pieces: 500_000, prepare: (play) => () => playOurs(play) },
    { pieces: 25_000, prepare: (play) => () => playTheirs(play) },
    {
      pieces: 25_000,
      prepare:
        (play, recordings = recordingsOf(play)) =>
        () =>
          recordings.forEach((recording) => run(recording)),
    },
  ];
  const [engine, rival, replay] = await interleaved(contenders, ({ pieces, prepare }) => ({
    rate: pieces / cpuSeconds(prepare(randomPlay(pieces))),
  }));
  compare("Engine, pieces a CPU second", engine.rate, rival.rate);
  compare("`run()`, pieces a CPU second", replay.rate, rival.rate);
}
