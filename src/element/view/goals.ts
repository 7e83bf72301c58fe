// A game's goal, its clears and its verdict, in words.
import { CLEARS, makesClear } from "../../engine/clears.ts";
import { type Game, type Lock, nextClear, startGame } from "../../engine/game.ts";
import { cellsToFill } from "../../engine/target.ts";
import { format } from "../../shared/text.ts";
import type { Strings } from "../config/strings.ts";
import { numberText } from "./numbers.ts";

/** What a clear is called, by the name that a setup has for it. "mini" is any mini T-spin. */
export function clearText(name: string, strings: Strings): string {
  if (name === "mini") return format(strings.mini, { clear: strings.tSpin });
  return strings[`clear_${name}` as keyof Strings]!;
}

/** What a T-spin or a four-row clear is called. Any other lock gives "". */
export function featText(lock: Lock, strings: Strings): string {
  if (!lock.spin && lock.rows.length < 4) return "";
  const kind = CLEARS.findLast((each) => makesClear(lock.rows.length, lock.spin, each));
  const clear = kind ? clearText(kind.name, strings) : strings.tSpin;
  return lock.mini ? format(strings.mini, { clear }) : clear;
}

/** The clears to make, with each run of one kind named once. */
function clearsText(clears: string, strings: Strings): string {
  const runs = clears.match(/(\w+)( \1)*/g)!.map((run) => {
    const { 0: name, length: count } = run.split(" ");
    const clear = clearText(name!, strings);
    return count > 1 ? format(strings.repeatedClear, { clear, count }) : clear;
  });
  return format(strings.clearsGoal, { clears: runs.join(strings.thenClear) });
}

/** What it takes to win, or "" in a free game. */
export function goalText(
  { settings: { goal, setup } }: Game,
  strings: Strings,
  lang: string,
): string {
  const clears = setup.clears ? clearsText(setup.clears, strings) : "";
  if (!goal) return clears;
  const lacksOutline = goal.kind === "shape" && cellsToFill(startGame(setup)).length === 0;
  if (lacksOutline) return clears || strings.rowsGoal;
  const aim = format(strings[`${goal.kind}Goal`], { target: numberText(goal.target, lang) });
  return clears ? format(strings.bothGoals, { aim, clears }) : aim;
}

/** Why a game that wasn't won is over. */
export function lossText(game: Game, strings: Strings): string {
  const { result } = game.table;
  if (result === "out-of-pieces") return strings.outOfPieces;
  if (result !== "wrong-clear") return strings.gameOver;
  const needed = nextClear(game);
  if (!needed) return strings.extraClear;
  return format(strings.wrongClear, { clear: clearText(needed.name, strings) });
}

/** How the player's game ended. */
export function verdictText(game: Game, strings: Strings): string {
  const { goal, clears } = game.settings;
  const { result } = game.table;
  if (result === "goal") return goal?.kind === "time" ? strings.timeUp : strings.won;
  const reason = lossText(game, strings);
  const hasLost = result !== null && (goal !== null || clears.length > 0);
  return hasLost ? format(strings.lost, { reason }) : reason;
}
