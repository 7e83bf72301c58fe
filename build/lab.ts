// dist/lab: the files that `falling-blocks lab` copies. Its chart is ours, less the types,
// and its examples are those of the lessons.
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { format } from "prettier";
import blankTypes from "ts-blank-space";
import { inRoot } from "./paths.ts";

const HEAD = `// The game's statechart. Save a change, and the page plays it. README.md has things to try.
import { chartSetup, initialContext } from "falling-blocks/machine";

/** Keys for events of your own. */
export const keys = {};

/** The game's own guards and actions, and yours. */
const labSetup = chartSetup.extend({
  guards: {},
  actions: {},
});

`;

const TAIL = "\nexport default machine;\n";

/** The page, with a choice for each example. */
async function labPage(): Promise<string> {
  const page = await readFile(inRoot("build/lab/index.html"), "utf8");
  const files = await readdir(inRoot("demo/examples"));
  const options = files
    .filter((file) => file.endsWith(".js"))
    .map((file) => `<option>examples/${file}</option>`);
  return format(page.replace("<!-- examples -->", options.join("")), {
    parser: "html",
    printWidth: 100,
  });
}

async function labChart(): Promise<string> {
  const source = await readFile(inRoot("src/machine/chart.ts"), "utf8");
  // What comes before the first constant is imports and types.
  const chart = source.slice(source.search(/^\/\*\*.*\nconst /m));
  const text = HEAD + blankTypes(chart).replace("chartSetup.", "labSetup.") + TAIL;
  return format(text, { parser: "babel", printWidth: 100 });
}

export async function buildLab(): Promise<void> {
  await cp(inRoot("build/lab"), inRoot("dist/lab"), { recursive: true });
  await cp(inRoot("demo/examples"), inRoot("dist/lab/examples"), { recursive: true });
  await writeFile(inRoot("dist/lab/index.html"), await labPage());
  await writeFile(inRoot("dist/lab/chart.js"), await labChart());
}
