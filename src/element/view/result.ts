// How a finished game is summed up, on its end card and in speech.
import { type Game, lockedCount } from "../../engine/game.ts";
import type { Context } from "../../machine/context.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";
import type { Lines, Pairs } from "./lines.ts";
import { FIGURE_TEXTS, isRace, neededFigures, paceOf, summaryText } from "./figures.ts";
import { clearText } from "./goals.ts";
import { numberText } from "./numbers.ts";

/** How many pieces were placed, and how many clears there were of each kind that was made. */
export function countsOf(game: Game, strings: Strings, lang: string): Pairs {
  const { clearCounts } = game.table;
  const kinds = Object.keys(clearCounts).sort();
  return [
    [strings.piecesPlaced, numberText(lockedCount(game), lang)],
    ...kinds.map(
      (kind) => [clearText(kind, strings), numberText(clearCounts[kind]!, lang)] as const,
    ),
  ];
}

/** Sums up a finished game. The headline is a race's time, or the score, or else the verdict. */
export function resultLines(
  context: Context,
  verdict: string,
  strings: Strings,
  lang: string,
): Lines {
  const { game } = context;
  const figures = neededFigures(game);
  const pace = paceOf(context, lang);
  const isWonRace = isRace(game) && game.table.result === "goal" && figures.includes("time");
  const score =
    figures.includes("score") && `${strings.score} ${FIGURE_TEXTS.score(context, lang)}`;
  const result = isWonRace ? pace.time : score;
  return {
    headline: result || verdict,
    verdict: result && verdict,
    // Saved games may set this line to "New best". Listing it here fixes its place among the lines.
    record: false,
    detail: isWonRace ? format(strings.rate, pace) : summaryText(context, strings, lang),
    counts: countsOf(game, strings, lang),
  };
}
