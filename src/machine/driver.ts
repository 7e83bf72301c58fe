// The driver as the package exports it. It adds what a page that only embeds a game doesn't need:
// checks of its options, machines of one's own, and checkpoints.
import * as v from "valibot";
import { fields, parseOrThrow } from "../shared/validation.ts";
import { type Checkpoint, checkpointOf, positionOf } from "./checkpoint.ts";
import { CoreDriver, type CoreDriverOptions } from "./core-driver.ts";
import type { GameMachine } from "./game-time.ts";
import { logicOf } from "./own/logic.ts";
import type { Recording } from "./recording.ts";
import { liveLogic } from "./step-cache.ts";

export type { Cause } from "./core-driver.ts";

export interface DriverOptions extends Omit<CoreDriverOptions, "logic" | "from"> {
  /** A machine of one's own, in place of ours. */
  readonly machine?: GameMachine | null;
  /** An earlier driver's `checkpoint`. It is ignored unless it is from this recording. */
  readonly checkpoint?: unknown;
}

const anything = v.optional(v.unknown());
const callback = v.nullish(v.custom((given) => typeof given === "function", "a function"));

const optionsSchema = fields({
  machine: anything,
  clock: anything,
  checkpoint: anything,
  opening: v.nullish(v.custom(Array.isArray, "a list of actions")),
  onChange: callback,
  onEmit: callback,
  onError: callback,
  pauseBeforeLock: callback,
} satisfies Record<keyof DriverOptions, unknown>);

/** Plays a game in real time and records it. */
export class Driver extends CoreDriver {
  /** Goes on from the end of a recording, which may be just a setup. Throws for a bad one. */
  constructor(recording: Recording | string, options: DriverOptions = {}) {
    const { machine, checkpoint } = parseOrThrow(optionsSchema, options, "options");
    super(recording, {
      ...options,
      logic: logicOf(machine) ?? liveLogic,
      from: (clean) => positionOf(checkpoint, clean),
    });
  }

  /** Small JSON with which a later driver opens this recording without replaying all of it. */
  get checkpoint(): Checkpoint {
    return checkpointOf(this.tape);
  }
}
