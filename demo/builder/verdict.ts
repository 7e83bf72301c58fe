// Says whether the puzzle on show can be won.
import type { Solution } from "falling-blocks/bot";
import type { CleanSetup } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import solverSource from "./solver.ts?worker";

const WORDS = {
  solved: "This puzzle can be won.",
  impossible: "This puzzle can't be won.",
  unknown: "No win found, with too many ways to try.",
  searching: "Searching for a win…",
  failed: "The search for a win couldn't run.",
  open: "Give a queue, limit and goal to check it.",
  timed: "A timed game isn't checked.",
  refused: "",
};

// A page that is opened from disk may start a worker only from text.
const solverAddress = URL.createObjectURL(new Blob([solverSource], { type: "text/javascript" }));
let worker: Worker | undefined;

function say(result: keyof typeof WORDS): void {
  const verdict = find("#verdict");
  verdict.dataset.result = result;
  verdict.textContent = WORDS[result];
}

/** Without a queue or a seed, each game has other pieces, and no one answer holds. */
function isPuzzle({ goal, pieces, queue, seed }: CleanSetup): boolean {
  const hasKnownPieces = pieces !== undefined && (queue ?? seed) !== undefined;
  return hasKnownPieces && goal !== undefined;
}

/** Drops any search that is under way, and starts one for this setup. */
export function drawVerdict(setup: CleanSetup | null): void {
  worker?.terminate();
  if (!setup) return say("refused");
  if (setup.goal?.startsWith("time")) return say("timed");
  if (!isPuzzle(setup)) return say("open");
  say("searching");
  worker = new Worker(solverAddress);
  worker.onmessage = ({ data }: MessageEvent<Solution["result"]>) => say(data);
  worker.onerror = () => say("failed");
  worker.postMessage(setup);
}
