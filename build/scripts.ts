// What every bundle shares, and the classic scripts that have everything inside.
import { writeFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { TARGET } from "./floor.ts";
import { noticeFor } from "./notices.ts";
import { ELEMENT_FOLDERS, inRoot, ROOT } from "./paths.ts";
import { lowerStyles, stylesAsText } from "./styles.ts";
import { trimLibraries } from "./trim.ts";

let pageScript: Promise<string> | undefined;

/** The standalone page reads its own script's text. Any other bundle is given that text. */
const pageScriptAsText: esbuild.Plugin = {
  name: "page-script-as-text",
  setup(build) {
    build.onLoad({ filter: /src[\\/]standalone[\\/]script\.ts$/ }, async () => {
      pageScript ??= classicScript("src/standalone/page.ts", [stylesAsText]);
      return { contents: `export const pageScript = ${JSON.stringify(await pageScript)};` };
    });
  },
};

/** The options of every bundle, the browser tests' too. */
export const common = {
  absWorkingDir: ROOT,
  bundle: true,
  target: TARGET,
  // Every browser of the floor has `\p{…}`. Lowered to a call, an unused pattern can't be dropped.
  supported: { "regexp-unicode-property-escapes": true },
  plugins: [stylesAsText, lowerStyles, pageScriptAsText],
} satisfies esbuild.BuildOptions;

/** The text of a minified classic script. It is ASCII, so a page need not declare its encoding. */
export async function classicScript(entry: string, plugins = common.plugins): Promise<string> {
  const { outputFiles, metafile } = await esbuild.build({
    ...common,
    plugins,
    entryPoints: [entry],
    format: "iife",
    minify: true,
    metafile: true,
    write: false,
  });
  return (await noticeFor(Object.values(metafile.outputs)[0]!)) + outputFiles[0]!.text;
}

async function squeezed(script: string, isCore: boolean): Promise<string> {
  // Terser is slow to load, and only a release needs it.
  const { squeeze, squeezeHarder } = await import("./squeeze.ts");
  return isCore ? squeezeHarder(script) : squeeze(script);
}

/** Chromium compiles a script that starts with this as it arrives, off the main thread. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** Writes a script for each entry that defines elements. A release squeezes those that articles load. */
export async function buildScripts(isRelease: boolean): Promise<void> {
  const scripts = [...ELEMENT_FOLDERS, "core"].map(async (folder) => {
    const name = folder === "element" ? "falling-blocks" : folder;
    const plugins = folder === "core" ? [...common.plugins, trimLibraries] : common.plugins;
    const script = await classicScript(`src/${folder}/index.ts`, plugins);
    const isSqueezed = isRelease && ["element", "core", "diagram", "coach"].includes(folder);
    const hint = ["element", "core"].includes(folder) ? COMPILE_HINT : "";
    await writeFile(
      inRoot(`dist/${name}.js`),
      hint + (isSqueezed ? await squeezed(script, folder === "core") : script),
    );
  });
  await Promise.all(scripts);
}
