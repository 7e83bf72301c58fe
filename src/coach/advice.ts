// What the coach has to say about a game. There is no DOM here.
import { askBot } from "../bot/choices.ts";
import { defaultBot } from "../bot/default-bot.ts";
import { paced, type TimedMove } from "../bot/pacing.ts";
import { easiestWays, type Placement } from "../bot/placements.ts";
import type { BotRecording } from "../bot/play.ts";
import { isSolvable, type Plan, solving } from "../bot/search.ts";
import type { Work } from "../bot/work.ts";
import { type Game, lockedCount, startGame } from "../engine/game.ts";
import { spawn } from "../engine/spawn.ts";
import { following, type Steps } from "../fumen/building.ts";

/** Why there is no hint or solution to show. Each is also the name of a text. */
export type Finding = "lost" | "noSolution" | "unknown" | "won" | "over";

/** A solution is there to be learnt, so it takes this many times as long as a bot's game. */
const SLOWNESS = 4;

/** A race to more lines than this is no puzzle. To play well is help enough there. */
const MOST_LINES = 10;

export function hasSolutions(game: Game): boolean {
  const { goal } = game.settings;
  return isSolvable(game) || (goal?.kind === "lines" && goal.target <= MOST_LINES);
}

/** Keeps to a win that it already knows for as long as it can, so hints and solution agree. */
export class Adviser {
  /** The author's win, then each that was found, with the number of locks that come before it. */
  readonly #wins: { readonly after: number; readonly steps: Steps }[];

  constructor(authorsSteps: Steps = []) {
    this.#wins = [{ after: 0, steps: authorsSteps }];
  }

  /** The placement to make next, from where the piece now is. */
  *hint(given: Game): Work<Placement | Finding> {
    // In a clearing pause the hint is for the piece to come.
    const game = spawn(given);
    if (game.table.result === "goal") return "won";
    if (!game.active) return hasSolutions(game) ? "lost" : "over";
    if (!hasSolutions(game)) return askBot(defaultBot, game);
    const { result, turns } = yield* this.#plan(game);
    if (result !== "impossible") return turns[0] ?? "unknown";
    return (yield* this.solution(game)) === "noSolution" ? "noSolution" : "lost";
  }

  /** A recording that wins this game from its start. */
  *solution(game: Game): Work<BotRecording | Finding> {
    const setup = { ...game.settings.setup, gravity: "off" } as const;
    const { result, turns } = yield* this.#plan(startGame(setup));
    if (result !== "solved") return result === "impossible" ? "noSolution" : "unknown";
    const inputs: TimedMove[] = [];
    let time = 0;
    for (const placement of turns) {
      const turn = paced(placement, time);
      for (const [at, move] of turn.inputs) inputs.push([at * SLOWNESS, move]);
      time = turn.end;
    }
    return { version: 1, setup, inputs, until: time * SLOWNESS };
  }

  *#plan(game: Game): Work<Plan> {
    const locks = lockedCount(game);
    for (const { after, steps } of this.#wins) {
      if (after > locks) continue;
      const turns = yield* following(game, steps.slice(locks - after), easiestWays);
      if (turns.at(-1)?.game.table.result === "goal") return { result: "solved", turns };
    }
    const plan = yield* solving(game);
    if (plan.result === "solved") this.#wins.push({ after: locks, steps: plan.turns });
    return plan;
  }
}

/** The way to make the same placement now that the piece has moved, if there still is one. */
export function sameFrom(game: Game, hint: Placement): Placement | undefined {
  const summary = ({ cells, game: { table } }: Placement): string =>
    `${cells} ${table.held} ${table.supply.dealt} ${table.result}`;
  return easiestWays(spawn(game)).find((way) => summary(way) === summary(hint));
}
