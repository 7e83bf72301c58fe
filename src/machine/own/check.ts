// The one place that knows a chart's mistakes, as far as they show before it is played.
import { initialContext } from "../context.ts";
import type { GameMachine } from "../game-time.ts";
import { codeFaults } from "./check-code.ts";
import { shapeFaults } from "./check-shape.ts";
import { targetFaults } from "./check-targets.ts";
import { statesIn } from "./config.ts";
import type { Fault } from "./faults.ts";

const NEEDS_CONTEXT = "A chart needs our context: context: ({ input }) => initialContext(input).";

const NO_MACHINE =
  "machine must be an XState machine, from chartSetup.createMachine() or machine.provide().";

export function isMachine(given: unknown): given is GameMachine {
  const { config, transition } = (given ?? {}) as Partial<GameMachine>;
  return !!config && typeof transition === "function";
}

/** It must be a function, or a game would ignore its setup. */
function givesOurContext(context: unknown): boolean {
  if (typeof context !== "function") return false;
  try {
    const given = context({ input: {} });
    return Object.keys(initialContext()).every((key) => given?.[key] !== undefined);
  } catch {
    // It may need a real setup. If it throws with one too, that is reported at the game's start.
    return true;
  }
}

/** The faults that a config shows by itself, even if XState can make no machine of it. */
export function configFaults(config: unknown): readonly Fault[] {
  const root = { value: config, path: [] };
  return [...statesIn(root).flatMap(shapeFaults), ...targetFaults(root)];
}

/** A machine's faults, each with the keys that lead to it in its config. Empty if it has none. */
export function checkMachine(machine: GameMachine): readonly Fault[] {
  if (!isMachine(machine)) return [{ path: [], message: NO_MACHINE }];
  const { config, implementations } = machine;
  return [
    ...(givesOurContext(config.context) ? [] : [{ path: ["context"], message: NEEDS_CONTEXT }]),
    ...configFaults(config),
    ...statesIn({ value: config, path: [] }).flatMap((state) => codeFaults(state, implementations)),
  ];
}
