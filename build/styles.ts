import { readFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import postcss from "postcss";
import parseValue from "postcss-value-parser";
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
  return css
    .replaceAll(".sizer", ":host:before")
    .replaceAll(":host(", `${WAITING_GAME}:is(`)
    .replaceAll(":host", WAITING_GAME);
}

/** Removes the spaces that esbuild leaves in a value that is, or has, a custom property. */
function withoutSpareSpaces(css: string): string {
  const sheet = postcss.parse(css);
  sheet.walkDecls((declaration) => {
    const value = parseValue(declaration.value).walk((node) => {
      if (node.type === "div" || node.type === "function") node.before = node.after = "";
    });
    declaration.value = value
      .toString()
      .trim()
      .replace(/ ([*/]) /g, "$1");
    declaration.raws.between = ":";
  });
  return sheet.toString();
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
  const css = withoutSpareSpaces(outputFiles[0]!.text.trim());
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
