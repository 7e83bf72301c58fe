// Runs at build time, and makes the teaching page one file.
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { assemble } from "../site/assemble.ts";
import { EXERCISES } from "./exercises.ts";
import { readable } from "./readable.ts";

type Bundle = (entry: string, plugins: esbuild.Plugin[]) => Promise<string>;

const here = (...parts: string[]): string => join(import.meta.dirname, ...parts);

/** Each readable block: its marker in page.html, its folder, and the files that a reader should meet first. */
const BLOCKS = [
  {
    marker: "rules",
    folder: here("../../src/engine"),
    first: ["rules", "pieces", "board", "moves", "lock", "spawn"],
  },
  { marker: "chart", folder: here("../../src/machine"), first: ["chart", "steps", "timers"] },
  { marker: "fixtures", folder: here("../../src/testing"), first: ["teaching", "modern"] },
];

const script = (text: string): string => `<script type="module">\n${text.trim()}\n</script>`;

/** Puts a comment that can be searched for above each line that an exercise edits. */
function withExerciseMarks(name: string, code: string): string {
  const marksFor = (line: string): string[] =>
    EXERCISES.flatMap(({ module, find }, index) =>
      module === name && line.includes(find)
        ? [`${line.match(/^ */)![0]}// EXERCISE ${index + 1}`]
        : [],
    );
  return code
    .split("\n")
    .flatMap((line) => [...marksFor(line), line])
    .join("\n");
}

async function block({ marker, folder, first }: (typeof BLOCKS)[number]): Promise<string> {
  const files = (await readdir(folder)).map((file) => basename(file, ".ts"));
  const scripts = [...new Set([...first.filter((file) => files.includes(file)), ...files])].map(
    async (file) => {
      const name = `${basename(folder)}/${file}`;
      return script(
        withExerciseMarks(name, readable(name, await readFile(join(folder, `${file}.ts`), "utf8"))),
      );
    },
  );
  if (marker === "rules") {
    const source = await readFile(here("../../src/shared/validation.ts"), "utf8");
    scripts.push(Promise.resolve(script(readable("shared/validation", source))));
  }
  return (await Promise.all(scripts)).join("\n\n");
}

/** An entry that offers these packages, whole, to the readable blocks. */
function librariesEntry(packages: readonly string[]): esbuild.Plugin {
  const contents = packages
    .map(
      (name, index) => `import * as p${index} from "${name}"; define("${name}", () => p${index});`,
    )
    .join("");
  return {
    name: "libraries",
    setup(build) {
      build.onResolve({ filter: /^libraries$/ }, ({ path }) => ({ path, namespace: "libraries" }));
      build.onLoad({ filter: /./, namespace: "libraries" }, () => ({
        contents,
        resolveDir: here(),
      }));
    },
  };
}

/** Has the element, the inspector and the page run the readable blocks, and no copy of them. */
function fromBlocks(packages: readonly string[]): esbuild.Plugin {
  return {
    name: "from-blocks",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const isReadable =
          BLOCKS.some(({ folder }) => folder === dirname(path)) ||
          basename(path) === "validation.ts";
        if (!isReadable) return undefined;
        return {
          contents: `export * from "use:${basename(dirname(path))}/${basename(path, ".ts")}";`,
        };
      });
      const filter = new RegExp(`^(use:.*|${packages.join("|")})$`);
      build.onResolve({ filter }, ({ path }) => ({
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
  const { outputFiles } = await esbuild.build({
    entryPoints: [here("page.css")],
    bundle: true,
    minify: true,
    write: false,
  });
  const icon = await readFile(here("../icon.svg"), "base64");
  return `<link rel="icon" href="data:image/svg+xml;base64,${icon}">\n  <style>${outputFiles[0]!.text.trim()}</style>`;
}

/** The page's text, by its path in dist/. `bundle` makes a minified script, and `plugins` are the ones that every bundle has. */
export async function teachingPages(
  bundle: Bundle,
  plugins: esbuild.Plugin[],
): Promise<Record<string, string>> {
  const blocks = await Promise.all(BLOCKS.map(block));
  const packages = [...new Set(blocks.join().match(/(?<=use\(")[^/"]+(?="\))/g))];
  const parts: Record<string, string> = {
    ...Object.fromEntries(BLOCKS.map(({ marker }, index) => [marker, blocks[index]!])),
    styles: await inlineHead(),
    libraries: script(await bundle("libraries", [librariesEntry(packages)])),
    page: script(await bundle(here("page.ts"), [...plugins, fromBlocks(packages)])),
  };
  const template = await readFile(here("page.html"), "utf8");
  const fill = (page: string, download: string): string =>
    page.replace(/<!-- (\w+) -->/g, (_, marker: string) => ({ ...parts, download })[marker] ?? "");
  const alone = fill(template, "");
  return {
    "teaching.html": alone,
    // The site's copy has links that would lead nowhere offline, so it offers the other one for download.
    "demo/teaching.html": fill(
      assemble(template, "teaching.html"),
      '<a href="teaching-offline.html" download>Download it.</a>',
    ),
    "demo/teaching-offline.html": alone,
  };
}
