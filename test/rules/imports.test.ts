// The shape of the source: which file imports which. Imports of types count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";

const files = readdirSync(inRoot("src"), { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll("\\", "/"));

const IMPORT = /(?:from|import) "(\.[^"]+\.ts)"/g;

const importsOf = new Map(
  files.map((file) => {
    const matches = readFileSync(inRoot("src", file), "utf8").matchAll(IMPORT);
    return [file, [...matches].map(([, path]) => join(dirname(file), path))];
  }),
);

/** Each cycle in a map from files to their imports, as "a -> b -> a". */
function cyclesIn(graph) {
  const cycles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test("the search finds a cycle", () => {
  const graph = new Map(Object.entries({ a: ["b", "c"], b: ["c"], c: ["b"] }));
  expect(cyclesIn(graph)).toEqual(["b -> c -> b"]);
});

test("src has no import cycle", () => {
  expect(importsOf.get("element/index.ts")).toContain("element/element.ts");
  expect(cyclesIn(importsOf)).toEqual([]);
});
