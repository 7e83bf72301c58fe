// Says whether the puzzle on show can be won.
import type { Solution } from "falling-blocks/bot";
import type { CleanSetup } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import solverSource from "./solver.ts?worker";

const WORDS = {
  solved: "This puzzle can be won.",
  impossible: "This puzzle can't be won.",
  unknown: "No win was found, but there are too many ways to try them all.",
  searching: "Searching for a win…",
  failed: "This browser couldn't run the search for a win.",
  open: "With a queue, a piece limit and a goal other than time, this says whether it can be won.",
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
  return hasKnownPieces && goal !== undefined && !goal.startsWith("time");
}

/** Drops any search that is under way, and starts one for this setup. */
export function drawVerdict(setup: CleanSetup | null): void {
  worker?.terminate();
  if (!setup) return say("refused");
  if (!isPuzzle(setup)) return say("open");
  say("searching");
  worker = new Worker(solverAddress);
  worker.onmessage = ({ data }: MessageEvent<Solution["result"]>) => say(data);
  worker.onerror = () => say("failed");
  worker.postMessage(setup);
}
