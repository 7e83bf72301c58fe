// dist/types and the manifest: what editors and type checkers read.
import { execFile } from "node:child_process";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { elementTypes } from "./element-types.ts";
import { manifest } from "./manifest.ts";
import { inRoot, ROOT } from "./paths.ts";

const TYPES = inRoot("dist/types");
const OWN_IMPORT = /(?:from |import ?\(?)"(\.[^"]+)\.[jt]s"/g;

function emitDeclarations(): Promise<unknown> {
  const args = [inRoot("node_modules/typescript-7/bin/tsc"), "--project", "tsconfig.types.json"];
  return promisify(execFile)(process.execPath, args, { cwd: ROOT }).catch((error) => {
    // A file with a type that the lowest XState can't name is left out, and missed below if needed.
    if (/error TS(?!2883)/.test(error.stdout) || !error.stdout)
      throw new Error(error.stdout, { cause: error });
  });
}

/** Removes the declarations that no entry leads to. Some name libraries that users don't have. */
async function removePrivate(): Promise<void> {
  const names = (await readdir(TYPES, { recursive: true })).filter((name) => name.endsWith(".ts"));
  const isEntry = (name: string): boolean => /^(frameworks|locales)|^\w+.index\.d\.ts$/.test(name);
  const reached = new Set(names.filter(isEntry));
  // A set's loop also visits what is added during it.
  for (const name of reached) {
    if (!names.includes(name))
      throw new Error(`An entry's types lead to ${name}, which the lowest XState can't express.`);
    const text = await readFile(join(TYPES, name), "utf8");
    for (const [, path] of text.matchAll(OWN_IMPORT))
      reached.add(join(dirname(name), `${path}.d.ts`));
  }
  for (const name of names.filter((each) => !reached.has(each))) await rm(join(TYPES, name));
}

export async function buildTypes(): Promise<void> {
  const [described] = await Promise.all([manifest(), emitDeclarations()]);
  await writeFile(inRoot("dist/custom-elements.json"), JSON.stringify(described, null, 2));
  await cp(inRoot("src/frameworks"), join(TYPES, "frameworks"), { recursive: true });
  await writeFile(join(TYPES, "frameworks/elements.d.ts"), elementTypes(described));
  await removePrivate();
}
