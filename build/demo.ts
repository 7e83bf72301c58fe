// dist/demo: the site, ready to be served as it is.
import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { assemble } from "../demo/site/assemble.ts";
import { BLOCK_COLOURS } from "../src/shared/palette.ts";
import { appendNotices } from "./notices.ts";
import { inRoot } from "./paths.ts";
import { classicScript, common } from "./scripts.ts";
import { PLACEHOLDER, styleText } from "./styles.ts";

const files = await readdir(inRoot("demo"));

/** What the site offers of the package itself, for iframes and for download. */
const OFFERED = [
  "falling-blocks.js",
  "lazy.js",
  "placeholder.css",
  "falling-blocks.html",
  "diagram.js",
  "coach.js",
  "settings.js",
  "locales",
];

const isPageScript = (file: string): boolean =>
  file.endsWith(".ts") && files.includes(file.replace(/ts$/, "html"));

/** Importing `./file.ts?worker` gives that file's bundle as text. From `file://`, a worker needs a Blob. */
const workersAsText: esbuild.Plugin = {
  name: "workers-as-text",
  setup(build) {
    build.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?worker", "")),
      namespace: "worker",
    }));
    build.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: await classicScript(path),
      loader: "text",
    }));
  },
};

/** `@import "palette"` gives each block's colour to the boards that the site draws itself. */
const paletteAsCss: esbuild.Plugin = {
  name: "palette-as-css",
  setup(build) {
    const rules = Object.entries(BLOCK_COLOURS).map(
      ([block, colour]) => `[data-block="${block}"] { --block: ${colour} }`,
    );
    build.onResolve({ filter: /^palette$/ }, ({ path }) => ({ path, namespace: "palette" }));
    build.onLoad({ filter: /./, namespace: "palette" }, () => ({
      contents: rules.join("\n"),
      loader: "css",
    }));
  },
};

/** How to bundle the style sheets, and each page's script of the same name. */
const options = {
  ...common,
  plugins: [workersAsText, paletteAsCss, ...common.plugins],
  entryPoints: files
    .filter((file) => file.endsWith(".css") || isPageScript(file))
    .map((file) => `demo/${file}`),
  outdir: "dist/demo",
  format: "iife",
  minify: true,
} satisfies esbuild.BuildOptions;

/** A server sends 404.html for any address, where no relative path holds. So it carries its files. */
async function inlineNotFoundPage(): Promise<void> {
  const built = (file: string): Promise<string> => readFile(inRoot("dist/demo", file), "utf8");
  const [icon, css, script] = await Promise.all(["icon.svg", "site.css", "404.js"].map(built));
  const placeholder = await styleText(PLACEHOLDER);
  const page = (await built("404.html"))
    .replaceAll('"icon.svg"', `"data:image/svg+xml,${encodeURIComponent(icon!)}"`)
    .replace(
      '<link rel="stylesheet" href="placeholder.css">',
      () => `<style>${placeholder}</style>`,
    )
    .replace('<link rel="stylesheet" href="site.css">', () => `<style>${css}</style>`)
    .replace(' src="404.js">', () => `>${script}`);
  await writeFile(inRoot("dist/demo/404.html"), page);
  await rm(inRoot("dist/demo/404.js"));
}

export async function buildDemo(): Promise<void> {
  await cp(inRoot("demo/icon.svg"), inRoot("dist/demo/icon.svg"));
  for (const file of files.filter((name) => name.endsWith(".html"))) {
    const page = assemble(await readFile(inRoot("demo", file), "utf8"), file);
    await writeFile(inRoot("dist/demo", file), page);
  }
  const { metafile } = await esbuild.build({ ...options, metafile: true });
  await appendNotices(metafile);
  await inlineNotFoundPage();
}

export async function copyPackageToDemo(): Promise<void> {
  for (const name of OFFERED.filter((file) => existsSync(inRoot("dist", file)))) {
    await cp(inRoot("dist", name), inRoot("dist/demo", name), { recursive: true });
  }
}

/** Serves the site on loopback, and rebuilds its scripts and styles when they change. */
export async function serveDemo(): Promise<void> {
  const context = await esbuild.context(options);
  const { port } = await context.serve({ host: "127.0.0.1", servedir: "dist/demo" });
  console.log(`The demo is at http://127.0.0.1:${port}/ (Ctrl+C stops it).`);
}
