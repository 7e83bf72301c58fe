#!/usr/bin/env node
import { parseArgs } from "node:util";
import { rowToText } from "../engine/row.ts";
import { cleanRecording } from "../machine/clean-recording.ts";
import type { CleanRecording } from "../machine/recording.ts";
import { run } from "../machine/run.ts";
import type { Outcome } from "../machine/state.ts";
import { Timeline } from "../machine/timeline.ts";
import { asStrictJson } from "../shared/json.ts";
import { explain } from "./explain.ts";
import { readText } from "./input.ts";
import { writeLab } from "./lab.ts";
import { areDifferentFiles, forTerminal, write } from "./output.ts";
import { readManifest } from "./package.ts";

const HELP = `Usage: falling-blocks run FILE [options]
       falling-blocks lab DIR

run plays a recording to its end, and prints the outcome as JSON. A FILE of - is standard input.
lab writes a small project in which to change the game's statechart.

Options of run:
  --svg OUT.svg         Write a drawing of the board at the end.
  --screenshot OUT.png  Write a picture of the whole game at the end.
                        Needs Chrome or Chromium; CHROME_PATH names one.
  --html OUT.html       Write a single-file page that opens the game at the end.
  -h, --help            Show this help.
  -v, --version         Show the version.

A recording:
  { "version": 1, "setup": { "seed": "42" }, "inputs": [[100, "left"], [800, "hardDrop"]] }`;

const OPTIONS = {
  svg: { type: "string" },
  screenshot: { type: "string" },
  html: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** The path that each option names. */
type Outputs = Partial<Record<"svg" | "html" | "screenshot", string>>;

async function read(file: string): Promise<CleanRecording> {
  let text = "";
  try {
    text = asStrictJson(await readText(file));
    return cleanRecording(text);
  } catch (error) {
    const message = explain(error as Error, file === "-" ? "standard input" : file, text);
    throw new Error(message, { cause: error });
  }
}

/** The setup's target, less the rows of it that have been cleared. */
function targetAtEnd(recording: CleanRecording): string[] | undefined {
  if (!recording.setup.target) return undefined;
  const { snapshot } = new Timeline(recording).playToEnd().head;
  return snapshot.context.game.table.target?.map(rowToText);
}

/** Each output loads its own code, so that a plain run starts quickly. */
async function runFile(file: string, { svg, html, screenshot }: Outputs): Promise<Outcome> {
  if ([svg, html, screenshot].includes("-"))
    throw new Error(
      "--svg, --html and --screenshot each need a file's name: the outcome is what is printed.",
    );
  const paths = [file, svg, html, screenshot].filter((path) => path !== undefined);
  if (!(await areDifferentFiles(paths)))
    throw new Error("FILE, --svg, --html and --screenshot must be different files.");
  const recording = await read(file);
  const outcome = run(recording);
  if (svg !== undefined) {
    const { toSvg } = await import("../diagram/index.ts");
    const { rows } = recording.setup;
    await write(svg, toSvg({ ...outcome, rows, target: targetAtEnd(recording) }));
  }
  if (html !== undefined) {
    const { toStandaloneHtml } = await import("../standalone/index.ts");
    await write(html, toStandaloneHtml(recording));
  }
  if (screenshot !== undefined) {
    const { takeScreenshot } = await import("./screenshot.ts");
    await write(screenshot, await takeScreenshot(JSON.stringify(recording), outcome.status));
  }
  return outcome;
}

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return HELP;
  if (values.version) return (await readManifest()).version;
  const [command, file, ...rest] = positionals;
  if (command === undefined) throw new Error(`No command was given.\n\n${HELP}`);
  if (command === "lab") {
    if (!file || rest.length > 0 || Object.keys(values).length > 0)
      throw new Error("lab takes one DIR, and no options.");
    return writeLab(file);
  }
  if (command !== "run")
    throw new Error(`There is no command "${command}". Try: falling-blocks run FILE, or lab DIR`);
  if (file === undefined || rest.length > 0)
    throw new Error("run takes one FILE, or - for standard input.");
  return JSON.stringify(await runFile(file, values), null, 2);
}

try {
  console.log(forTerminal(await main()));
} catch (error) {
  console.error(forTerminal(`falling-blocks: ${(error as Error).message}`));
  process.exitCode ??= 1;
}
