// The figures: the numbers that the panel shows and the announcer says, such as the score.
import { describe } from "../../engine/describe.ts";
import { type Game, levelOf, lockedCount, locksLeft } from "../../engine/game.ts";
import type { GoalKind } from "../../engine/goals.ts";
import type { Context } from "../../machine/context.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";
import { clockText, numberText } from "./numbers.ts";

/** The figures that follow from the game alone. */
export const GAME_FIGURES = ["score", "lines", "level", "time", "pieces", "blocks"] as const;
export type GameFigure = (typeof GAME_FIGURES)[number];

/** The figures that `show` can name. A feature supplies the value of `best`. */
export const FIGURES = [...GAME_FIGURES, "best"] as const;
export type Figure = (typeof FIGURES)[number];

/** The figures that matter under each kind of goal. `puzzle` applies if the pieces are limited. */
const NEEDED: Readonly<
  Record<GoalKind | "clears" | "none", { game: Figure[]; puzzle?: Figure[] }>
> = {
  none: { game: ["score", "lines", "level", "pieces", "best"] },
  lines: { game: ["lines", "time", "best"], puzzle: ["lines", "pieces"] },
  time: { game: ["score", "lines", "time", "pieces", "best"] },
  clear: { game: ["blocks"], puzzle: ["pieces"] },
  shape: { game: ["pieces"] },
  clears: { game: ["lines"], puzzle: ["pieces"] },
};

/** Whether the aim is the least time, and not the highest score. */
export function isRace({ settings }: Game): boolean {
  return settings.goal?.kind === "lines";
}

/** Whether a figure means anything in this game. */
export function hasFigure(game: Game, name: Figure): boolean {
  const { rules, pieceLimit } = game.settings;
  const isScored = rules.linesPerLevel !== null;
  if (name === "score" || name === "level") return isScored;
  if (name === "best") return isScored || isRace(game);
  return name !== "pieces" || pieceLimit !== null;
}

/** The figures that a game shows unless the page asks for others. */
export function neededFigures(game: Game): Figure[] {
  const { goal, setup, pieceLimit } = game.settings;
  const needed = NEEDED[goal?.kind ?? (setup.clears ? "clears" : "none")];
  const names = pieceLimit === null ? needed.game : (needed.puzzle ?? needed.game);
  return names.filter((name) => hasFigure(game, name));
}

type Writer = (context: Context, lang: string) => string;

/** How each figure is written. */
export const FIGURE_TEXTS: Readonly<Record<GameFigure, Writer>> = {
  score: ({ game }, lang) => numberText(game.score, lang),
  level: ({ game }, lang) => numberText(levelOf(game), lang),
  pieces: ({ game }, lang) => numberText(locksLeft(game), lang),
  blocks: ({ game }, lang) => numberText(describe(game).occupancy, lang),
  lines({ game: { table, settings } }, lang) {
    const { goal } = settings;
    const counts = goal?.kind === "lines" ? [table.lines, goal.target] : [table.lines];
    return counts.map((count) => numberText(count, lang)).join("/");
  },
  time({ game, now }, lang) {
    const { goal } = game.settings;
    if (goal?.kind !== "time") return clockText(now, lang, isRace(game) ? 1 : 0);
    return clockText((goal.target - Math.floor(now / 1000)) * 1000, lang);
  },
};

/** The time that a finished game took, and its pieces a second. */
export function paceOf({ game, now }: Context, lang: string): { time: string; rate: string } {
  const rate = now && (1000 * lockedCount(game)) / now;
  return { time: clockText(now, lang, 2), rate: numberText(rate, lang, 2) };
}

/** Whether a game is to be won with a limited number of pieces. */
export function isPuzzle({ settings: { setup, pieceLimit } }: Game): boolean {
  return pieceLimit !== null && (setup.goal ?? setup.clears) !== undefined;
}

/** How fast a finished game went. Empty for a puzzle, where speed doesn't matter. */
export function summaryText(context: Context, strings: Strings, lang: string): string {
  return isPuzzle(context.game) ? "" : format(strings.summary, paceOf(context, lang));
}
