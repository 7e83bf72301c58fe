// A bundle keeps the licence notice of each package that has code in it.
import { appendFile, readdir, readFile } from "node:fs/promises";
import type { Metafile } from "esbuild";
import { inRoot } from "./paths.ts";

type Output = Metafile["outputs"][string];

interface Licence {
  readonly title: string;
  readonly text: string;
}

function packageFolders({ inputs }: Output): string[] {
  const used = Object.entries(inputs).filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  const folders = used.flatMap(
    ([path]) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)];
}

async function licenceOf(folder: string): Promise<Licence> {
  const { name, license } = JSON.parse(await readFile(inRoot(folder, "package.json"), "utf8"));
  const file = (await readdir(inRoot(folder))).find((entry) => /^licen[cs]e/i.test(entry));
  // Puppeteer's packages name their licence, but have no copy of it.
  const text = await readFile(file ? inRoot(folder, file) : inRoot(`build/${license}.txt`), "utf8");
  return { title: `${name}, ${license} licence.`, text: text.trim() };
}

/** A comment with one line for this package, and one for each other package in the bundle. */
export async function noticeFor(output: Output): Promise<string> {
  const licences = await Promise.all([".", ...packageFolders(output)].map(licenceOf));
  const lines = licences.map(({ title, text }) => {
    const copyright = /Copyright (\(c\)|©|\d).*/i.exec(text)?.[0] ?? "";
    return `${title} ${copyright.replace("©", "(c)")}`.trim();
  });
  return `/*! ${lines.join("\n")} */\n`;
}

/** Adds its notice to each written script that has another package's code. */
export async function appendNotices({ outputs }: Metafile): Promise<void> {
  for (const [file, output] of Object.entries(outputs)) {
    if (!file.endsWith(".js") || packageFolders(output).length === 0) continue;
    await appendFile(inRoot(file), await noticeFor(output));
  }
}

/** The whole licence of every package in these builds. */
export async function fullLicences(builds: readonly Metafile[]): Promise<string> {
  const folders = builds.flatMap(({ outputs }) => Object.values(outputs).flatMap(packageFolders));
  const licences = await Promise.all([...new Set(folders)].sort().map(licenceOf));
  return licences.map(({ title, text }) => `===== ${title}\n\n${text}\n`).join("\n");
}
