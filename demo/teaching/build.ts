// Runs at build time, and makes the teaching page one file.
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import type * as esbuild from "esbuild";
import { styleText } from "../../build/styles.ts";
import { assemble } from "../site/assemble.ts";
import { type Module, readableModules, SOURCE } from "./modules.ts";

type Bundle = (entry: string, plugins: esbuild.Plugin[]) => Promise<string>;

const here = (...parts: string[]): string => join(import.meta.dirname, ...parts);
const script = (text: string): string => `<script type="module">\n${text.trim()}\n</script>`;

/** Has the element, the inspector and the page run the readable blocks, and no copy of them. */
function fromBlocks(modules: readonly Module[]): esbuild.Plugin {
  return {
    name: "from-blocks",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const name = relative(SOURCE, path).replaceAll("\\", "/").replace(/\.ts$/, "");
        const isReadable = modules.some((module) => module.name === name);
        return isReadable ? { contents: `export * from "use:${name}";` } : undefined;
      });
      build.onResolve({ filter: /^(use:.*|valibot|xstate)$/ }, ({ path }) => ({
        path: path.replace("use:", ""),
        namespace: "use",
      }));
      build.onLoad({ filter: /./, namespace: "use" }, ({ path }) => ({
        contents: `module.exports = use("${path}");`,
      }));
    },
  };
}

/** Importing `./file.js?raw` gives that file's text, as it does in Vite. */
const filesAsText: esbuild.Plugin = {
  name: "files-as-text",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      namespace: "raw",
    }));
    build.onLoad({ filter: /./, namespace: "raw" }, async ({ path }) => ({
      // On Windows, Git may have written other line ends than the lessons look for.
      contents: (await readFile(path.replace("?raw", ""), "utf8")).replaceAll("\r\n", "\n"),
      loader: "text",
    }));
  },
};

/** The icon and a style sheet, inline: the acceptance report's, unless another is named. */
export async function inlineHead(sheet = "styles/report.css"): Promise<string> {
  const styles = await styleText(here(sheet));
  const icon = await readFile(here("../icon.svg"), "base64");
  return `<link rel="icon" href="data:image/svg+xml;base64,${icon}">\n  <style>${styles}</style>`;
}

/**
 * The page's text, by its path in dist/. `bundle` makes a minified script, and `plugins` are the
 * ones that every bundle has.
 */
export async function teachingPages(
  bundle: Bundle,
  plugins: esbuild.Plugin[],
): Promise<Record<string, string>> {
  const modules = readableModules();
  const block = (wanted: string): string =>
    modules.flatMap(({ marker, code }) => (marker === wanted ? script(code) : [])).join("\n\n");
  const parts: Record<string, string> = {
    ...Object.fromEntries(modules.map(({ marker }) => [marker, block(marker)])),
    styles: await inlineHead("styles/page.css"),
    libraries: script(await bundle(here("libraries.ts"), [])),
    page: script(await bundle(here("page.ts"), [...plugins, filesAsText, fromBlocks(modules)])),
  };
  const template = await readFile(here("page.html"), "utf8");
  const fill = (page: string, download: string): string =>
    page.replace(/<!-- (\w+) -->/g, (_, marker: string) => ({ ...parts, download })[marker] ?? "");
  const alone = fill(template, "");
  return {
    "teaching.html": alone,
    // The site's copy has links that would lead nowhere offline, so it offers the other one for
    // download.
    "demo/teaching.html": fill(
      assemble(template, "teaching.html"),
      '<a id="download" href="teaching-offline.html" download>Get it offline</a>',
    ),
    "demo/teaching-offline.html": alone,
  };
}
