// The pieces still to come, as a search sees them: apart from any board.
import { type Game, spawnPose } from "../engine/game.ts";
import { spawn } from "../engine/spawn.ts";
import { upcoming } from "../engine/supply.ts";
import type { Search } from "./explore.ts";
import { afterHold } from "./placements.ts";
import type { Position } from "./positions.ts";

/** One piece that can be played in a turn. */
export interface Offer {
  /** A game with that piece active. */
  readonly game: Game;
  readonly holds: boolean;
  /** Whether the piece is as it spawned. Only the first of a search can have been moved. */
  readonly isFresh: boolean;
  readonly next: () => Deal;
}

export interface Deal {
  /** The piece that comes by itself is first. */
  readonly offers: readonly Offer[];
  /** The letters of the pieces in hand and of the next `FORESIGHT`, in order. */
  readonly letters: string;
  /** Each position that has been met with this deal, and the last search that did. */
  readonly met: Map<Position, Search>;
}

/** How many pieces ahead a deal's `letters` go. */
const FORESIGHT = 16;

/** Whether so many Ts might be played in so many turns. Hold brings one more piece within reach. */
export function hasTs({ letters }: Deal, count: number, turns: number): boolean {
  if (count === 0 || turns > FORESIGHT) return true;
  return [...letters.slice(0, turns + 1)].filter((letter) => letter === "T").length >= count;
}

function isFresh({ active, settings, hasJustTurned }: Game): boolean {
  const { type, row, column, orientation } = active!;
  const spawned = spawnPose(type, settings.topRow, 0);
  return row === spawned.row && column === spawned.column && orientation === 0 && !hasJustTurned;
}

/** Makes deals by the engine's own rules. Games whose queues end alike share them. */
export function dealer({ usesHold } = { usesHold: true }): (game: Game) => Deal {
  const known = new Map<string, Deal>();

  function offerOf(game: Game, holds: boolean): Offer {
    let deal: Deal | undefined;
    const next = (): Deal =>
      (deal ??= dealOf({ ...game, table: { ...game.table, holdUsed: false }, active: null }));
    return { game, holds, isFresh: isFresh(game), next };
  }

  function dealOf(before: Game): Deal {
    const game = spawn(before);
    const { held, supply } = game.table;
    const letters = [held, game.active?.type, ...upcoming(supply, FORESIGHT)].join("");
    const key = `${supply.dealt} ${held} ${letters}`;
    if (!known.has(key)) {
      const games = [game, usesHold ? afterHold(game) : null];
      const offers = games.flatMap((each) => (each?.active ? offerOf(each, each !== game) : []));
      known.set(key, { offers, letters, met: new Map() });
    }
    return known.get(key)!;
  }

  // On an empty board every piece spawns. The search tests that on its own boards.
  return (game) =>
    dealOf({ ...game, table: { ...game.table, board: game.settings.rules.emptyBoard } });
}
