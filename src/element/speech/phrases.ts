// The sentences that announcements and readouts share.
import { VISIBLE_ROWS } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { landingOf } from "../../engine/moves.ts";
import { shapeOf } from "../../engine/pieces.ts";
import { columnNumber } from "../../shared/numbering.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";
import type { Scene } from "../scene.ts";
import { FIGURE_TEXTS, neededFigures } from "../view/figures.ts";

/** Joins the parts that aren't empty, and ends each with a full stop if it has none. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.replace(/[^\p{STerm}]$/u, "$&.") : [])).join(" ");
}

/** Rows count up from the floor, as heights do, but the teaching board prints 0 at the top. */
export function rowNumber(game: Game, rowsBelow: number): number {
  return game.settings.rules.name === "teaching" ? VISIBLE_ROWS - 1 - rowsBelow : rowsBelow + 1;
}

/** The piece's columns, and how many rows will lie under it when it lands. */
export function placeText(game: Game, strings: Strings): string {
  const landing = landingOf(game)!;
  const { left, right, bottom } = shapeOf(landing);
  return format(left === right ? strings.column : strings.place, {
    first: columnNumber(game.settings.rules.name, landing.column + left),
    last: columnNumber(game.settings.rules.name, landing.column + right),
    height: VISIBLE_ROWS - 1 - landing.row - bottom,
  });
}

/** The piece, the way it faces and its place. An I is only flat or upright. Empty if there is no piece. */
export function pieceText(game: Game, strings: Strings): string {
  if (!game.active) return "";
  const { type, orientation } = game.active;
  const textForI = orientation % 2 ? strings.uprightPiece : strings.flatPiece;
  const facing = strings.facings.split(",")[orientation];
  const piece = format(type === "I" ? textForI : strings.piece, { type, facing });
  return sentences(piece, placeText(game, strings));
}

/** The figures of the game on the board, such as "Score 36. Lines 0." The best is left out. */
export function figuresText({ shown: { context }, config, figures }: Scene, lang: string): string {
  const names = neededFigures(context.game).filter((name) => name !== "best");
  return sentences(
    ...names.map((name) => `${config.strings[name]} ${FIGURE_TEXTS[name](context, lang)}`),
    ...figures.map(({ name, label, text }) => name !== "best" && `${label} ${text(lang)}`),
  );
}
