// dist/lib: an ES module for each entry. Only the `dependencies` are imported by name. Every other
// library is bundled into the entry that needs it, so that an embedder doesn't install it.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { appendNotices, fullLicences } from "./notices.ts";
import { ELEMENT_FOLDERS, hasEntry, inRoot } from "./paths.ts";
import { common } from "./scripts.ts";

const { dependencies, exports } = JSON.parse(await readFile(inRoot("package.json"), "utf8"));

/** Imports these entries from their own files, where they would be copied or moved to a chunk. */
function keepApart(folders: readonly string[]): esbuild.Plugin {
  const filter = new RegExp(`^\\.\\./(${folders.join("|")})/index\\.ts$`);
  return {
    name: "keep-apart",
    setup(build) {
      build.onResolve({ filter }, ({ path }) => ({
        path: `./${basename(dirname(path))}.js`,
        external: true,
      }));
    },
  };
}

/**
 * Removes each import of a chunk that takes no name from it. A chunk has no side effects, so such an
 * import does nothing, and a user's bundler would warn of each one.
 */
async function removeBareImports(path: string): Promise<void> {
  const text = await readFile(inRoot(path), "utf8");
  await writeFile(inRoot(path), text.replaceAll(/^import "\.\/chunk-\w+\.js";\n/gm, ""));
}

async function buildModules(options: esbuild.BuildOptions): Promise<esbuild.Metafile> {
  const { metafile } = await esbuild.build({
    ...common,
    outdir: "dist/lib",
    format: "esm",
    splitting: true,
    external: Object.keys(dependencies),
    ...options,
    metafile: true,
  });
  await Promise.all(Object.keys(metafile.outputs).map(removeBareImports));
  await appendNotices(metafile);
  return metafile;
}

async function buildEntries(): Promise<esbuild.Metafile> {
  const names = Object.keys(exports).map((path) => (path === "." ? "element" : basename(path)));
  const folders = names.filter(hasEntry);
  return buildModules({
    entryPoints: folders.map((name) => ({ in: `src/${name}/index.ts`, out: name })),
    // `sideEffects` names the files that define elements, and would miss a definition in a chunk.
    plugins: [...common.plugins, keepApart(ELEMENT_FOLDERS)],
  });
}

/** What Puppeteer has for downloading browsers, for Firefox and for sockets: four fifths of it. */
const UNUSED = /^(proxy-agent|extract-zip|tar-fs|progress|ws|yargs.*)$|\/bidi(\/bidi)?\.js$/;

const leaveOutUnused: esbuild.Plugin = {
  name: "leave-out-unused",
  setup(build) {
    build.onResolve({ filter: UNUSED }, () => ({ path: "unused", namespace: "unused" }));
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {}" }));
  },
};

function buildCommand(): Promise<esbuild.Metafile> {
  return buildModules({
    entryPoints: { cli: "src/cli/index.ts" },
    chunkNames: "cli-[hash]",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    minify: true,
    plugins: [keepApart(["standalone", "diagram"]), leaveOutUnused],
    // Libraries in CommonJS ask for Node's own modules with `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
}

/** Each language, as a module and as JSON. */
async function buildLocales(): Promise<void> {
  const files = (await readdir(inRoot("src/locales"))).filter((file) => /^\w\w\.ts$/.test(file));
  await buildModules({
    entryPoints: files.map((file) => `src/locales/${file}`),
    outdir: "dist/lib/locales",
    splitting: false,
  });
  await mkdir(inRoot("dist/locales"));
  for (const language of files.map((file) => basename(file, ".ts"))) {
    const strings = (await importBuilt(`locales/${language}`)).default;
    const json = `${JSON.stringify(strings, null, 2)}\n`;
    await writeFile(inRoot(`dist/locales/${language}.json`), json);
  }
}

/** A module of dist/lib, once it has been written. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- It has no types until later.
export function importBuilt(name: string): Promise<any> {
  return import(pathToFileURL(inRoot(`dist/lib/${name}.js`)).href);
}

export async function buildLibrary(): Promise<void> {
  const [entries, command] = await Promise.all([buildEntries(), buildCommand(), buildLocales()]);
  await writeFile(inRoot("dist/lib/LICENSES.txt"), await fullLicences([entries, command]));
  // The entries for frameworks are types alone, but a plain `import` of one must find a file.
  await writeFile(inRoot("dist/lib/empty.js"), "export {};\n");
}
