// Turning a coloured picture into pieces to deal: the solver's search, with any piece to come next.
import { type Game, type Lock, startGame } from "../engine/game.ts";
import { LETTERS } from "../engine/pieces.ts";
import { isFull } from "../engine/row.ts";
import type { Aim } from "./aim.ts";
import { type Deal, offerOf } from "./deals.ts";
import { type Play, Search, type Strategy } from "./explore.ts";
import { ANY_EFFORT, Memory } from "./memory.ts";
import { pictureAim } from "./picture.ts";
import { placementsOf } from "./search.ts";

/** How many looks to spend on finding an order. */
const LIMIT = 300_000;
/** How many more on finding a better one. With no row to clear, none is better. */
const PATIENCE = 60_000;

/**
 * Only the shape of the gaps decides which piece is tried first, so tuning the hints changes no
 * order. The order must stay the same: a guide describes it, and a best is stored under it.
 */
const BY_SHAPE: Strategy = { tuckCost: 0, holdCost: 0, alwaysInRounds: true };

/** What an author most likely meant: T-spins, the more rows at once the better, then four rows. */
function merit(before: number, rows: number, spin: boolean): number {
  return before + (spin ? 10 * rows * rows : Number(rows >= 4));
}

/** The locks that build a game's target from its board, or null if none are found. */
export function buildingOrder(game: Game): readonly Lock[] | null {
  const aim: Aim = { ...pictureAim(game, [0]), tally: merit, spinsLeft: () => 0 };
  const pieces = aim.counts[0];
  if (!pieces) return null;
  const offers = LETTERS.map((type) => offerOf(game, type, false, () => anyPiece));
  const anyPiece: Deal = { id: 0, offers, ts: 0 };
  const memory = new Memory(game, aim);
  const { positions } = memory;
  const search = new Search(memory, anyPiece, pieces, ANY_EFFORT, BY_SHAPE);
  function meritOf(win: Play[]): number {
    const { from, step } = win.at(-1)!;
    return positions.tallyOf(positions.after(from, step));
  }

  let best = search.run(LIMIT);
  if (!Array.isArray(best)) return null;
  const end = positions.looks + (game.table.target!.some(isFull) ? PATIENCE : 0);
  for (;;) {
    const win = search.run(end - positions.looks);
    if (!Array.isArray(win)) break;
    if (meritOf(win) > meritOf(best)) best = win;
  }
  const queue = best.map(({ offer }) => offer.piece.type).join("");
  const turns = placementsOf(startGame({ ...game.settings.setup, queue }), positions, best);
  return turns.map((turn) => turn.game.table.lastLock!);
}
