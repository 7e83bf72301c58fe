import { createGame, type Game, isChallenge } from "../engine/game.ts";
import { GOALS } from "../engine/goals.ts";
import { type CleanSetup, cleanSetup, type Setup } from "../engine/setup.ts";
import { spawn } from "../engine/spawn.ts";
import { MAX_INPUTS } from "../shared/limits.ts";
import { Refusal } from "../shared/validation.ts";
import { askBot, type Bot, checkedBot } from "./choices.ts";
import { paced, type TimedMove } from "./pacing.ts";
import { finishNow, type Work } from "./work.ts";

/** A recording that a bot made. `run`, `watch` and `load` all take it. */
export interface BotRecording {
  readonly version: 1;
  readonly setup: CleanSetup;
  readonly inputs: readonly TimedMove[];
  readonly until: number;
}

/** `play`, a piece at a time, from the start of a game that has gravity off. */
export function* playing(bot: Bot, start: Game): Work<BotRecording> {
  const { setup, goal } = start.settings;
  let game = spawn(start);
  const deadline = (goal && GOALS[goal.kind].deadline?.(goal.target)) ?? Infinity;
  const inputs: TimedMove[] = [];
  let time = 0;
  while (game.active && time < deadline) {
    const placement = askBot(bot, game);
    const turn = paced(placement, time);
    if (inputs.length + turn.inputs.length > MAX_INPUTS) break;
    inputs.push(...turn.inputs.filter(([at]) => at < deadline));
    time = turn.end;
    game = spawn(placement.game);
    yield;
  }
  return { version: 1, setup, inputs, until: Math.min(time, deadline) };
}

/**
 * A recording of a bot's game, with gravity off and paced for watching. The setup needs `goal` or
 * `pieces`. An error of the bot's own passes through untouched.
 */
export function play(bot: Bot, setup: Setup = {}): BotRecording {
  checkedBot(bot);
  const clean = cleanSetup(setup);
  if (!isChallenge(clean)) {
    throw new Refusal("pieces", undefined, "given, or else a goal: a good bot never tops out");
  }
  return finishNow(playing(bot, createGame({ seed: "0", ...clean, gravity: "off" })));
}
