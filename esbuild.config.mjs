// Writes dist/, by the steps in build/. It imports TypeScript, so start it with tsx.
//   --release  adds the slow steps that only the package needs: types, the manifest and Terser
//   --serve    then serves the demo
import { mkdir, rm, writeFile } from "node:fs/promises";
import { buildDemo, copyPackageToDemo, serveDemo } from "./build/demo.ts";
import { buildLab } from "./build/lab.ts";
import { buildLazy } from "./build/lazy.ts";
import { buildLibrary, importBuilt } from "./build/library.ts";
import { inRoot } from "./build/paths.ts";
import { buildScripts, classicScript, common } from "./build/scripts.ts";
import { teachingPages } from "./demo/teaching/build.ts";

const isRelease = process.argv.includes("--release");

async function buildLibraryAndPage() {
  await buildLibrary();
  const { toStandaloneHtml } = await importBuilt("standalone");
  await writeFile(inRoot("dist/falling-blocks.html"), toStandaloneHtml());
}

async function buildTeachingPages() {
  const pages = await teachingPages(classicScript, common.plugins);
  for (const [path, page] of Object.entries(pages)) await writeFile(inRoot("dist", path), page);
}

await rm(inRoot("dist"), { recursive: true, force: true });
await mkdir(inRoot("dist/demo"), { recursive: true });
await Promise.all([
  buildLibraryAndPage(),
  buildScripts(isRelease),
  buildLazy(),
  buildDemo(),
  buildLab(),
  buildTeachingPages(),
  isRelease && import("./build/types.ts").then(({ buildTypes }) => buildTypes()),
]);
await copyPackageToDemo();
if (process.argv.includes("--serve")) await serveDemo();
