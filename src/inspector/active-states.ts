// Which states of a chart are active. With parallel regions, several innermost ones are at once.
import type { AnyStateNode, StateValue } from "xstate";
import type { Snapshot } from "../machine/state.ts";
import { hasChildren } from "./chart/graph.ts";

function activeIn(state: AnyStateNode, value: StateValue = {}): AnyStateNode[] {
  const children = typeof value === "string" ? { [value]: {} } : value;
  const inside = Object.entries(children).flatMap(([key, inner]) =>
    activeIn(state.states[key]!, inner),
  );
  return [state, ...inside];
}

/** Every active state in every region, from the outside in. The first is the chart's root. */
export function activeStates({ machine, value }: Snapshot): AnyStateNode[] {
  return activeIn(machine.root, value);
}

/** The innermost active state of each region. */
export function activeLeaves(snapshot: Snapshot): AnyStateNode[] {
  return activeStates(snapshot).filter((state) => !hasChildren(state));
}

/** A state's name, after that of its region if it is in one: "fuse.burning". */
export function nameInRegion(state: AnyStateNode): string {
  let region = state;
  while (region.parent && region.parent.type !== "parallel") region = region.parent;
  return region.parent && region !== state ? `${region.key}.${state.key}` : state.key;
}
