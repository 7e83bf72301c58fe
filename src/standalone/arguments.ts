// Checks of this entry's arguments. Each throws a `Refusal` that names the one that is wrong.
import type { FallingBlocks } from "../element/index.ts";
import { Refusal } from "../shared/validation.ts";

export function checkGame(game: FallingBlocks): void {
  if (!game?.keys || !game.pause)
    throw new Refusal("game", game, "a <falling-blocks> that is defined");
}

export function checkText(name: string, text: unknown, allowed: string): void {
  if (typeof text !== "string") throw new Refusal(name, text, allowed);
}

export function checkFileName(name: unknown): void {
  checkText("name", name, "a file's name");
}
