// Runs a bot in a worker, where an endless loop can be stopped and can't freeze the page.
import type { BotRecording } from "falling-blocks/bot";
import { type Report, SEEDS } from "./contest.ts";
import { describeError } from "./errors.ts";
import workerSource from "./worker.ts?worker";

/** A bot that is silent for this many ms is taken to be stuck. */
const PATIENCE = 3000;

/** A module is strict, so a bot that would fail when it is graded fails here too. */
const STRICT = '"use strict";';

export interface TrialListeners {
  readonly onGame: (seed: string, recording: BotRecording) => void;
  /** Called once, unless the trial is stopped. Null means that every seed was played. */
  readonly onEnd: (problem: Error | null) => void;
}

/** A bot that was written as a module, for grading, as a script. Each line keeps its number. */
function asScript(text: string): string {
  return text
    .replace(/^export +default +(?=function +bot\b)/m, "")
    .replace(/^export +default\b/m, "globalThis.bot =")
    .replace(/^export +(?=function|const)/gm, "");
}

/** The student's text comes first, so that the browser's line numbers are the editor's. */
function scriptFor(code: string): Blob {
  // The first message says that the worker is up: a slow start is no endless loop.
  const parts = [STRICT, "postMessage(null);", code, "\n;", workerSource];
  return new Blob(parts, { type: "text/javascript" });
}

/** Plays the bot in a text, or for null the default bot. Returns a function that stops it. */
export function startTrial(text: string | null, { onGame, onEnd }: TrialListeners): () => void {
  const code = asScript(text ?? "");
  const url = URL.createObjectURL(scriptFor(code));
  const worker = new Worker(url);
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  /** Which piece the bot has got to, for a message. */
  let place = "";

  function stop(): void {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    URL.revokeObjectURL(url);
    clearTimeout(watchdog);
  }

  function end(problem: string | null): void {
    stop();
    onEnd(problem === null ? null : new Error(problem + place));
  }

  function giveUp(): void {
    end(`The bot gave no answer in ${PATIENCE / 1000} seconds. Look for a loop that never ends.`);
  }

  worker.onmessage = ({ data }: MessageEvent<Report | null>) => {
    clearTimeout(watchdog);
    if (text !== null) watchdog = setTimeout(giveUp, PATIENCE);
    if (data?.kind === "turn") place = ` It was at piece ${data.piece} of the seed ${data.seed}.`;
    if (data?.kind !== "game") return;
    onGame(data.seed, data.recording);
    if (data.seed === SEEDS.at(-1)) end(null);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end(describeError(event, STRICT + code));
  };
  worker.postMessage(text === null);
  return stop;
}
