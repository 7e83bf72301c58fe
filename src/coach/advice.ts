// What the coach has to say about a game. There is no DOM here.
import { askBot } from "../bot/choices.ts";
import { defaultBot } from "../bot/default-bot.ts";
import { paced, type TimedMove } from "../bot/pacing.ts";
import { type Placement, waysToPlay } from "../bot/placements.ts";
import type { BotRecording } from "../bot/play.ts";
import { isSolvable, type Plan, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import { type Game, lockedCount, startGame } from "../engine/game.ts";
import { spawn } from "../engine/spawn.ts";

/** Why there is no hint or solution to show. Each is also the name of a text. */
export type Finding = "lost" | "noSolution" | "unknown" | "won" | "over";

/** How many pieces ahead to look in a puzzle that has no limit of its own. */
const HORIZON = 60;

/** Whether the goal needs a search. For any other, to play well is help enough. */
export function hasSolutions(game: Game): boolean {
  const kind = game.settings.goal?.kind;
  return isSolvable(game) || kind === "clear" || kind === "shape";
}

function* planFor(game: Game): Work<Plan> {
  if (isSolvable(game)) return yield* solving(game);
  const settings = { ...game.settings, pieceLimit: lockedCount(game) + HORIZON };
  const plan = yield* solving({ ...game, settings });
  // A win may still lie beyond the horizon.
  return plan.result === "impossible" ? { ...plan, result: "unknown" } : plan;
}

/** Whether the game stands exactly as it began. */
function isAtStart(game: Game): boolean {
  const start = spawn(startGame(game.settings.setup));
  return JSON.stringify(game.active) === JSON.stringify(start.active);
}

/** The placement to make next, from where the piece now is. */
export function* hintFor(given: Game): Work<Placement | Finding> {
  // In a clearing pause the hint is for the piece to come.
  const game = spawn(given);
  if (game.table.result === "goal") return "won";
  if (!game.active) return game.settings.goal ? "lost" : "over";
  if (!hasSolutions(game)) return askBot(defaultBot, game);
  const { result, turns } = yield* planFor(game);
  if (result === "impossible") return isAtStart(game) ? "noSolution" : "lost";
  return turns[0] ?? "unknown";
}

/** The way to make the same placement now that the game has moved on, if there still is one. */
export function sameFrom(game: Game, hint: Placement): Placement | undefined {
  const summary = ({ cells, game: { table } }: Placement): string =>
    `${cells} ${table.held} ${table.supply.dealt}`;
  return waysToPlay(spawn(game)).find((way) => summary(way) === summary(hint));
}

/** A recording that wins this game from its start. */
export function* solutionFor(game: Game): Work<BotRecording | Finding> {
  const setup = { ...game.settings.setup, gravity: "off" } as const;
  const { result, turns } = yield* planFor(startGame(setup));
  if (result !== "solved") return result === "impossible" ? "noSolution" : "unknown";
  const inputs: TimedMove[] = [];
  let until = 0;
  for (const placement of turns) {
    const turn = paced(placement, until);
    inputs.push(...turn.inputs);
    until = turn.end;
  }
  return { version: 1, setup, inputs, until };
}
