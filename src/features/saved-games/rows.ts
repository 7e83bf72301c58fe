// What the list says about each game.
import type { Config } from "../../element/config/config.ts";
import { shortSetup } from "../../element/config/options.ts";
import type { Strings } from "../../element/config/strings.ts";
import { clockText, numberText } from "../../element/view/numbers.ts";
import { format } from "../../shared/text.ts";
import type { Entry } from "./list.ts";
import { hasSamePace, isRaceSetup, measureOf, recordHolders } from "./ranking.ts";
import type { SavedGame } from "./saved-game.ts";

export interface Row {
  readonly entry: Entry;
  readonly headline: string;
  /** The label that marks a best game. */
  readonly badge: string | false;
  readonly details: string;
  readonly date: string;
}

/** A race's time, or its lines if it wasn't won. Otherwise the score, or without one the pieces. */
function headlineOf(game: SavedGame, strings: Strings, lang: string): string {
  const { setup } = game;
  const isRace = isRaceSetup(setup);
  if (isRace && measureOf(setup, game) !== null) return clockText(game.elapsed, lang, 2);
  if (isRace) return `${strings.lines} ${numberText(game.lines, lang)}`;
  if (game.score === 0) return `${strings.piecesPlaced} ${numberText(game.pieces, lang)}`;
  return `${strings.score} ${numberText(game.score, lang)}`;
}

/** One row for each game of a whole list. */
export function rowsOf(entries: readonly Entry[], { strings, page }: Config, lang: string): Row[] {
  // The seconds tell apart games that were played in the same minute.
  const dateFormat = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "medium" });
  const records = recordHolders(entries.map(({ game }) => game));

  function badgeOf(game: SavedGame): string | false {
    const { setup } = game;
    const isUnwonRace = isRaceSetup(setup) && game.result !== "goal";
    if (!records.includes(game) || isUnwonRace) return false;
    const isOwnPace = !hasSamePace(shortSetup(setup), page.setup);
    return isOwnPace ? strings.ownPaceBest : strings.best;
  }

  return entries.map((entry) => {
    const { game } = entry;
    const date = dateFormat.format(game.playedAt);
    return {
      entry,
      headline: headlineOf(game, strings, lang),
      badge: badgeOf(game),
      details: format(strings.listedGame, {
        score: numberText(game.score, lang),
        lines: numberText(game.lines, lang),
        pieces: numberText(game.pieces, lang),
        time: clockText(game.elapsed, lang),
        date,
      }),
      date: game.result ? format(strings.finishedGame, { game: date }) : date,
    };
  });
}
