// The keys that a bot would press in each game, and the check that a game did what they meant.
import { defaultBot, play } from "../../dist/lib/bot.js";
import { run } from "../../dist/lib/machine.js";
import { ACTION_KEYS } from "../support/keys.ts";
import { rivalEngine } from "./rival.ts";

const KEYS = {
  ...ACTION_KEYS,
  FLIP_CLOCKWISE: "ArrowUp",
  MOVE_LEFT: "ArrowLeft",
  MOVE_RIGHT: "ArrowRight",
};

/** Each turn's keys before its hard drop, whether that clears a line, and the board after it. */
export function ourTurns(seed, pieces) {
  const recording = play(defaultBot, { seed, pieces: pieces + 5 });
  const turns = [];
  let [keys, linesBefore] = [[], 0];
  recording.inputs.forEach(([, action], index) => {
    if (action !== "hardDrop") return keys.push(KEYS[action]);
    const { lines, board } = run({ ...recording, inputs: recording.inputs.slice(0, index + 1) });
    turns.push({ keys, clears: lines > linesBefore, board });
    [keys, linesBefore] = [[], lines];
  });
  return turns.slice(0, pieces);
}

/** Lower is better: each block counts by its height, and each covered gap a lot. */
function untidiness({ matrix }) {
  const costOf = (cell, row, column) =>
    cell ? matrix.length - row : matrix[row - 1]?.[column] ? 20 : 0;
  const costs = matrix.flatMap((cells, row) => cells.map((cell, at) => costOf(cell, row, at)));
  return costs.reduce((sum, cost) => sum + cost);
}

/** The same for react-tetris, whose pieces are known once `Math.random` always gives `chance`. */
export function theirTurns(chance, pieces) {
  const { init, update } = rivalEngine;
  const { random } = Math;
  Math.random = () => chance;
  const ways = Array.from({ length: 44 }, (_, way) => [
    ...Array(way % 4).fill("FLIP_CLOCKWISE"),
    ...Array(Math.abs((way >> 2) - 5)).fill(way < 20 ? "MOVE_LEFT" : "MOVE_RIGHT"),
  ]);
  let game = init();
  const turns = Array.from({ length: pieces }, () => {
    const tried = ways.map((way) => ({ way, after: [...way, "HARD_DROP"].reduce(update, game) }));
    const [{ way, after }] = tried.sort((a, b) => untidiness(a.after) - untidiness(b.after));
    const clears = after.lines > game.lines;
    game = after;
    const board = game.matrix.map((cells) => cells.map((cell) => cell ?? ".").join(""));
    return { keys: way.map((action) => KEYS[action]), clears, board };
  });
  Math.random = random;
  return turns;
}

/** The bench holds each key for a moment, and the bot means one step by it. So nothing may repeat. */
export const NO_REPEATS = 'das="5000" sdr="5000"';

/** These run in the page, and give its board as rows of letters. */
export const ourBoard = () => document.querySelector("falling-blocks").state.board;
export const theirBoard = () =>
  [...document.querySelectorAll(".game-board tr")].map(({ cells }) =>
    [...cells].map(({ className }) => className.match(/piece-(.)\b/)?.[1] ?? ".").join(""),
  );

/** react-tetris draws its new piece in these top rows of its board, so they aren't compared. */
const SPAWN_ROWS = 5;

/** Throws unless the page has the board that the bot's last turn should have left. */
export async function checkFollowed(page, { turns, readBoard }) {
  if (!readBoard) return;
  const [expected, actual] = [turns.at(-1).board, await page.evaluate(readBoard)].map((board) =>
    board.slice(SPAWN_ROWS).join("\n").toUpperCase(),
  );
  if (actual !== expected)
    throw new Error(`The game didn't follow its bot. Expected:\n${expected}\nGot:\n${actual}`);
}
