// Writes dist/. With --serve it then serves the demo on loopback, and rebuilds its scripts when they change.
import { existsSync } from "node:fs";
import { appendFile, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { assemble } from "./demo/site/assemble.ts";
import { teachingPages } from "./demo/teaching/build.ts";

const root = import.meta.dirname;
const inRoot = (...parts) => join(root, ...parts);
const hasEntry = (folder) => existsSync(inRoot("src", folder, "index.ts"));

/** A style sheet that a script in src/ imports becomes its minified text. */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (!path.startsWith(inRoot("src"))) return undefined;
      const { outputFiles } = await esbuild.build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
      });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

/** The standalone page reads its own script's text. Every other bundle that writes such a page is given that text. */
const pageScriptAsText = {
  name: "page-script-as-text",
  setup(build) {
    build.onLoad({ filter: /src[\\/]standalone[\\/]script\.ts$/ }, async () => {
      const script = await classicScript("src/standalone/page.ts", [cssAsText]);
      return { contents: `export const pageScript = ${JSON.stringify(script)};` };
    });
  },
};

/** Keeps the element's definition in its own entry. In a shared chunk, `sideEffects` would miss it. */
const definitionApart = {
  name: "definition-apart",
  setup(build) {
    build.onResolve({ filter: /^\.\.\/element\/index\.ts$/ }, () => ({
      path: "./element.js",
      external: true,
    }));
  },
};

/** What every bundle shares, the browser tests' too. Output is ASCII, so a page need not declare its encoding. */
export const common = {
  absWorkingDir: root,
  bundle: true,
  target: "es2023",
  plugins: [cssAsText, pageScriptAsText],
};

/** The licence notice of each package that has code in a bundle. */
async function notices({ inputs }) {
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  const folders = new Set(
    used.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const lines = [".", ...folders].map(async (folder) => {
    const { name, license } = JSON.parse(await readFile(inRoot(folder, "package.json"), "utf8"));
    const file = (await readdir(inRoot(folder))).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}, ${license} licence. ${(await readFile(inRoot(folder, file), "utf8")).match(/Copyright.*/)[0]}`;
  });
  return `/*! ${(await Promise.all(lines)).join("\n")} */\n`;
}

/** The text of a minified classic script with everything inside. */
export async function classicScript(entry, plugins = common.plugins) {
  const options = {
    ...common,
    plugins,
    entryPoints: [entry],
    format: "iife",
    minify: true,
    metafile: true,
    write: false,
  };
  const { outputFiles, metafile } = await esbuild.build(options);
  return (await notices(Object.values(metafile.outputs)[0])) + outputFiles[0].text;
}

/** Terser takes seconds to find a further 3%, which is worth it for the one script that every embedding page loads. */
async function squeezed(script) {
  return (
    await minify(script, { ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true } })
  ).code;
}

/** One ES module for each folder of src/. They import their dependencies by name. */
async function buildLibrary() {
  const folders = (await readdir(inRoot("src"))).filter(hasEntry);
  const entryPoints = Object.fromEntries(folders.map((name) => [name, `src/${name}/index.ts`]));
  entryPoints.jsx = "src/element/jsx.ts";
  const plugins = [...common.plugins, definitionApart];
  await esbuild.build({
    ...common,
    plugins,
    entryPoints,
    outdir: "dist/lib",
    format: "esm",
    splitting: true,
    packages: "external",
  });
}

/** The custom-elements manifest, from each element's JSDoc, with the paths that the package has. */
async function manifest() {
  const { create, ts } = await import("@custom-elements-manifest/analyzer/index.js");
  const isPublic = ({ name, static: isStatic }) =>
    !isStatic && !/^#|Callback$|EventListener$/.test(name);
  const modules = ["element", "inspector"].map(async (folder) => {
    const source = await readFile(inRoot("src", folder, "element.ts"), "utf8");
    return ts.createSourceFile(
      `dist/lib/${folder}.js`,
      source,
      ts.ScriptTarget.Latest,
      true,
      ts.ScriptKind.TS,
    );
  });
  const made = create({ modules: await Promise.all(modules) });
  for (const { path, declarations, exports } of made.modules) {
    const element = declarations.find(({ tagName }) => tagName);
    Object.assign(element, {
      superclass: { name: "HTMLElement", package: "global:" },
      members: element.members.filter(isPublic),
    });
    exports.push({
      kind: "custom-element-definition",
      name: element.tagName,
      declaration: { name: element.name, module: path },
    });
  }
  return JSON.stringify(made, null, 2);
}

/** Writes each page of the demo. Returns how to bundle its style sheets, and each page's script of the same name. */
async function demoOptions() {
  const files = await readdir(inRoot("demo"));
  await cp(inRoot("demo/icon.svg"), inRoot("dist/demo/icon.svg"));
  for (const file of files.filter((name) => name.endsWith(".html"))) {
    await writeFile(
      inRoot("dist/demo", file),
      assemble(await readFile(inRoot("demo", file), "utf8"), file),
    );
  }
  const entries = files.filter(
    (file) =>
      file.endsWith(".css") ||
      (file.endsWith(".ts") && files.includes(file.replace(/ts$/, "html"))),
  );
  return {
    ...common,
    entryPoints: entries.map((file) => `demo/${file}`),
    outdir: "dist/demo",
    format: "iife",
    minify: true,
  };
}

/** The site offers the script and the single-file page too, for iframes and for download. */
async function buildDemo() {
  const { metafile } = await esbuild.build({ ...(await demoOptions()), metafile: true });
  for (const [file, output] of Object.entries(metafile.outputs).filter(([name]) =>
    name.endsWith(".js"),
  )) {
    await appendFile(inRoot(file), await notices(output));
  }
  for (const file of ["falling-blocks.js", "falling-blocks.html"])
    await cp(inRoot("dist", file), inRoot("dist/demo", file));
}

async function build() {
  await rm(inRoot("dist"), { recursive: true, force: true });
  await buildLibrary();
  await writeFile(
    inRoot("dist/falling-blocks.js"),
    await squeezed(await classicScript("src/element/index.ts")),
  );
  for (const name of ["inspector", "diagram", "coach"].filter(hasEntry)) {
    await writeFile(inRoot(`dist/${name}.js`), await classicScript(`src/${name}/index.ts`));
  }
  await writeFile(inRoot("dist/custom-elements.json"), await manifest());
  const { toStandaloneHtml } = await import("./dist/lib/standalone.js");
  await writeFile(inRoot("dist/falling-blocks.html"), toStandaloneHtml());
  await buildDemo();
  const teaching = await teachingPages(classicScript, common.plugins);
  for (const [path, page] of Object.entries(teaching)) await writeFile(inRoot("dist", path), page);
}

async function serve() {
  const context = await esbuild.context(await demoOptions());
  const { port } = await context.serve({ host: "127.0.0.1", servedir: "dist/demo" });
  console.log(`The demo is at http://127.0.0.1:${port}/ (Ctrl+C stops it).`);
}

if (process.argv[1] === import.meta.filename) {
  await build();
  if (process.argv.includes("--serve")) await serve();
}
