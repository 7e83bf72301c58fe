// What a screen reader is told.
import { COLUMNS, VISIBLE_ROWS } from "../../engine/board.ts";
import { type Game, levelOf } from "../../engine/game.ts";
import { landingOf } from "../../engine/moves.ts";
import { shapeOf } from "../../engine/pieces.ts";
import { nextPieces } from "../../engine/spawn.ts";
import type { Context } from "../../machine/context.ts";
import type { Cause } from "../../machine/driver.ts";
import { isPlaying, type Snapshot } from "../../machine/state.ts";
import { FIGURES, figuresOf, verdictOf } from "../view/figures.ts";
import type { Command } from "../config/keys.ts";
import { previewCount } from "../config/offers.ts";
import type { Config } from "../config/config.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";

export type Readout = Extract<Command, `read${string}`>;

/** People count columns from 1, but the teaching board prints its own numbers, from 0. */
export function firstColumn(game: Game): number {
  return game.settings.rules.name === "teaching" ? 0 : 1;
}

/** The piece's columns, and how many rows will lie under it when it lands. */
function placeText(game: Game, strings: Strings): string {
  const landing = landingOf(game)!;
  const { left, right, bottom } = shapeOf(landing);
  const column = firstColumn(game) + landing.column;
  const height = VISIBLE_ROWS - 1 - landing.row - bottom;
  return format(left === right ? strings.column : strings.place, {
    first: column + left,
    last: column + right,
    height,
  });
}

export function pieceText(game: Game, strings: Strings): string {
  if (!game.active) return "";
  const facing = strings.facings.split(",")[game.active.orientation];
  return `${format(strings.piece, { type: game.active.type, facing })} ${placeText(game, strings)}`;
}

function figuresText(context: Context, strings: Strings): string {
  const figures = figuresOf(context, undefined);
  return FIGURES.flatMap((name) =>
    figures[name] === null ? [] : `${strings[name]} ${figures[name]}.`,
  ).join(" ");
}

/** Where the game stands, for a player who has just come to it. */
export function situation(snapshot: Snapshot, strings: Strings): string {
  const { context, value } = snapshot;
  if (value === "gameOver")
    return `${verdictOf(context, strings).join(". ")}. ${figuresText(context, strings)}`;
  return value === "paused"
    ? `${strings.paused}.`
    : isPlaying(snapshot)
      ? pieceText(context.game, strings)
      : "";
}

/** What became of the piece. Gravity alone is never news. */
function moveText(before: Game, game: Game, action: Cause | undefined, strings: Strings): string {
  const [from, to] = [before.active, game.active];
  if (!to) return "";
  if (to.id !== from?.id || to.orientation !== from.orientation) return pieceText(game, strings);
  const isDown = action?.endsWith("down") && action !== "-down";
  if (to.column !== from.column || (isDown && to.row !== from.row)) return placeText(game, strings);
  return action && /^\+?(left|right|down|rotate|hold)/.test(action) ? strings.blocked : "";
}

/** What is worth saying of one change to a game, which may be nothing. */
export function describeChange(
  before: Snapshot,
  after: Snapshot,
  action: Cause | undefined,
  strings: Strings,
): string {
  const [from, to] = [before.context.game, after.context.game];
  const count = to.table.lines - from.table.lines;
  const cleared = count > 0 ? `${format(strings.cleared, { count })} ` : "";
  const level = levelOf(to) > levelOf(from) ? `${strings.level} ${levelOf(to)}. ` : "";
  if (isPlaying(before) && isPlaying(after))
    return cleared + level + moveText(from, to, action, strings);
  return before.value === after.value ? "" : cleared + level + situation(after, strings);
}

/** The answer to one of the keys that read the game out. */
export function readout(
  command: Readout,
  { context }: Snapshot,
  { previews, strings }: Config,
): string {
  const { game } = context;
  const { board, held } = game.table;
  const list = (label: string, items: readonly unknown[]): string =>
    `${label}: ${items.join(", ") || strings.none}.`;
  const heightOf = (column: number): number =>
    board.toReversed().findLastIndex((row) => (row.filled >> column) & 1) + 1;
  if (command === "readPiece") return pieceText(game, strings) || strings.none;
  if (command === "readNext")
    return list(strings.next, nextPieces(game).slice(0, previewCount(game, previews)));
  if (command === "readHold") return list(strings.hold, [held]);
  if (command === "readScore") return figuresText(context, strings);
  return list(
    strings.heights,
    Array.from({ length: COLUMNS }, (_, column) => heightOf(column)),
  );
}
