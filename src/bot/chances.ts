// How many of a puzzle's deals can be won.
import { withoutRows } from "../engine/board.ts";
import { createGame, type Game } from "../engine/game.ts";
import { type Letter, LETTERS } from "../engine/pieces.ts";
import { isFull } from "../engine/row.ts";
import type { Setup } from "../engine/setup.ts";
import { targetAfterClear } from "../engine/target.ts";
import { Refusal } from "../shared/validation.ts";
import { attempt } from "./attempts.ts";
import { Dealer } from "./deals.ts";
import { ANY_EFFORT, Memory } from "./memory.ts";
import { aimOf, countsForAnyWin, DEFAULT_LIMIT } from "./search.ts";
import { checkSolvable } from "./solve.ts";
import { finishNow, type Work } from "./work.ts";

export interface Chances {
  readonly wins: number;
  readonly total: number;
}

/**
 * The count starts with the looks of one `solve`, and gains so many with each deal. A puzzle that is
 * too hard runs out within its first few deals, and not after minutes.
 */
const LOOKS_PER_DEAL = 10_000;

/** Every order of so many different pieces that ends with these. */
function* orders(length: number, end: Letter[] = []): Generator<Letter[]> {
  if (end.length === length) return yield end;
  for (const letter of LETTERS) {
    if (!end.includes(letter)) yield* orders(length, [letter, ...end]);
  }
}

/** The game with its ready-made full rows already cleared, as published rates count them. */
function withFullRowsCleared(game: Game): Game {
  const { board, lines } = game.table;
  const table = {
    ...game.table,
    board: withoutRows(board, isFull),
    target: targetAfterClear(game, board),
    lines: lines + board.filter(isFull).length,
  };
  return { ...game, table };
}

function* counting(game: Game, pieces: number): Work<Chances> {
  const aim = aimOf(game);
  const allowed = aim.counts.filter((count) => count <= pieces);
  const counts = countsForAnyWin(aim, allowed).toReversed();
  // All the queues share what is learnt about boards, and about the pieces that they end with.
  const dealer = new Dealer(game);
  let memory = new Memory(game, aim);
  let looksLeft = DEFAULT_LIMIT;

  function* canWin(queue: readonly Letter[], count: number): Work<boolean> {
    const before = memory.positions.looks;
    const looks = Math.min(DEFAULT_LIMIT, looksLeft);
    const win = yield* attempt(memory, dealer.firstDeal(queue, count), count, ANY_EFFORT, looks);
    const spent = memory.positions.looks - before;
    looksLeft -= spent;
    if (win !== "unknown") return win !== "impossible";
    const isCrowdedOut = memory.isFull && spent < before / 2;
    if (!isCrowdedOut) {
      throw new Refusal("pieces", pieces, "fewer: this puzzle has too many ways to try");
    }
    // It was mostly earlier queues that filled the memory, so this one tries again with a new one.
    memory = new Memory(game, aim);
    return yield* canWin(queue, count);
  }

  let total = 0;
  let wins = 0;
  for (const queue of orders(Math.min(pieces + 1, LETTERS.length))) {
    total++;
    looksLeft += LOOKS_PER_DEAL;
    for (const count of counts) {
      if (!(yield* canWin(queue, count))) continue;
      wins++;
      break;
    }
    yield;
  }
  return { wins, total };
}

/** `chances` as a generator, which does a little more of the work at each `next()`. */
export function chancesInSteps(setup: Setup): Work<Chances> {
  const game = createGame(setup);
  const { pieces, queue } = game.settings.setup;
  if (queue !== undefined)
    throw new Refusal("queue", queue, "left out, since every order is tried");
  if (!pieces || pieces > LETTERS.length) throw new Refusal("pieces", pieces, "from 1 to 7");
  return counting(withFullRowsCleared(checkSolvable(game)), pieces);
}

/** How many orders of `pieces` + 1 different pieces, or of all seven, can be won. */
export function chances(setup: Setup): Chances {
  return finishNow(chancesInSteps(setup));
}
