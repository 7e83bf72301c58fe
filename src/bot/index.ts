// The entry `falling-blocks/bot`: search and bots, with no DOM and no XState.
export { type Chances, chances, chancesInSteps } from "./chances.ts";
export type { Bot, BotState, Choice } from "./choices.ts";
export { defaultBot } from "./default-bot.ts";
export { gameOf } from "./game-of.ts";
export { type Placement, placements } from "./placements.ts";
export { type BotRecording, play } from "./play.ts";
export type { Move } from "../engine/moves.ts";
export { type Solution, solve, type SolveOptions } from "./solve.ts";
