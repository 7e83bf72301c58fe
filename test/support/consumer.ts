// For tests that use the package from a project of their own.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { inRoot } from "../../build/paths.ts";

/** Without the variables of the npm and the git that may be running this test: they point into the checkout. */
const INHERITED = /^(npm_(?!config_(registry|cache))|GIT_|NODE_ENV)/;

/** Runs a program in a folder, and returns what it printed. Rejects with that if it fails. */
export async function exec(cwd, file, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
  );
  try {
    return (await promisify(execFile)(file, args, { cwd, env, timeout: 600_000 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs a script of one of the checkout's tools, such as `typescript/bin/tsc`. */
export const runTool = (cwd, script, ...args) =>
  exec(cwd, process.execPath, inRoot("node_modules", script), ...args);

/** Type-checks test/consumer's TypeScript in a project, by one of the checkout's two compilers. Returns the complaints. */
export function typeCheck(project, compiler, options) {
  const files = ["typed.tsx", "own-machine.ts"];
  for (const file of files) cpSync(inRoot("test/consumer", file), join(project, file));
  const compilerOptions = {
    target: "ES2022",
    jsx: "react-jsx",
    strict: true,
    skipDefaultLibCheck: true,
    noEmit: true,
    types: [],
    ...options,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  return runTool(project, `${compiler}/bin/tsc`);
}

/** How many tests passed, by what web-test-runner printed. Throws if any failed. */
export const passedIn = (printed) =>
  Number([...printed.matchAll(/(\d+) passed, 0 failed/g)].at(-1)[1]);

/** Lends a project some of the checkout's packages, which is quicker than installing them again. */
export function lend(project, ...names) {
  for (const name of names) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(
      name === "falling-blocks" ? inRoot() : inRoot("node_modules", name),
      link,
      "junction",
    );
  }
}

/** The code blocks under a heading of the docs. */
export function snippets(heading, file = "recipes.md") {
  const section = readFileSync(inRoot("docs", file), "utf8")
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}
