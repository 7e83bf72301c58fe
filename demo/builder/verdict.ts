// Says whether the puzzle on show can be won, or how many of its deals can.
import type { Chances } from "falling-blocks/bot";
import type { CleanSetup } from "falling-blocks/engine";
import { find } from "../site/dom.ts";
import solverSource from "./solver.ts?worker";

const WORDS = {
  solved: "This puzzle can be won, with gravity off.",
  impossible: "This puzzle can't be won, even with gravity off.",
  unknown: "There are too many ways to try to check this one.",
  searching: "Searching for a win…",
  failed: "The search for a win couldn't run.",
  open: "Give a goal and a piece limit to check it.",
  random: "Give a queue, or a limit of up to 7, to check it.",
  timed: "A timed game isn't checked.",
  refused: "",
};

type Result = keyof typeof WORDS;

/** `chances` tries every deal of up to this many pieces. */
const MOST_RANDOM_PIECES = 7;

// A page that is opened from disk may start a worker only from text.
const solverAddress = URL.createObjectURL(new Blob([solverSource], { type: "text/javascript" }));
let worker: Worker | undefined;

function say(result: Result, words: string = WORDS[result]): void {
  const verdict = find("#verdict");
  verdict.dataset.result = result;
  verdict.textContent = words;
}

function sayChances({ wins, total }: Chances): void {
  // Only all deals are 100%, and only none are 0%.
  const percent = (100 * wins) / total;
  const rounded = wins % total === 0 ? percent : Math.min(99, Math.max(1, Math.round(percent)));
  const words = `${rounded}% of deals can be won (${wins} of ${total}), with gravity off.`;
  say(wins > 0 ? "solved" : "impossible", words);
}

/** Drops any search that is under way, and starts one for this setup. */
export function drawVerdict(setup: CleanSetup | null): void {
  worker?.terminate();
  if (!setup) return say("refused");
  const { goal, clears, pieces, queue, seed } = setup;
  const isRandom = (queue ?? seed) === undefined;
  if (goal?.startsWith("time")) return say("timed");
  if (!pieces || !(goal ?? clears)) return say("open");
  if (isRandom && pieces > MOST_RANDOM_PIECES) return say("random");
  say("searching");
  worker = new Worker(solverAddress);
  worker.onmessage = ({ data }) => (data.result ? say(data.result) : sayChances(data));
  worker.onerror = () => say("failed");
  worker.postMessage({ setup, isRandom });
}
