// Lets XState work out one step of a chart, while nothing that the chart asks for happens yet.
// The step can then be checked, and dropped without a trace if it is refused.
import type { AnyActorScope, ExecutableActionObject, InspectionEvent } from "xstate";
import { checkedGame } from "../../engine/checked.ts";
import type { Context, Delayed } from "../context.ts";
import type { GameEvent } from "../events.ts";
import type { Snapshot } from "../state.ts";
import type { Microstep } from "./blame.ts";
import { ACTOR_ACTIONS, cannotReplay, NO_CHANCE } from "./faults.ts";
import { checkActionResult, freeze } from "./valid-context.ts";

/** A chart that takes more steps than this with no input and no time passing is in a loop. */
const MOST_STEPS_AT_ONCE = 1000;

/** What XState reports of a `raise` or a `cancel`. An `after` is one of each. */
interface Scheduling {
  readonly event: GameEvent;
  readonly id?: string;
  readonly delay?: number;
  readonly sendId?: string;
}

/** The way from XState's steps to its inspectors, which its types leave out. */
interface Inspectable {
  _sendInspectionEvent(inspected: InspectionEvent): void;
}

function refuse(message: string): never {
  throw new Error(message);
}

/** Runs code that must give the same result each time, so it is refused a random number. */
export function withoutChance<Result>(code: () => Result): Result {
  const { random } = Math;
  Math.random = () => refuse(NO_CHANCE);
  try {
    return code();
  } finally {
    Math.random = random;
  }
}

export class Sandbox {
  /** The scope to give XState, in place of the actor's. */
  readonly scope: AnyActorScope;
  /** The events that wait for a delay, with those that the step has added or cancelled. */
  delayed: readonly Delayed[];
  /** How many transitions the chart has taken at this moment, in this step and earlier ones. */
  steps: number;
  /** The last snapshot that the chart reached. It tells where a step failed. */
  reached: Snapshot | undefined;
  /** The transitions that the step has taken so far. They tell whose action failed. */
  readonly microsteps: Microstep[] = [];
  readonly #actorScope: AnyActorScope;
  readonly #effects: (() => void)[] = [];

  constructor(actorScope: AnyActorScope, delayed: readonly Delayed[], steps: number) {
    const { self, system } = actorScope;
    const send = (): never => refuse(cannotReplay("Sending to an actor (`self.send`)"));
    const _sendInspectionEvent = (inspected: InspectionEvent): void => this.#inspect(inspected);
    this.#actorScope = actorScope;
    this.delayed = delayed;
    this.steps = steps;
    this.scope = {
      ...actorScope,
      self: Object.assign(Object.create(self), { send }),
      system: Object.assign(Object.create(system), { _sendInspectionEvent }),
      defer: (effect) => this.#effects.push(() => actorScope.defer(effect)),
      actionExecutor: (action) => this.#take(action),
    };
  }

  /** Does what the step asked for, in order: its plain actions, its `emit`s and its reports. */
  commit(): void {
    for (const effect of this.#effects) effect();
  }

  /** XState reports each transition here, which makes it the place to notice an endless loop. */
  #inspect(inspected: InspectionEvent): void {
    const { self } = this.#actorScope;
    const system = this.#actorScope.system as unknown as Inspectable;
    this.#effects.push(() => system._sendInspectionEvent({ ...inspected, actorRef: self }));
    if (inspected.type !== "@xstate.microstep") return;
    this.reached = inspected.snapshot as Snapshot;
    this.microsteps.push({ transitions: inspected._transitions ?? [], snapshot: this.reached });
    // Asked here, before the next guard fails on a lost game with a message of no use.
    checkedGame(this.reached.context.game);
    if (++this.steps > MOST_STEPS_AT_ONCE)
      refuse("The chart loops: one transition leads to another, and it never rests.");
  }

  #take(action: ExecutableActionObject): void {
    const { type, info, params, exec } = action;
    // `checkMachine` can't see into `enqueueActions`, so these two are asked again here.
    if (Object.hasOwn(ACTOR_ACTIONS, type)) refuse(ACTOR_ACTIONS[type]!);
    if (!exec) refuse(`There is no action named "${type}".`);
    if (type === "xstate.raise") return this.#raise(params as unknown as Scheduling, info.context);
    if (type === "xstate.cancel") return this.#cancel(params as unknown as Scheduling);
    const { reached } = this;
    this.#effects.push(() => {
      this.reached = reached;
      // Without `exec`, the actor only tells its inspectors.
      this.#actorScope.actionExecutor({ ...action, exec: undefined });
      freeze(info.context);
      checkActionResult(exec(info, params), info.context as Context);
    });
  }

  /** A delay becomes a deadline in game time, where XState would set a real timeout. */
  #raise({ event, id, delay }: Scheduling, context: unknown): void {
    // XState itself has already queued an event with no delay.
    if (delay === undefined && !id?.startsWith("xstate.after.")) return;
    if (!Number.isFinite(delay))
      refuse(`The delay of "${event.type}" is ${String(delay)}, but must be a number of ms.`);
    const { now, gameId } = context as Context;
    const at = now + Math.max(0, Math.ceil(delay!));
    this.delayed = [...this.delayed, { id, timer: { ...event, at, gameId } }];
  }

  #cancel({ sendId }: Scheduling): void {
    this.delayed = this.delayed.filter(({ id }) => id !== sendId);
  }
}
