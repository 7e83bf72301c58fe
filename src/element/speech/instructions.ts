import { COLUMNS } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { columnNumber } from "../../shared/numbering.ts";
import { labelsOf } from "../../shared/keys.ts";
import { format } from "../../shared/text.ts";
import type { Config } from "../config/config.ts";
import { COMMANDS } from "../config/keys.ts";
import { isAvailable } from "../config/available.ts";
import { goalText } from "../view/goals.ts";
import { rowNumber, sentences } from "./phrases.ts";

/** The board's description: the aim, and every key that this game answers to. */
export function instructionsFor(game: Game, config: Config, lang: string): string {
  const { keys, strings } = config;
  const numbers = {
    first: columnNumber(game.settings.rules.name, 0),
    last: columnNumber(game.settings.rules.name, COLUMNS - 1),
    floor: rowNumber(game, 0),
  };
  const help = COMMANDS.filter(
    (command) => keys[command].length > 0 && isAvailable(command, game, config),
  ).map((command) => `${strings[command]}: ${labelsOf(keys[command], strings).join(", ")}.`);
  return sentences(goalText(game, strings, lang), format(strings.instructions, numbers), ...help);
}
