import * as v from "valibot";
import type { WatchOptions } from "../../element/members.ts";
import { fields, parseOrThrow } from "../../shared/validation.ts";

const isSpeed = (speed: unknown): boolean =>
  typeof speed === "number" && speed >= 0.01 && speed <= 1000;
const flag = v.nullish(v.boolean("true or false"), false);

const optionsSchema = fields({
  speed: v.nullish(v.custom<number>(isSpeed, "a number from 0.01 to 1000"), 1),
  loop: flag,
  controls: flag,
  atEnd: flag,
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
