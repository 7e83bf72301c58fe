import { printable, Refusal } from "../../shared/validation.ts";
import type { GameEvent } from "../events.ts";

/** The keys that lead to a place in a machine's config. A number is a place in a list. */
export type Path = readonly (string | number)[];

/** A mistake in a chart. */
export interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** A long list would bury the first fault, which is often the cause of the others. */
const FAULTS_IN_MESSAGE = 5;

/** A path as one would write it in code, such as `states.falling.always[1]`. */
export function pathText(path: Path): string {
  const parts = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  return parts.join("").replace(/^\./, "");
}

function faultText({ path, message }: Fault): string {
  return printable(path.length > 0 ? `machine, at ${pathText(path)}: ${message}` : message);
}

/** A machine is refused, or has failed in play. Its `cause` is what the chart's own code threw. */
export class MachineError extends Refusal {
  readonly faults: readonly Fault[];
  /** The config that the faults' paths are in. */
  readonly config: unknown;

  constructor(faults: readonly Fault[], config: unknown, cause?: unknown) {
    super("machine", undefined, "");
    this.message = faults.slice(0, FAULTS_IN_MESSAGE).map(faultText).join("\n");
    this.faults = faults;
    this.config = config;
    this.cause = cause;
  }
}

/** An event as a chart's author knows it: "left" for a press of that key, or "after 1000". */
export function eventInWords({ type, key }: GameEvent): string {
  if (type === "press" && key) return key;
  return type.replace(/^xstate\.after\.([^.]+).*/s, "after $1");
}

const instead = "Use `after` or `raise` for what the game does, and `emit` to tell the page.";

/** What XState can do and a recording can't replay, by the type of its action. */
export const ACTOR_ACTIONS: Readonly<Record<string, string>> = {
  "xstate.spawnChild": cannotReplay("A spawned actor (`spawnChild` or `spawn`)"),
  "xstate.stopChild": cannotReplay("`stopChild`"),
  "xstate.sendTo": cannotReplay("Sending to an actor (`sendTo`, `sendParent` or `forwardTo`)"),
};

export function cannotReplay(what: string): string {
  return `${what} can't be replayed, because a chart must be a pure function. ${instead}`;
}

export const NO_CHANCE =
  "Math.random() would give a replay other numbers. Use random(game, index) from falling-blocks/engine.";
