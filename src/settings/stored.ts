// The player's settings, as they are kept for all pages of a site.
import * as v from "valibot";
import type { Settings } from "../element/index.ts";
import { Store } from "../shared/store.ts";
import { parseOrThrow } from "../shared/validation.ts";

export const SETTINGS_NAME = "falling-blocks-settings";

const itemSchema = v.looseObject({ version: v.literal(1, "1") }, "an object");

/** The settings, kept in storage where that works, and for the visit where it doesn't. */
export class StoredSettings {
  settings: Settings = {};
  /** What the player should know about storage. */
  problem: "damaged" | "notSaved" | null = null;
  /** Release 0.1.0's note of where it saved games. Only the game reads it, so it is just kept. */
  #savedUnder: unknown;
  readonly #store = new Store(
    () => localStorage,
    () => {},
  );
  readonly #check: (settings: Settings) => void;

  /** `check` throws for settings that a game would refuse. */
  constructor(check: (settings: Settings) => void) {
    this.#check = check;
  }

  /** Takes in what other tabs have changed, unless this one has changes that it couldn't store. */
  refresh(): void {
    const hadItem = this.#store.text(SETTINGS_NAME) !== null;
    const item = this.#store.read(SETTINGS_NAME, (text) => this.#parse(text));
    this.#savedUnder = item?.savedUnder;
    if (this.problem === "notSaved") return;
    this.settings = item?.settings ?? {};
    if (hadItem && !item) this.problem = "damaged";
  }

  /** Changes some settings, and leaves the rest as the last tab to write them had them. */
  change(changes: Settings): void {
    this.refresh();
    const entries = Object.entries({ ...this.settings, ...changes });
    this.settings = Object.fromEntries(entries.filter(([, value]) => value !== null));
    const text = JSON.stringify({ version: 1, ...this.settings, savedUnder: this.#savedUnder });
    this.problem = this.#store.write(SETTINGS_NAME, text) ? null : "notSaved";
  }

  #parse(text: string): { settings: Settings; savedUnder: unknown } {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It is named to leave it out.
    const { version, savedUnder, ...settings } = parseOrThrow(
      itemSchema,
      JSON.parse(text),
      "settings",
    );
    this.#check(settings);
    return { settings, savedUnder };
  }
}
