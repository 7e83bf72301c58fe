import "falling-blocks";
import { EditorView } from "@codemirror/view";
import type { FallingBlocks } from "falling-blocks";
import { SEEDS, STARTER } from "./bots/contest.ts";
import { type Entry, ScoreRow } from "./bots/scores.ts";
import { startTrial } from "./bots/trial.ts";
import { createDocument, replaceText } from "./editor/editor.ts";
import { create, find } from "./site/dom.ts";
import { recall, remember } from "./site/memory.ts";
import { notify, showWhetherKept } from "./site/notice.ts";

const game = find<FallingBlocks>("#game");
const editor = new EditorView({
  parent: find("#code"),
  state: createDocument(savedText(), {
    labelledBy: "code-label",
    describedBy: "notice",
    onEdit: (text) => showWhetherKept(remember("bot", text), "your bot"),
    onRun: () => runBot(true),
  }),
});
const stopButton = find<HTMLButtonElement>("#stop");
const notice = find("#notice");
const yours = new ScoreRow(find("#yours"), choose);
const defaults = new ScoreRow(find("#default"), choose);

/** The game that is on the board, and the promise that says when it no longer is. */
let shown: { readonly entry: Entry; readonly watching: Promise<void> } | undefined;
let stopTrial: (() => void) | undefined;

function mark(now: typeof shown): void {
  shown?.entry.button.removeAttribute("aria-current");
  shown = now;
  shown?.entry.button.setAttribute("aria-current", "true");
}

async function watch(entry: Entry): Promise<void> {
  const watching = game.watch(entry.recording, { speed: 4, controls: true, label: entry.title });
  mark({ entry, watching });
  await watching;
  if (shown?.watching === watching) mark(undefined);
}

function choose(entry: Entry): void {
  void watch(entry);
  game.scrollIntoView({ block: "nearest" });
}

function finish(outcome: string | Error): void {
  stopTrial?.();
  // A button that is disabled would drop the focus.
  if (document.activeElement === stopButton) find("#run").focus();
  stopButton.disabled = true;
  notify(notice, outcome);
}

/** Plays the editor's bot on every seed. */
function runBot(showsFirstGame: boolean): void {
  stopTrial?.();
  yours.clear();
  void game.watch(null);
  stopButton.disabled = false;
  notify(notice, "Playing…");
  stopTrial = startTrial(editor.state.doc.toString(), {
    onGame(seed, recording) {
      const entry = yours.add(seed, recording);
      if (showsFirstGame && seed === SEEDS[0]) void watch(entry);
    },
    onEnd: (problem) => finish(problem ?? `Your bot cleared ${yours.total} lines in all.`),
  });
}

/** An editor that was left empty starts again. */
function savedText(): string {
  const saved = recall("bot");
  return saved?.trim() ? saved : STARTER;
}

find("#seeds").append(...[...SEEDS, "Total"].map((name) => create("th", { scope: "col" }, name)));
find("#starter").textContent = STARTER;
find("#run").addEventListener("click", () => runBot(true));
stopButton.addEventListener("click", () => finish("Stopped."));
// Without this, one key in an older tab would overwrite all that was written in another.
addEventListener("storage", ({ key }) => key?.endsWith(":bot") && replaceText(editor, savedText()));

runBot(!matchMedia("(prefers-reduced-motion: reduce)").matches);
startTrial(null, {
  onGame: (seed, recording) => defaults.add(seed, recording),
  onEnd: (problem) => problem && notify(notice, problem),
});
