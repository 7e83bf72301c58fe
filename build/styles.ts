import { readFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { TARGET } from "./floor.ts";
import { lowerLightDark } from "./light-dark.ts";
import { inRoot } from "./paths.ts";

/** Lowers the one thing in a style sheet that esbuild doesn't. */
export const lowerStyles: esbuild.Plugin = {
  name: "lower-styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: lowerLightDark(await readFile(path, "utf8"), path),
      loader: "css",
    }));
  },
};

export const PLACEHOLDER = inRoot("src/lazy/placeholder.css");

/** `:where` has no specificity, so any rule of the page wins, as it does against `:host`. */
const WAITING_GAME = ":where(falling-blocks:not(:defined))";

/** Rewrites a shadow root's rules for its host as a page's rules for a game that isn't defined yet. */
function forWaitingGames(css: string): string {
  return css.replaceAll(":host(", `${WAITING_GAME}:is(`).replaceAll(":host", WAITING_GAME);
}

/** A style sheet with its imports, lowered to the floor and minified. */
export async function styleText(path: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    target: TARGET,
    plugins: [lowerStyles],
    write: false,
  });
  const css = outputFiles[0]!.text.trim();
  return path === PLACEHOLDER ? forWaitingGames(css) : css;
}

/** A style sheet of src/ becomes its text, for the script that imports it. */
export const stylesAsText: esbuild.Plugin = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) =>
      path.startsWith(inRoot("src")) ? { contents: await styleText(path), loader: "text" } : null,
    );
  },
};
