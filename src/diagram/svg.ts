// A picture as the text of an SVG file.
import type { Description } from "../engine/describe.ts";
import { createGame } from "../engine/game.ts";
import type { Piece } from "../engine/pieces.ts";
import { cleanSetup, type Setup } from "../engine/setup.ts";
import { checkIsData } from "../fumen/argument.ts";
import type { Attributes } from "../shared/dom.ts";
import { draw } from "./drawing.ts";
import { heightOf, type Picture, rowsNeeded } from "./picture.ts";
import { ENGLISH } from "./strings.ts";
import { describePicture } from "./words.ts";

/** A state doesn't have its setup's `rows` and `target`, so they may be added to it. */
type StateToDraw = Description & Pick<Setup, "rows" | "target">;

/** Where a setup's first piece is. One without a row is at the top, which a short board lowers. */
function pieceOf({ board, active, rows }: Setup): Piece | null {
  if (!active) return null;
  return createGame({ board, active, rows: active.row === undefined ? rows : undefined }).active;
}

function pictureOfSetup(setup: Setup): Picture {
  // A picture may have fewer rows than a game, and its target needs no goal.
  const { board = [], target = [] } = cleanSetup({ ...setup, rows: null });
  return { board, target, piece: pieceOf(setup) };
}

function pictureOfState({ above, board, target, active, ghost }: StateToDraw): Picture {
  const stack = { board: [...above, ...board], target };
  if (!active) return pictureOfSetup(stack);
  const { type, orientation, row, column } = active;
  const picture = pictureOfSetup({ ...stack, active: { type, orientation, row, column } });
  return { ...picture, ghost: ghost ?? [] };
}

function tag(name: string, attributes: Attributes, content: string = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** The picture of a setup or a state, as an SVG file that needs nothing else. Throws a `Refusal`. */
export function toSvg(setupOrState: Setup | StateToDraw): string {
  checkIsData(setupOrState, "setupOrState");
  const isState = "occupancy" in setupOrState;
  const picture = isState ? pictureOfState(setupOrState) : pictureOfSetup(setupOrState);
  const { rows } = setupOrState;
  // In play, a turn can lift a piece above a short board. The game doesn't draw that either.
  const height = heightOf(rows, isState && rows ? 1 : rowsNeeded(picture));
  const { frame, paths } = draw(picture, height);
  const lines = [
    tag("desc", {}, describePicture(picture, ENGLISH)),
    ...paths.map((path) => tag("path", path)),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...frame,
    "aria-label": ENGLISH["diagram.name"],
  };
  return `${tag("svg", root, `\n${lines.join("\n")}\n`)}\n`;
}
