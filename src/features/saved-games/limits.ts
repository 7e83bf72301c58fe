// Which games go when there are too many. A recording that was only looked at always goes first.
import type { Entry } from "./entry.ts";

const LIST_LENGTH = 10;
/** This many of a list's latest games are safe, however short they are. */
const SAFE_GAMES = 3;
/** What all the games of a site may take of its storage, in characters. */
export const SITE_ROOM = 1_000_000;

/** The games that a list has no room for. It is given latest first. */
export function pastListLength(list: readonly Entry[]): Entry[] {
  const candidates = list.slice(SAFE_GAMES).reverse();
  const byLength = candidates.toSorted((a, b) => a.facts.pieces - b.facts.pieces);
  const inOrder = new Set([
    ...candidates.filter(({ facts }) => !facts.isPlayed),
    ...candidates.filter(({ facts }) => facts.result),
    ...byLength,
  ]);
  return [...inOrder].slice(0, Math.max(0, list.length - LIST_LENGTH));
}

/** The games that must go for the rest to fit in `room`. They are given latest first. */
export function pastRoom(
  games: readonly Entry[],
  sizeOf: (game: Entry) => number,
  room: number,
): Entry[] {
  const oldestFirst = games.toReversed();
  const inOrder = new Set([
    // One that can never fit must not take the others with it.
    ...oldestFirst.filter((game) => sizeOf(game) > room || !game.facts.isPlayed),
    ...oldestFirst.filter(({ facts }) => facts.result),
    ...oldestFirst,
  ]);
  let size = games.reduce((sum, game) => sum + sizeOf(game), 0);
  return [...inOrder].filter((game) => {
    const mustGo = size > room;
    size -= sizeOf(game);
    return mustGo;
  });
}
