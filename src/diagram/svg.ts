// A picture as the text of an SVG file.
import type { WrittenBoard } from "../engine/board-reader.ts";
import type { Description } from "../engine/describe.ts";
import { createGame } from "../engine/game.ts";
import { hardDrop } from "../engine/moves.ts";
import { cleanSetup, type Setup } from "../engine/setup.ts";
import { checkIsData } from "../fumen/argument.ts";
import { drawn } from "../fumen/field.ts";
import type { Attributes } from "../shared/dom.ts";
import { parseOrThrow, wholeNumber } from "../shared/validation.ts";
import { type Content, contentOf, pageNamed } from "./content.ts";
import { draw } from "./drawing.ts";
import { layerOf, MAX_ROWS } from "./picture.ts";
import { ENGLISH } from "./strings.ts";
import { captionOf, describePicture } from "./words.ts";

/** The element's attributes, any of which may be added to a setup or a state. */
interface DiagramFields extends Pick<Setup, "rows" | "target"> {
  readonly fumen?: string;
  readonly page?: number | "last";
  readonly mirror?: boolean;
  readonly outline?: WrittenBoard;
}

function contentOfSetup(given: Setup & DiagramFields, hasGhost: boolean): Content {
  const { fumen, mirror, outline, rows, ...setup } = given;
  const { board, target, active } = cleanSetup(setup);
  // A first piece without a row is at the top, which a short board lowers.
  const game = active && createGame({ board, active, rows: active.row == null ? rows : undefined });
  const piece = game ? layerOf(drawn(game.active!)) : [];
  const ghost = game && hasGhost ? layerOf(drawn(hardDrop(game).active!)) : [];
  return contentOf({ board, target, fumen, mirror, outline, rows }, { piece, ghost });
}

function contentOfState(state: Description & DiagramFields): Content {
  const { above, board, active, ghost, rows, target, mirror, outline } = state;
  const { type, orientation, row, column } = active ?? {};
  const pose = type && { type, orientation, row, column };
  const setup = { board: [...above, ...board], active: pose, target, mirror, outline };
  const content = contentOfSetup(setup, Boolean(ghost));
  // In play, a turn can lift a piece above a short board. The game doesn't draw that either.
  const height = parseOrThrow(wholeNumber(1, MAX_ROWS), rows ?? content.height, "rows");
  return { ...content, height };
}

function tag(name: string, attributes: Attributes, content: string = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** The picture of a setup, a state or a fumen, as an SVG file that needs nothing else. Throws a `Refusal`. */
export function toSvg(setupOrState: (Setup | Description) & DiagramFields): string {
  checkIsData(setupOrState, "setupOrState");
  const { page, ...given } = setupOrState;
  const content = "occupancy" in given ? contentOfState(given) : contentOfSetup(given, false);
  const picture = content.pictureOn(pageNamed(page, content));
  const { frame, paths } = draw(picture, content);
  // A remark is the author's own text, and isn't part of the picture.
  const words = [describePicture(picture, ENGLISH), captionOf({ ...picture, remark: "" }, ENGLISH)];
  const description = tag("desc", {}, words.join(" ").trim());
  const lines = [description, ...paths.map((path) => tag("path", path))];
  const name = ENGLISH["diagram.name"];
  const root = { xmlns: "http://www.w3.org/2000/svg", ...frame, "aria-label": name };
  return `${tag("svg", root, `\n${lines.join("\n")}\n`)}\n`;
}
