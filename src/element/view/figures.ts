// The numbers and verdicts that the panel shows and the announcer says.
import { describe } from "../../engine/describe.ts";
import { type Game, levelOf, lockedCount } from "../../engine/game.ts";
import type { Context } from "../../machine/context.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";

export const FIGURES = ["score", "lines", "level", "time", "pieces", "blocks", "best"] as const;
export type Figures = Readonly<Record<(typeof FIGURES)[number], string | number | null>>;

/** Minutes and seconds, with this many decimals. */
function clockText(ms: number, decimals = 0): string {
  const seconds = ((ms % 60_000) / 1000).toFixed(3).padStart(6, "0");
  return `${Math.floor(ms / 60_000)}:${seconds.slice(0, decimals > 0 ? 3 + decimals : 2)}`;
}

/** Each figure, or null if it has no place in this game. `best` is undefined where nothing is stored. */
export function figuresOf({ game, now }: Context, best: number | null | undefined): Figures {
  const {
    settings: { goal, rules, pieceLimit },
    table,
  } = game;
  const isScored = rules.linesPerLevel !== null;
  const isRace = goal?.kind === "lines";
  const timeLeft =
    goal?.kind === "time" ? clockText((goal.target - Math.floor(now / 1000)) * 1000) : null;
  const bestText = best == null ? "–" : isRace ? clockText(best, 2) : best;
  return {
    score: isScored ? game.score : null,
    lines: isRace ? `${table.lines}/${goal.target}` : table.lines,
    level: isScored ? levelOf(game) : null,
    time: isRace ? clockText(now) : timeLeft,
    pieces: pieceLimit ? `${lockedCount(game)}/${pieceLimit}` : null,
    blocks: goal?.kind === "clear" ? describe(game).occupancy : null,
    best: best !== undefined && (isScored || isRace) ? bestText : null,
  };
}

export function goalText({ settings: { goal } }: Game, strings: Strings): string {
  return goal ? format(strings[`${goal.kind}Goal`], { target: goal.target }) : "";
}

/** How a finished game ended, and how fast it went. */
export function verdictOf(
  { game, now }: Context,
  strings: Strings,
): readonly [title: string, summary: string] {
  const {
    settings: { goal },
    table: { result },
  } = game;
  const won = goal?.kind === "time" ? strings.timeUp : strings.won;
  const lost = result === "out-of-pieces" ? strings.outOfPieces : strings.gameOver;
  const rate = (now && (1000 * lockedCount(game)) / now).toFixed(2);
  const title = result === "goal" ? won : goal ? format(strings.lost, { reason: lost }) : lost;
  return [title, format(strings.summary, { time: clockText(now, 2), rate })];
}
