import { existsSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

export const inRoot = (...parts: string[]): string => join(ROOT, ...parts);

/** Whether a folder of src/ is an entry of the package. */
export const hasEntry = (folder: string): boolean => existsSync(inRoot("src", folder, "index.ts"));

/** The entries that define elements. Each is also built as a classic script. */
export const ELEMENT_FOLDERS = ["element", "inspector", "diagram", "coach", "settings"].filter(
  hasEntry,
);
