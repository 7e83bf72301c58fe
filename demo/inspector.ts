import "falling-blocks";
import "falling-blocks/inspector";
import type { FallingBlocks, Recording, RuleName } from "falling-blocks";
import { readRecording, watchForFiles } from "./play/files.ts";
import { find } from "./site/dom.ts";
import { notify } from "./site/notice.ts";

const game = find<FallingBlocks>("#game");
const picker = find<HTMLInputElement>("#picker");
const notice = find("#notice");
/** Each rule set's game, as it was when the switch left it. */
const left = new Map<RuleName, Recording>();

find("#rules").addEventListener("change", ({ target }) => {
  const rules = (target as HTMLInputElement).value as RuleName;
  const kept = left.get(rules);
  left.set(game.state.rules, game.recording);
  game.rules = rules;
  if (kept) game.load(kept);
  else game.reset();
  game.focus();
});

game.addEventListener("game-start", ({ detail: { rules } }) => {
  find<HTMLInputElement>(`[value="${rules}"]`).checked = true;
  notify(notice, "");
});

// The game's own scheduler never sends one, so this goes straight to the actor.
find("#stale").addEventListener("click", () => {
  const { gameId, now } = game.actor.getSnapshot().context;
  game.actor.send({ type: "gravity", at: now, gameId, pieceId: (game.state.active?.id ?? 1) - 1 });
  notify(
    notice,
    "Sent a gravity tick that was set for an earlier piece. The log shows what became of it.",
  );
});

find("#open").addEventListener("click", () => {
  game.pause();
  picker.click();
});

watchForFiles(picker, async (file) => {
  try {
    game.load(await readRecording(file));
    notify(notice, `Opened ${file.name}. Drag the timeline, or play it back.`);
  } catch (error) {
    notify(notice, new Error(`Can't open ${file.name}: ${(error as Error).message}`));
  }
});
