// Which commands and previews a game has. The buttons and the spoken help both follow this.
import type { Game, Settings } from "../../engine/game.ts";
import type { Turn } from "../../engine/kicks.ts";
import { LETTERS } from "../../engine/pieces.ts";
import type { Config } from "./config.ts";
import type { Command } from "./keys.ts";

type Test = (settings: Settings, config: Config) => boolean;

/** The letters of the pieces that a game can ever have. */
function lettersOf({ setup: { queue, pieces, held, active }, rules }: Settings): string {
  if (queue === undefined || pieces === undefined) return LETTERS.join("");
  return [queue, active?.type, rules.hold ? held : ""].join("");
}

const always: Test = () => true;

const canHold: Test = (settings) => settings.rules.hold && lettersOf(settings).length > 1;

/** An O never turns, but the teaching rules let a student find that out. */
function canTurn(turn: Turn, settings: Settings): boolean {
  const { turns, name } = settings.rules;
  return turns.includes(turn) && (name === "teaching" || /[^O]/.test(lettersOf(settings)));
}

const IS_AVAILABLE: Readonly<Record<Command, Test>> = {
  left: always,
  right: always,
  down: always,
  rotateCw: (settings) => canTurn("cw", settings),
  rotateCcw: (settings) => canTurn("ccw", settings),
  hardDrop: always,
  hold: canHold,
  pause: always,
  reset: always,
  undo: (_, { allowUndo }) => allowUndo,
  close: always,
  readPiece: always,
  readNext: always,
  readHold: canHold,
  readScore: always,
  readHeights: always,
  readRow: always,
  readNearlyFull: always,
};

/** Whether this game can ever use a command. */
export function isAvailable(command: Command, { settings }: Game, config: Config): boolean {
  return IS_AVAILABLE[command](settings, config);
}

/** How many of the next pieces are shown or read out. */
export function previewCount({ settings: { rules, setup } }: Game, previews: number): number {
  return Math.min(rules.name === "teaching" ? 1 : previews, setup.pieces ?? Infinity);
}
