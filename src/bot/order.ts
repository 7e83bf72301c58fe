// Turning a coloured picture into pieces to deal: the solver's search, with any piece to come next.
import { type Game, type Lock, spawnPose, startGame } from "../engine/game.ts";
import { LETTERS } from "../engine/pieces.ts";
import { isFull } from "../engine/row.ts";
import type { Aim } from "./aim.ts";
import type { Deal } from "./deals.ts";
import { explore, type Play } from "./explore.ts";
import { pictureAim } from "./picture.ts";
import { Positions } from "./positions.ts";
import { placementsOf } from "./search.ts";

/** How many looks to spend on finding an order. */
const LIMIT = 100_000;
/** How many more on finding a better one. With no row to clear, none is better. */
const PATIENCE = 20_000;

/** What an author most likely meant: T-spins, the more rows at once the better, then four rows. */
function merit(before: number, rows: number, spin: boolean): number {
  return before + (spin ? 10 * rows * rows : Number(rows >= 4));
}

/** The locks that build a game's target from its board, or null if none are found. */
export function buildingOrder(game: Game): readonly Lock[] | null {
  const aim: Aim = { ...pictureAim(game, [0]), tally: merit, spinsLeft: () => 0 };
  const offers = LETTERS.map((type) => ({
    game: { ...game, active: spawnPose(type, game.settings.topRow, 0) },
    holds: false,
    isFresh: true,
    next: () => anyPiece,
  }));
  const anyPiece: Deal = { offers, letters: "", met: new Map() };
  const positions = new Positions(aim);
  const meritOf = (win: Play[]): number => win.at(-1)!.step.to.tally;
  let limit = LIMIT;
  let best: Play[] | null = null;
  for (const win of aim.counts[0] ? explore(positions, anyPiece, aim.counts[0]) : []) {
    if (win && !best) limit = positions.looks + (game.table.target!.some(isFull) ? PATIENCE : 0);
    if (win && (!best || meritOf(win) > meritOf(best))) best = win;
    if (positions.looks > limit) break;
  }
  if (!best) return null;
  const queue = best.map(({ offer }) => offer.game.active!.type).join("");
  const turns = placementsOf(startGame({ ...game.settings.setup, queue }), best);
  return turns.map((turn) => turn.game.table.lastLock!);
}
