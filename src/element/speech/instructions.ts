import { COLUMNS } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { format } from "../../shared/text.ts";
import type { Config } from "../config/config.ts";
import { type Command, labelsOf } from "../config/keys.ts";
import { isOffered } from "../config/offers.ts";
import { firstColumn } from "./speech.ts";

/** The board's description: the aim, and every key that this game answers to. */
export function instructionsFor(game: Game, config: Config): string {
  const { keys, strings } = config;
  const first = firstColumn(game);
  const help = (Object.keys(keys) as Command[])
    .filter((command) => keys[command].length > 0 && isOffered(command, game, config))
    .map((command) => `${strings[command]}: ${labelsOf(keys[command], strings).join(", ")}.`);
  return [format(strings.instructions, { first, last: first + COLUMNS - 1 }), ...help].join(" ");
}
