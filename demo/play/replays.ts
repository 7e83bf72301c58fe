// Replays on the board. Each has its own entry in the browser's history, so that Back leaves it.
import type { CleanRecording } from "falling-blocks/machine";
import { leaveReplayOnBack, unpackRecording } from "falling-blocks/standalone";
import { find } from "../site/dom.ts";
import { game, note, PAGE, tell } from "./game.ts";
import { useLastWay, useSetup } from "./ways.ts";

/** How held keys repeat is each player's own choice, and a placed first piece has no attribute. */
const NOT_PASSED_ON = ["das", "arr", "sdr", "active"];

const againButton = find("#watch-again");

/** A link is an entry of the history already. */
const replayHistory = leaveReplayOnBack(game, () => location.hash.startsWith("#replay="));

/** The latest replay from a file or a link. */
let latest: { readonly recording: CleanRecording; isOnShow: boolean } | undefined;

/** That replay, while it is on the board. */
export function shownReplay(): CleanRecording | undefined {
  return latest?.isOnShow ? latest.recording : undefined;
}

/** Shows a recording over the game, and resolves when the board no longer shows it. */
export async function watchReplay(recording: CleanRecording, atEnd = false): Promise<void> {
  const { actor } = game;
  latest = { recording, isOnShow: true };
  const replay = latest;
  againButton.hidden = true;
  // A replay stands still while it is out of view.
  game.scrollIntoView({ block: "nearest" });
  const watching = game.watch(recording, { controls: true, atEnd });
  replayHistory.update();
  await watching;
  replay.isOnShow = false;
  againButton.hidden = latest.isOnShow;
  // If another replay or game has taken its place, the notice is about that one.
  if (!latest.isOnShow && game.actor === actor) note("");
}

/** Shows a link's result, over a game with the same setup and pieces. */
async function followLink(hash: string): Promise<void> {
  const recording = await unpackRecording(hash);
  if (location.hash !== hash) return;
  const fields = Object.entries(recording.setup);
  useSetup(Object.fromEntries(fields.filter(([field]) => !NOT_PASSED_ON.includes(field))));
  const watching = watchReplay(recording, true);
  note("This link is a replay. Your own game is kept.");
  await watching;
  // From here on, a reload is for the visitor's own game with these pieces.
  if (location.hash === hash) history.replaceState({ setup: game.setup }, "", PAGE);
}

/** Puts on the board what the present entry of the history stands for. */
function followHistory(): void {
  const { hash } = location;
  if (history.state?.setup) useSetup(history.state.setup);
  else useLastWay();
  void game.watch(null);
  if (!hash.startsWith("#replay=")) return;
  followLink(hash).catch((error) => {
    game.pause();
    tell(error);
    history.replaceState(null, "", PAGE);
  });
}

export function bindReplays(): void {
  againButton.addEventListener("click", () => watchReplay(latest!.recording));
  addEventListener("popstate", followHistory);
  followHistory();
}
