// Release 0.1.0 put the player's gravity into a saved game's name, and kept an index of those
// gravities with the settings. This moves such a game to the name that the page's setup gives it.
import * as v from "valibot";
import { type Options, shortSetup, valuesOf } from "../element/config/options.ts";
import { readGame, writeGame } from "../element/storage/kept.ts";
import { itemName } from "../element/storage/names.ts";
import { hashText } from "../engine/random.ts";
import type { Store } from "../shared/store.ts";

const gravitySchema = v.union([
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(60_000)),
  v.literal("off"),
]);

/** The gravity that each game was saved under, by its `indexName`. */
export const gravityIndexSchema = v.record(v.string(), v.nullable(gravitySchema));
export type GravityIndex = Readonly<Record<string, number | "off" | null>>;

// prettier-ignore
const INDEXED = [
  "storageKey", "rules", "seed", "queue", "held", "board", "level", "clearDelay", "goal", "pieces",
] as const;

function indexName(page: Options): string {
  const values = valuesOf(page);
  return hashText(JSON.stringify(INDEXED.map((name) => values[name]))).toString(36);
}

/** Moves this page's game if the index lists it. Returns the index without it, or else null. */
export function migrateGame(store: Store, page: Options, index: GravityIndex): GravityIndex | null {
  const { storageKey: key, setup } = page;
  const { [indexName(page)]: gravity, ...rest } = index;
  if (key === null || gravity === undefined) return null;

  const oldName = itemName(
    key,
    shortSetup({ ...setup, gravity: gravity ?? setup.gravity }),
    "game",
  );
  const newName = itemName(key, setup, "game");
  const game = oldName === newName ? null : readGame(store, oldName);
  if (!game) return rest;
  // A game that was played at the page's own gravity stays, and this one becomes the Last Game.
  const isTaken = readGame(store, newName)?.isPlayed;
  const hasMoved = writeGame(store, isTaken ? itemName(key, setup, "aside") : newName, game);
  return hasMoved && writeGame(store, oldName, null) ? rest : null;
}
