// The pieces still to come, as a search sees them: apart from any board.
import { type Game, spawnPose } from "../engine/game.ts";
import { LETTERS } from "../engine/pieces.ts";
import { spawn } from "../engine/spawn.ts";
import { upcoming } from "../engine/supply.ts";
import { afterHold } from "./placements.ts";
import type { Position } from "./positions.ts";

/** One piece that can be played in a turn. */
export interface Offer {
  /** A game with that piece active. */
  readonly game: Game;
  readonly holds: boolean;
  /** Whether the piece is as it spawned. Only the first of a search can have been moved. */
  readonly isFresh: boolean;
  /** The same for two offers whose pieces reach the same places. */
  readonly slot: number;
  readonly next: () => Deal;
}

export interface Deal {
  /** The piece that comes by itself is first. */
  readonly offers: readonly Offer[];
  /** The letters of the pieces in hand and of the next `FORESIGHT`, in order. */
  readonly letters: string;
  /** The positions that have been searched with this deal, and with how much slack. */
  readonly searched: Map<Position, number>;
}

/** How many pieces ahead a deal's `letters` go. */
export const FORESIGHT = 16;

export function offerOf(game: Game, holds: boolean, next: () => Deal): Offer {
  const { type, row, column, orientation } = game.active!;
  const spawned = spawnPose(type, game.settings.topRow, 0);
  const isFresh =
    row === spawned.row && column === spawned.column && orientation === 0 && !game.hasJustTurned;
  return { game, holds, isFresh, slot: isFresh ? LETTERS.indexOf(type) : LETTERS.length, next };
}

/** Makes deals by the engine's own rules. Games whose queues end alike share them. */
export function dealer({ usesHold } = { usesHold: true }): (game: Game) => Deal {
  const known = new Map<string, Deal>();

  function offer(game: Game, holds: boolean): Offer {
    let next: Deal | undefined;
    const afterLock = (): Game => ({
      ...game,
      table: { ...game.table, holdUsed: false },
      active: null,
    });
    return offerOf(game, holds, () => (next ??= dealOf(afterLock())));
  }

  function dealOf(before: Game): Deal {
    const game = spawn(before);
    const { held, supply } = game.table;
    const letters = [held, game.active?.type, ...upcoming(supply, FORESIGHT)].join("");
    const key = `${supply.dealt} ${held} ${letters}`;
    if (!known.has(key)) {
      const starts = [game, usesHold ? afterHold(game) : null];
      const offers = starts.flatMap((start) => (start?.active ? offer(start, start !== game) : []));
      known.set(key, { offers, letters, searched: new Map() });
    }
    return known.get(key)!;
  }

  // On an empty board every piece spawns. The search tests that on its own boards.
  return (game) =>
    dealOf({ ...game, table: { ...game.table, board: game.settings.rules.emptyBoard } });
}
