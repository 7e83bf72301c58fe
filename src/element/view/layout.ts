// Which parts a game shows. The style sheet gives each of them a place.
import { VISIBLE_ROWS } from "../../engine/board.ts";
import { createGame, type Game } from "../../engine/game.ts";
import { canHold, nextPieces, spawn } from "../../engine/spawn.ts";
import type { Config } from "../config/config.ts";
import { previewCount } from "../config/offers.ts";
import { type Part, PARTS } from "../config/show.ts";
import { FIGURES, hasFigure, neededFigures } from "./figures.ts";

/** A board of this many rows or fewer is too short to have a column of boxes beside it. */
const SHORT_BOARD = 12;

/** What stays in place for a whole game. */
export interface Layout {
  readonly parts: readonly Part[];
  readonly rows: number;
  readonly previews: number;
  /** Classes that tell the style sheet which regions need room. */
  readonly classes: string;
}

/** The parts in each region. Narrow games use the first three, and wide ones the last two. */
const REGIONS: Readonly<Record<string, readonly Part[]>> = {
  head: ["status", "bar"],
  panel: ["goal", "hold", "next", ...FIGURES, "rules"],
  foot: ["pad"],
  left: ["status", "goal", "hold", ...FIGURES, "rules", "pad"],
  right: ["bar", "next", "pad"],
};

/** What `show` lists, or else what the game needs, less whatever would always be empty. */
export function layoutOf(game: Game, config: Config): Layout {
  const { setup, rules, goal, topRow } = game.settings;
  const opening = spawn(createGame(setup));
  const previews = Math.min(previewCount(game, config.previews), nextPieces(opening).length);
  const canFill: Partial<Record<Part, boolean>> = {
    ...Object.fromEntries(FIGURES.map((name) => [name, hasFigure(game, name)])),
    goal: goal !== null,
    hold: canHold(opening),
    next: previews > 0,
    best: config.storageKey !== null && hasFigure(game, "best"),
    rules: rules.name === "teaching",
  };
  const needed = ["status", "goal", "hold", "next", ...neededFigures(game), "rules", "bar", "pad"];
  const wanted = config.show?.split(" ") ?? needed;
  const parts = PARTS.filter((name) => wanted.includes(name) && canFill[name] !== false);

  const rows = VISIBLE_ROWS - topRow;
  const regions = Object.keys(REGIONS)
    .filter((region) => REGIONS[region]!.some((name) => parts.includes(name)))
    .map((region) => `has-${region}`);
  const classes = [...regions, rules.name, rows > SHORT_BOARD ? "tall" : "short"].join(" ");
  return { parts, rows, previews, classes };
}
