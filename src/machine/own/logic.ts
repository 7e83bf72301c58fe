// The way in for a machine of one's own: it is checked, and then made ready for a driver.
import type { ActorLogic } from "xstate";
import { Refusal } from "../../shared/validation.ts";
import type { MachineInput } from "../context.ts";
import { type Action, actionsOf, eventFor, type GameEvent, isActionName } from "../events.ts";
import { atTimeOf, type DriverInterface, type GameLogic, type GameMachine } from "../game-time.ts";
import type { Snapshot } from "../state.ts";
import { checkMachine, isMachine } from "./check.ts";
import { MachineError } from "./faults.ts";
import { type OwnSnapshot, start, transition } from "./step.ts";
import { takes, takesByName } from "./waiting.ts";

/** Whether one of a chart's wildcards, such as "cheat.*", takes an event of this name. */
function matchesWildcard({ events }: GameMachine, name: Action): boolean {
  if (typeof name !== "string" || !/^\p{L}/u.test(name) || !isActionName(name)) return false;
  const prefixes = events.filter((type) => type.endsWith("*")).map((type) => type.slice(0, -1));
  return prefixes.some((prefix) => `${name}.`.startsWith(prefix));
}

/**
 * A state that takes no `press`, as in a chart without key repeat, gets the key's one tap.
 * So does one whose "*" would take the `press`, and leave its own `left` with nothing to hear.
 * The tap is what is recorded, so a recording's "+left" always means `press`.
 */
function actionToRecord(action: Action, snapshot: Snapshot, at: number): Action {
  const event = eventFor(action, at);
  const isTap = event.type === "press" && !takesByName(atTimeOf(event, snapshot), event);
  return isTap ? event.key! : action;
}

function createLogic(chart: GameMachine): GameLogic {
  const actions = actionsOf(chart);
  const forDriver: DriverInterface = {
    isOwn: true,
    actions,
    hasAction: (name) => actions.includes(name) || matchesWildcard(chart, name),
    nextTimer: (snapshot: OwnSnapshot) => snapshot.schedule?.next ?? null,
    takes,
    actionToRecord,
  };
  const forActor: Partial<ActorLogic<OwnSnapshot, GameEvent, MachineInput>> = {
    transition,
    getInitialSnapshot: (scope, input) => start(chart, scope, input),
    // A bookmark holds the snapshot itself, so there is nothing to rebuild.
    restoreSnapshot: (snapshot) => snapshot as OwnSnapshot,
  };
  return Object.assign(Object.create(chart), forDriver, forActor);
}

const logics = new WeakMap<GameMachine, GameLogic>();

/** A machine, ready for a driver. Null for none. Throws a `Refusal` if it has any fault. */
export function logicOf(machine: GameMachine): GameLogic;
export function logicOf(machine: unknown): GameLogic | null;
export function logicOf(machine: unknown): GameLogic | null {
  if (machine == null) return null;
  if (!isMachine(machine)) {
    const allowed = "an XState machine: see machine.provide(), chartSetup and initialContext";
    throw new Refusal("machine", machine, allowed);
  }
  if (!logics.has(machine)) {
    const faults = checkMachine(machine);
    if (faults.length > 0) throw new MachineError(faults, machine.config);
    const logic = createLogic(machine);
    logics.set(machine, logic).set(logic, logic);
  }
  return logics.get(machine)!;
}
