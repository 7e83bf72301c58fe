import * as v from "valibot";
import { fields, parseOrThrow } from "../shared/validation.ts";

export interface WatchOptions {
  /** 2 is twice as fast. */
  readonly speed?: number;
  readonly loop?: boolean;
  /** Lets the viewer pause, step and seek, and stays on the end. */
  readonly controls?: boolean;
  /** What the board calls it, in place of "Replay". */
  readonly label?: string;
}

const isSpeed = (speed: unknown): boolean =>
  typeof speed === "number" && speed >= 0.01 && speed <= 1000;
const flag = v.nullish(v.boolean("true or false"), false);

const optionsSchema = fields({
  speed: v.nullish(v.custom<number>(isSpeed, "a number from 0.01 to 1000"), 1),
  loop: flag,
  controls: flag,
  label: v.nullish(
    v.custom<string>((label) => typeof label === "string", "text"),
    null,
  ),
});

export type CleanWatchOptions = Required<Omit<WatchOptions, "label">> & { label: string | null };

/** Fills in the defaults. Throws a `Refusal` for a bad option. */
export function cleanWatchOptions(options: WatchOptions): CleanWatchOptions {
  return parseOrThrow(optionsSchema, options, "options");
}
