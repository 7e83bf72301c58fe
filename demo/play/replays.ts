// Replays on the board, from a file or from a link.
import type { CleanRecording } from "falling-blocks/machine";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { isReplayFragment, recordingIn } from "./link.ts";
import { shownGame, tell } from "./stage.ts";

const againButton = find("#watch-again");
let latest: { readonly recording: CleanRecording; isPlaying: boolean } | undefined;

/** The replay that is on the board now, if any. */
export function shownReplay(): CleanRecording | undefined {
  return latest?.isPlaying ? latest.recording : undefined;
}

/** Plays a recording over the game on show, and resolves when it ends. */
export async function watchReplay(recording: CleanRecording): Promise<void> {
  const replay = { recording, isPlaying: true };
  latest = replay;
  againButton.hidden = false;
  // A replay stands still while it is out of view.
  shownGame().scrollIntoView({ block: "nearest" });
  await shownGame().watch(recording);
  replay.isPlaying = false;
}

async function followLink(): Promise<void> {
  const { hash } = location;
  if (!isReplayFragment(hash)) return;
  try {
    const recording = await recordingIn(hash);
    notify(find("#notice"), "This link is a replay. Your own game is kept.");
    await watchReplay(recording);
  } catch (error) {
    shownGame().pause();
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
