import { createGame, type Game, levelOf } from "../engine/game.ts";
import { Refusal } from "../shared/validation.ts";
import type { BotState } from "./choices.ts";

function isState(state: BotState): boolean {
  return [state?.board, state?.above, state?.next].every(Array.isArray);
}

/**
 * An engine game for a state. It has only the pieces that the state shows, and no goal, because
 * a state names none.
 */
export function gameOf(state: BotState & { readonly seed?: string }): Game {
  if (!isState(state)) throw new Refusal("state", state, "a game's state, such as element.state");
  const { rules, seed, above, board, active, next, held, holdUsed, score, lines, result } = state;
  const game = createGame({
    rules,
    seed,
    board: [...above, ...board],
    active: active
      ? {
          type: active.type,
          row: active.row,
          column: active.column,
          orientation: active.orientation,
        }
      : undefined,
    held: held ?? undefined,
    // With both a queue and a limit there are no bags. The limit leaves room for every piece.
    queue: next.join(""),
    pieces: next.length + 2,
  });
  const spawned = active?.id ?? 0;
  const table = { ...game.table, holdUsed, lines, spawned, result };
  // A setup names the level at 0 lines.
  const level = state.level - levelOf({ ...game, table }) + 1;
  return {
    settings: { ...game.settings, setup: { ...game.settings.setup, level } },
    table,
    active: game.active && { ...game.active, id: spawned },
    hasJustTurned: false,
    score,
  };
}
