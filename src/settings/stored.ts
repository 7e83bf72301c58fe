// The player's settings, as they are kept for all pages of a site.
import * as v from "valibot";
import { cleanKeys } from "../element/config/keys.ts";
import { checkOptions } from "../element/config/options.ts";
import { applySettings, type Settings } from "../element/config/settings.ts";
import { type Items, Store } from "../shared/store.ts";
import { parseOrThrow } from "../shared/validation.ts";
import { type GravityIndex, gravityIndexSchema } from "./migration.ts";

export const SETTINGS_NAME = "falling-blocks-settings";

interface Item {
  readonly settings: Settings;
  /** Only in an item that release 0.1.0 wrote, until its games have been moved. */
  readonly savedUnder?: GravityIndex;
}

const itemSchema = v.looseObject(
  { version: v.literal(1, "1"), savedUnder: v.optional(gravityIndexSchema) },
  "an object",
);

/** Throws for settings that a game would refuse. */
function checkSettings(settings: unknown): asserts settings is Settings {
  const { keys } = applySettings(checkOptions({}), settings);
  if (keys) cleanKeys(keys);
}

function parseItem(text: string): Item {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It is named to leave it out.
  const { version, savedUnder, ...settings } = parseOrThrow(
    itemSchema,
    JSON.parse(text),
    "settings",
  );
  checkSettings(settings);
  return { settings, savedUnder };
}

/** The settings, kept in storage where that works, and for the visit where it doesn't. */
export class StoredSettings {
  readonly store: Store;
  item: Item = { settings: {} };
  /** What the player should know about storage. */
  problem: "damaged" | "notSaved" | null = null;

  constructor(items: () => Items) {
    this.store = new Store(items, () => {});
    this.refresh();
  }

  /** Takes in what other tabs have changed, unless this one has changes that it couldn't store. */
  refresh(): void {
    const hadItem = this.store.text(SETTINGS_NAME) !== null;
    const stored = this.store.read(SETTINGS_NAME, parseItem);
    if (this.problem === "notSaved") return;
    this.item = stored ?? { settings: {} };
    if (hadItem && !stored) this.problem = "damaged";
  }

  /** Changes some settings, and leaves the rest as the last tab to write them had them. */
  change(settings: Settings, savedUnder?: GravityIndex): void {
    this.refresh();
    const index = savedUnder ?? this.item.savedUnder ?? {};
    this.item = {
      settings: { ...this.item.settings, ...settings },
      savedUnder: Object.keys(index).length > 0 ? index : undefined,
    };
    const text = JSON.stringify({
      version: 1,
      ...this.item.settings,
      savedUnder: this.item.savedUnder,
    });
    this.problem = this.store.write(SETTINGS_NAME, text) ? null : "notSaved";
  }
}
