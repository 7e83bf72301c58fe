// dist/lab: the files that `falling-blocks lab` copies. Its chart is ours, less the types.
import { cp, readFile, writeFile } from "node:fs/promises";
import { format } from "prettier";
import blankTypes from "ts-blank-space";
import { inRoot } from "./paths.ts";

const HEAD = `// The game's statechart. Save a change, and the page plays it. README.md has things to try.
import { chartSetup, initialContext } from "falling-blocks/machine";

/** The game's own guards and actions, and yours. */
const labSetup = chartSetup.extend({
  guards: {},
  actions: {},
});

`;

async function labChart(): Promise<string> {
  const source = await readFile(inRoot("src/machine/chart.ts"), "utf8");
  // What comes before the first constant is imports and types.
  const chart = source.slice(source.search(/^\/\*\*.*\nconst /m));
  const text = HEAD + blankTypes(chart).replace("chartSetup.", "labSetup.");
  return format(text, { parser: "babel", printWidth: 100 });
}

export async function buildLab(): Promise<void> {
  await cp(inRoot("build/lab"), inRoot("dist/lab"), { recursive: true });
  await writeFile(inRoot("dist/lab/chart.js"), await labChart());
}
