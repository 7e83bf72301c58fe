// The player's settings, and where they are kept.
import * as v from "valibot";
import type { Keys } from "../element/index.ts";
import { isBindable } from "../element/keys.ts";
import { cleanSetup } from "../engine/setup.ts";
import { parseOrThrow, fields, wholeNumber } from "../shared/validation.ts";

export type Gravity = number | "off" | null;

/** What is missing or null is left as the page has it. */
export interface Settings {
  readonly keys?: Partial<Keys> | null;
  readonly das?: number | null;
  readonly arr?: number | null;
  readonly sdr?: number | null;
  readonly previews?: number | null;
  readonly patterns?: boolean | null;
  readonly gravity?: Gravity;
  /** The gravity that each saved game was started with, which is needed to find it again. */
  readonly savedUnder?: Readonly<Record<string, Gravity>>;
}

const STORAGE_NAME = "falling-blocks-settings";

function schemaFor(commands: readonly string[]): v.GenericSchema<unknown, Settings> {
  const setupField = (field: "das" | "arr" | "sdr" | "gravity"): v.GenericSchema =>
    v.nullish(
      v.pipe(
        v.unknown(),
        v.transform((value) => cleanSetup({ [field]: value })[field]),
      ),
    );
  const keys = v.array(
    v.pipe(v.string("a key's name"), v.check(isBindable, "a key's name")),
    "a list of keys",
  );
  return fields({
    version: v.literal(1, "1"),
    keys: v.nullish(
      fields(Object.fromEntries(commands.map((command) => [command, v.optional(keys)]))),
    ),
    das: setupField("das"),
    arr: setupField("arr"),
    sdr: setupField("sdr"),
    previews: v.nullish(wholeNumber(0, 5)),
    patterns: v.nullish(v.boolean("true or false")),
    gravity: setupField("gravity"),
    savedUnder: v.optional(v.record(v.string(), setupField("gravity"), "an object")),
  }) as v.GenericSchema<unknown, Settings>;
}

/** The settings, kept in `localStorage` where that works and for the visit where it doesn't. */
export class Store {
  settings: Settings = {};
  /** Why they aren't being remembered, if they aren't. */
  fault = "";
  readonly #schema: v.GenericSchema<unknown, Settings>;

  constructor(commands: readonly string[]) {
    this.#schema = schemaFor(commands);
    this.#attempt(() => (this.settings = this.#read()));
  }

  /** Throws a `Refusal` for a bad value. */
  change(change: Settings): void {
    const merged = (settings: Settings): Settings => {
      const savedUnder = { ...settings.savedUnder, ...change.savedUnder };
      return parseOrThrow(
        this.#schema,
        { version: 1, ...settings, ...change, savedUnder },
        "settings",
      );
    };
    this.settings = merged(this.settings);
    // Reading first keeps what another tab has changed, and throws rather than overwrite what can't be read.
    this.#attempt(() => localStorage.setItem(STORAGE_NAME, JSON.stringify(merged(this.#read()))));
  }

  #read(): Settings {
    const text = localStorage.getItem(STORAGE_NAME);
    return text === null ? {} : parseOrThrow(this.#schema, JSON.parse(text), "settings");
  }

  #attempt(operation: () => void): void {
    try {
      operation();
      this.fault = "";
    } catch (error) {
      const { name, message } = error as Error;
      const isBlocked = name === "SecurityError";
      this.fault = isBlocked
        ? "This page isn't allowed to store anything."
        : `Can't use ${STORAGE_NAME} in localStorage: ${message}`;
    }
  }
}
