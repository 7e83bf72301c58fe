// Which games are removed when a list is too long, or the site's games are too large.
import { recordHolders, sortByResult } from "./ranking.ts";
import { onBoardAt, type SavedGame } from "./saved-game.ts";

/** A list keeps this many latest games, and this many best ones. */
const LIST_LENGTH = 10;
/** How many characters of storage all the games of a site may take. */
export const SITE_LIMIT = 1_000_000;
/** This many of the site's latest games are never removed for their size. */
const SAFE_GAMES = 3;

export const latestFirst = (a: SavedGame, b: SavedGame): number => b.playedAt - a.playedAt;
const isListed = (game: SavedGame): boolean => game.isWorthKeeping;

/** The games of one list that are neither among the ten latest nor among the ten best. */
export function overListLimit(games: readonly SavedGame[]): SavedGame[] {
  const listed = games.filter(isListed);
  const latest = listed.toSorted(latestFirst).slice(0, LIST_LENGTH);
  // The games that hold a best come first, because games with help may have higher scores.
  const best = [...new Set([...recordHolders(listed), ...sortByResult(listed)])];
  // An old game that was picked from the list stays while it is on the board, or is the Last Game.
  const inUse = listed.toSorted((a, b) => onBoardAt(b) - onBoardAt(a)).slice(0, 2);
  const kept = new Set([...latest, ...best.slice(0, LIST_LENGTH), ...inUse]);
  return listed.filter((game) => !kept.has(game));
}

/** The games that must go for all the lists of a site to fit in its limit. */
export function overSiteLimit(
  lists: readonly (readonly SavedGame[])[],
  sizeOf: (game: SavedGame) => number,
): SavedGame[] {
  const all = lists.flat().sort(latestFirst);
  const isFromEarlierRelease = (list: readonly SavedGame[]): boolean =>
    list.every(({ openedAt }) => openedAt === 0);
  // `all[0]` is the game being played. It is safe even while it is too short to be listed.
  const latest = [all[0], ...all.filter(isListed).slice(0, SAFE_GAMES)];
  const safe = new Set([...latest, ...lists.filter(isFromEarlierRelease).flat()]);
  const records = new Set(lists.flatMap((list) => recordHolders(list.filter(isListed))));

  // Removing other games can't make room for one that is over the limit by itself.
  const tooLarge = all.filter((game) => sizeOf(game) > SITE_LIMIT);
  const others = all.filter((game) => !tooLarge.includes(game)).reverse();
  const recordsLast = others.toSorted((a, b) => Number(records.has(a)) - Number(records.has(b)));

  const removed = tooLarge.filter((game) => !safe.has(game));
  let size = others.reduce((sum, game) => sum + sizeOf(game), 0);
  for (const game of recordsLast) {
    if (size <= SITE_LIMIT || safe.has(game)) continue;
    removed.push(game);
    size -= sizeOf(game);
  }
  return removed;
}
