// Which parts a game shows. The style sheet gives each of them a place.
import { VISIBLE_ROWS } from "../../engine/board.ts";
import { gravityInterval, startGame } from "../../engine/game.ts";
import { nextPieces, spawn } from "../../engine/spawn.ts";
import { COMMANDS } from "../config/keys.ts";
import { isAvailable, previewCount } from "../config/available.ts";
import { type Part, PARTS } from "../config/show.ts";
import type { Scene } from "../scene.ts";
import { FIGURES, GAME_FIGURES, hasFigure, isPuzzle, neededFigures } from "./figures.ts";
import { compact } from "./parts.ts";

/** A board of this many rows or fewer is too short to have a column of boxes beside it. */
const SHORT_BOARD = 12;

/** How many previews and figures a panel has room for at their full size. */
const ROOM_IN_PANEL = 7;

/** What stays in place for a whole game, or for a whole replay. */
export interface Layout {
  readonly parts: readonly Part[];
  /** The labels of the features' figures that are shown. */
  readonly extraLabels: readonly string[];
  /** The commands that this game has. For example, the teaching rules have no Hold. */
  readonly commands: readonly string[];
  readonly rows: number;
  readonly previews: number;
  /** Whether the game has no gravity and no clock, so that the player can take their time. */
  readonly isUntimed: boolean;
  /** Whether there is a use for a Pause button. An untimed puzzle waits by itself. */
  readonly needsPause: boolean;
  /** Classes that tell the style sheet which regions need room. */
  readonly classes: string;
}

/** What a card or a set of controls is made from. */
export interface ViewContext {
  readonly scene: Scene;
  readonly layout: Layout;
  /** The language that numbers and dates are written in. */
  readonly lang: string;
}

const PANEL: readonly Part[] = ["hold", "next", ...FIGURES, "rules"];

/** The parts in each region. Narrow games use the first three, and wide ones the last two. */
const REGIONS: Readonly<Record<string, readonly Part[]>> = {
  head: ["status", "goal", "bar"],
  panel: PANEL,
  foot: ["pad"],
  left: ["status", "goal", "hold", ...FIGURES, "rules", "pad"],
  right: ["bar", "next", "pad"],
};

/** Chooses the parts that `show` lists, or else those the game needs. Empty ones are left out. */
export function layoutOf({ shown, config, screen, figures: extraFigures }: Scene): Layout {
  const { game } = shown.context;
  const { setup, rules, goal, topRow, pieceLimit } = game.settings;
  const opening = spawn(startGame(setup));
  const previews = Math.min(previewCount(game, config.previews), nextPieces(opening).length);
  const commands = COMMANDS.filter((command) => isAvailable(command, game, config));
  const isTeaching = rules.name === "teaching";
  const hasContent: Partial<Record<Part, boolean>> = {
    ...Object.fromEntries(FIGURES.map((name) => [name, hasFigure(game, name)])),
    goal: (setup.goal ?? setup.clears) !== undefined,
    hold: commands.includes("hold"),
    next: previews > 0,
    best: config.storageKey !== null && hasFigure(game, "best"),
    rules: isTeaching,
    bar: !screen?.hasControls,
    pad: !screen?.hasControls,
  };
  // A one-piece puzzle needs no figures: the board shows all that there is to know.
  const figures = isPuzzle(game) && pieceLimit === 1 ? [] : neededFigures(game);
  const needed = ["status", "goal", "hold", "next", ...figures, "rules", "bar", "pad"];
  const wanted = config.show?.split(" ") ?? needed;
  const parts = PARTS.filter((name) => wanted.includes(name) && hasContent[name] !== false);
  // `show` can't name an own machine's figures. They are shown whenever any other figure is.
  const showsFigures = !config.show || FIGURES.some((name) => parts.includes(name));
  const extras = extraFigures.filter(({ name }) =>
    PARTS.includes(name as Part) ? parts.includes(name as Part) : showsFigures,
  );
  const hasAny = (names: readonly Part[]): boolean =>
    names.some((name) => parts.includes(name)) || (names.includes("score") && extras.length > 0);

  const rows = VISIBLE_ROWS - topRow;
  const isUntimed = gravityInterval(game) === null && goal?.kind !== "time" && !hasAny(["time"]);
  const figureCount = GAME_FIGURES.filter((name) => parts.includes(name)).length + extras.length;
  const classes = compact([
    ...Object.entries(REGIONS).map(([region, names]) => hasAny(names) && `has-${region}`),
    previews + figureCount > ROOM_IN_PANEL && "crowded",
    screen?.hasControls && "has-controls",
    rules.name,
    rows > SHORT_BOARD ? "tall" : "short",
    rows > SHORT_BOARD && hasAny(PANEL) ? "beside" : "stacked",
  ]).join(" ");
  const needsPause = isTeaching || !isUntimed || !isPuzzle(game);
  const extraLabels = extras.map(({ label }) => label);
  return { parts, extraLabels, commands, rows, previews, isUntimed, needsPause, classes };
}
