#!/usr/bin/env node
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { run } from "../machine/run.ts";
import { explain, readText } from "./input.ts";
import { screenshot } from "./screenshot.ts";

const HELP = `Usage: falling-blocks run FILE [options]

Plays a recording to its end, and prints the outcome as JSON. A FILE of - is standard input.

Options:
  --screenshot OUT.png  Write a picture of the game at the end. Needs Chrome or Chromium; CHROME_PATH names one.
  --html OUT.html       Write a single-file page that opens the game at the end.
  -h, --help            Show this help.
  -v, --version         Show the version.

A recording:
  { "version": 1, "setup": { "seed": "42" }, "inputs": [[0, "rotateCw"], [100, "left"], [800, "hardDrop"]], "until": 2000 }`;

const OPTIONS = {
  screenshot: { type: "string" },
  html: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** What a file is, under any of its names. */
async function identityOf(path: string): Promise<string> {
  return stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => resolve(path),
  );
}

async function write(path: string, data: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, data);
  } catch (error) {
    throw new Error(`Can't write "${path}": ${(error as Error).message}`, { cause: error });
  }
}

async function runFile(
  file: string,
  html: string | undefined,
  png: string | undefined,
): Promise<string> {
  const files = await Promise.all(
    [file, html, png].filter((path) => path !== undefined).map(identityOf),
  );
  if (new Set(files).size < files.length)
    throw new Error("FILE, --html and --screenshot must be different files.");
  let text = "";
  let outcome;
  try {
    outcome = run((text = await readText(file)));
  } catch (error) {
    throw new Error(await explain(error as Error, file === "-" ? "standard input" : file, text), {
      cause: error,
    });
  }
  if (html !== undefined)
    await write(html, (await import("../standalone/index.ts")).toStandaloneHtml(text));
  if (png !== undefined) await write(png, await screenshot(text, outcome.status));
  return JSON.stringify(outcome, null, 2);
}

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return HELP;
  if (values.version)
    return JSON.parse(await readFile(new URL("../../package.json", import.meta.url), "utf8"))
      .version;
  const [command, file, ...rest] = positionals;
  if (command === undefined) throw new Error(`No command was given.\n\n${HELP}`);
  if (command !== "run")
    throw new Error(`There is no command "${command}". Try: falling-blocks run FILE`);
  if (file === undefined || rest.length > 0)
    throw new Error("run takes one FILE, or - for standard input.");
  return runFile(file, values.html, values.screenshot);
}

try {
  console.log(await main());
} catch (error) {
  console.error(`falling-blocks: ${(error as Error).message}`);
  process.exitCode = 1;
}
