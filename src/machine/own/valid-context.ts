// What the driver and the view rely on in a context, once a chart of one's own has changed it.
import { checkedGame } from "../../engine/checked.ts";
import { Refusal } from "../../shared/validation.ts";
import type { Context } from "../context.ts";
import { isObject } from "./config.ts";

const DEADLINES = ["gravityAt", "lockAt", "clearAt"] as const;

function demand(isRight: boolean, field: string, value: unknown, allowed: string): void {
  if (!isRight) throw new Refusal(`context.${field}`, value, allowed);
}

function checkFigure([label, value]: readonly [string, unknown]): void {
  const isShowable = typeof value === "string" || Number.isFinite(value);
  demand(isShowable, `figures.${label}`, value, "a number or a text");
}

const isGame = (value: unknown): boolean =>
  isObject(value) && isObject(value.table) && isObject(value.settings);

const HOW_TO_ASSIGN = "assign({ game: ({ context }) => addScore(context.game, 10) })";

/** XState drops what a plain action returns. Throws if that was plainly meant to take effect. */
export function checkActionResult(result: unknown, { game }: Context): void {
  if (typeof result === "function" && "resolve" in result)
    throw new Error(
      `${result.name}() does nothing inside a function. Make it the action itself, or use enqueueActions.`,
    );
  if (isGame(result) && result !== game)
    throw new Error(`An action's new game is lost unless it is assigned: ${HOW_TO_ASSIGN}.`);
}

/** Throws unless the context is fit to play on with. `now` is the game time that it must have. */
export function checkContext(context: Context, now: number): void {
  const { game, figures, banner } = context;
  checkedGame(game);
  if (isGame(context))
    throw new Error(`An assign must return a new game under the key "game": ${HOW_TO_ASSIGN}.`);
  demand(Number.isFinite(game.score), "game.score", game.score, "a number");
  demand(context.now === now, "now", context.now, "left alone, because the driver keeps the time");
  DEADLINES.forEach((name) => {
    const at = context[name];
    demand(at === null || Number.isFinite(at), name, at, "a game time in ms, or null");
  });
  demand(banner == null || typeof banner === "string", "banner", banner, "a text, or null");
  demand(figures == null || isObject(figures), "figures", figures, "an object, as { Combo: 2 }");
  Object.entries(figures ?? {}).forEach(checkFigure);
}

function isPlainData(value: unknown): value is object {
  return Array.isArray(value) || (isObject(value) && value.constructor === Object);
}

/**
 * Makes a context read only, all the way down. Undo and seeking go back to earlier contexts,
 * so an action that wrote to one would change the past.
 */
export function freeze(data: unknown): void {
  if (!isPlainData(data) || Object.isFrozen(data)) return;
  Object.values(Object.freeze(data)).forEach(freeze);
}
