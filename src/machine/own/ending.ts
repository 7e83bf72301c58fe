// A game that has a result is over, even if its chart has no transition for that.
import type { AnyActorScope, AnyStateNode } from "xstate";
import { cancelTimers } from "../actions.ts";
import type { GameMachine } from "../game-time.ts";
import { isOver, type Snapshot } from "../state.ts";

const RESULT = { type: "result" };

function gameOverIn(state: AnyStateNode): AnyStateNode | undefined {
  return state.states.gameOver ?? Object.values(state.states).map(gameOverIn).find(Boolean);
}

function nearestActive(state: AnyStateNode, snapshot: Snapshot): AnyStateNode {
  return snapshot._nodes.includes(state) ? state : nearestActive(state.parent!, snapshot);
}

/** Takes a transition to `gameOver` that the chart doesn't list, so that its entry actions run. */
function enter(gameOver: AnyStateNode, snapshot: Snapshot, scope: AnyActorScope): Snapshot {
  const chart: GameMachine = snapshot.machine;
  const source = nearestActive(gameOver, snapshot);
  const transition = { source, target: [gameOver], actions: [], eventType: RESULT.type };
  const getTransitionData: GameMachine["getTransitionData"] = (from, event) =>
    event === RESULT ? [transition as never] : chart.getTransitionData(from, event);
  const machine = Object.create(chart, { getTransitionData: { value: getTransitionData } });
  return { ...chart.transition({ ...snapshot, machine }, RESULT, scope), machine: chart } as never;
}

export function endedIfDecided(snapshot: Snapshot, scope: AnyActorScope): Snapshot {
  if (snapshot.context.game.table.result === null || isOver(snapshot)) return snapshot;
  const gameOver = gameOverIn(snapshot.machine.root);
  const entered = gameOver ? enter(gameOver, snapshot, scope) : snapshot;
  if (isOver(entered)) return entered;
  const context = { ...entered.context, ...cancelTimers() };
  return { ...entered, context, status: "done", output: "gameOver", error: undefined };
}
