// Runs at build time, and chooses the source files that the teaching page shows as readable blocks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readable } from "./readable.ts";

export const SOURCE = join(import.meta.dirname, "../../src");

/** Each block, by its marker in page.html: its folder of src/, and the files to meet first. */
const BLOCKS = {
  rules: { folder: "engine", first: ["rules", "pieces", "board", "moves", "lock", "spawn"] },
  chart: { folder: "machine", first: ["chart", "guards", "actions", "chart-setup", "timers"] },
  fixtures: { folder: "testing", first: ["teaching", "modern"] },
};

export interface Module {
  /** Its path in src/, without the ending: `engine/board`. */
  readonly name: string;
  readonly marker: string;
  readonly code: string;
}

/** Every file of each block's folder, followed by the other files of ours that it needs. */
export function readableModules(): Module[] {
  const modules = new Map<string, Module>();
  for (const [marker, { folder, first }] of Object.entries(BLOCKS)) {
    const files = readdirSync(join(SOURCE, folder)).flatMap(
      (file) => /.*(?=\.ts$)/.exec(file) ?? [],
    );
    // The set grows while it is read, until nothing more is needed.
    const names = new Set([...first, ...files].map((file) => `${folder}/${file}`));
    for (const name of names) {
      if (modules.has(name)) continue;
      const code = readable(name, readFileSync(join(SOURCE, `${name}.ts`), "utf8"));
      modules.set(name, { name, marker, code });
      // A package's name has no folder in it.
      for (const [used] of code.matchAll(/(?<=use\(")\w+\/[^"]+/g)) names.add(used);
    }
  }
  return [...modules.values()];
}
