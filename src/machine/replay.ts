export type { GameActor } from "./state.ts";
