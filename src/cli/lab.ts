// `falling-blocks lab DIR`: a small project in which to change the chart.
import { existsSync } from "node:fs";
import { cp, readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { write } from "./output.ts";
import { inPackage, readManifest } from "./package.ts";

/** The lab gets its own copy of these, so that it installs wherever it is taken. */
const COPIED = ["dist/lib", "dist/types", "docs", "LICENSE"];

const asJson = (data: object): string => `${JSON.stringify(data, null, 2)}\n`;

async function isFree(folder: string): Promise<boolean> {
  const names = await readdir(folder).catch(() => null);
  return names ? names.length === 0 : !existsSync(folder);
}

/** Writes the project, and returns what to do next. */
export async function writeLab(folder: string): Promise<string> {
  if (!(await isFree(folder)))
    throw new Error(`"${folder}" is in use. Name a new or empty folder: lab replaces nothing.`);
  const { name, version, license, type, exports, dependencies, devDependencies } =
    await readManifest();
  const tools = ["@web/dev-server", "@web/test-runner", "acorn", "chai"] as const;
  const project = {
    private: true,
    type: "module",
    scripts: {
      start: "web-dev-server --watch --open",
      test: "web-test-runner",
    },
    dependencies: { [name]: `file:${name}`, xstate: dependencies.xstate },
    devDependencies: Object.fromEntries(tools.map((tool) => [tool, devDependencies[tool]])),
  };
  await write(join(folder, "package.json"), asJson(project));
  await write(join(folder, ".gitignore"), "node_modules\n");
  await cp(inPackage("dist/lab"), folder, { recursive: true });

  const copy = { name, version, license, type, exports, dependencies };
  await write(join(folder, name, "package.json"), asJson(copy));
  const filter = (path: string): boolean => existsSync(path) && !/^cli\b/.test(basename(path));
  for (const path of COPIED)
    await cp(inPackage(path), join(folder, name, path), { recursive: true, filter });
  return `Wrote a lab in "${folder}". In that folder, run:\n\n  npm install\n  npm start`;
}
