// The numbers that the panel shows and the announcer says.
import { describe } from "../../engine/describe.ts";
import { type Game, levelOf, lockedCount, locksLeft } from "../../engine/game.ts";
import type { GoalKind } from "../../engine/goals.ts";
import type { Context } from "../../machine/context.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";
import { isRace } from "../storage/best.ts";
import { clockText, numberText } from "./numbers.ts";

export const FIGURES = ["score", "lines", "level", "time", "pieces", "blocks", "best"] as const;
export type Figure = (typeof FIGURES)[number];

/** What a player follows under each kind of goal, and in a puzzle with that goal. */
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

type Writer = (context: Context, lang: string, best?: number | null) => string;

/** How each figure is written. */
export const FIGURE_TEXTS: Readonly<Record<Figure, Writer>> = {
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
  best({ game }, lang, best) {
    if (typeof best !== "number") return "–";
    return isRace(game) ? clockText(best, lang, 2) : numberText(best, lang);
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

/** How fast a finished game went. A puzzle has no need of speed. */
export function summaryText(context: Context, strings: Strings, lang: string): string {
  return isPuzzle(context.game) ? "" : format(strings.summary, paceOf(context, lang));
}
