// Runs at build time, and makes the teaching page one file.
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import type * as esbuild from "esbuild";
import { styleText } from "../../build/styles.ts";
import { assemble } from "../site/assemble.ts";
import { exerciseCards } from "./cards.ts";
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

/** The icon and the styles, inline. The acceptance report uses them too. */
export async function inlineHead(): Promise<string> {
  const styles = await styleText(here("page.css"));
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
    styles: await inlineHead(),
    exercises: exerciseCards(),
    // A classic script runs before any module does, so it hears all their errors.
    faults: `<script>\n${await bundle(here("faults/index.ts"), plugins)}</script>`,
    libraries: script(await bundle(here("libraries.ts"), [])),
    page: script(await bundle(here("page.ts"), [...plugins, fromBlocks(modules)])),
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
      '<a href="teaching-offline.html" download>Download it.</a>',
    ),
    "demo/teaching-offline.html": alone,
  };
}
