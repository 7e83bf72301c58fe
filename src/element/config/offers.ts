// What a game lets its player do and know. The buttons, the keys and the spoken help all ask.
import type { Game } from "../../engine/game.ts";
import type { Config } from "./config.ts";

/** Whether this game has a use for a command or a button. */
export function isOffered(
  name: string,
  { settings: { rules } }: Game,
  { allowUndo }: Config,
): boolean {
  if (name === "rotateCcw") return rules.turns.includes("ccw");
  if (name === "hold" || name === "readHold") return rules.hold;
  return name !== "undo" || allowUndo;
}

/** How many next pieces the player may know. */
export function previewCount({ settings: { rules, setup } }: Game, previews: number): number {
  return Math.min(rules.hold ? previews : 1, setup.pieces ?? Infinity);
}
