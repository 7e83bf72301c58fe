// Replays on the board, from a file or from a link.
import type { CleanRecording } from "falling-blocks/machine";
import { unpackRecording } from "falling-blocks/standalone";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { game, tell } from "./game.ts";

const againButton = find("#watch-again");
let latest: { readonly recording: CleanRecording; isOnShow: boolean } | undefined;

/** The replay that is on the board now, if any. */
export function shownReplay(): CleanRecording | undefined {
  return latest?.isOnShow ? latest.recording : undefined;
}

/** Plays a recording over the game, and resolves when the viewer goes back to that. */
export async function watchReplay(recording: CleanRecording): Promise<void> {
  const replay = { recording, isOnShow: true };
  latest = replay;
  againButton.hidden = true;
  // A replay stands still while it is out of view.
  game.scrollIntoView({ block: "nearest" });
  await game.watch(recording, { controls: true });
  replay.isOnShow = false;
  againButton.hidden = latest.isOnShow;
}

async function followLink(): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith("#replay=")) return;
  try {
    const recording = await unpackRecording(hash);
    notify(find("#notice"), "This link is a replay. Your own game is kept.");
    await watchReplay(recording);
  } catch (error) {
    game.pause();
    tell(error);
  }
  // From here on, a reload is for the visitor's own game.
  if (location.hash === hash) history.replaceState(null, "", location.href.split("#")[0]);
}

export function bindReplays(): void {
  againButton.addEventListener("click", () => watchReplay(latest!.recording));
  addEventListener("hashchange", followLink);
  void followLink();
}
