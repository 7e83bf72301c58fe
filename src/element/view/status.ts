// The game's status, in words for the player and as custom states for the page's styles.
import { isChallenge } from "../../engine/game.ts";
import { isPaused, isPlaying, statusOf } from "../../machine/state.ts";
import type { Scene } from "../scene.ts";

/** Our own chart's statuses. A state of another chart is shown by its name. */
const TRANSLATED = ["falling", "locking", "clearing", "paused", "hidden", "gameOver"] as const;

export function statusText({ shown, screen, isReady, config }: Scene): string {
  const { strings } = config;
  const { settings, table } = shown.context.game;
  const status = TRANSLATED.find((name) => name === statusOf(shown));
  if (screen) return screen.label;
  if (!status) return statusOf(shown);
  if (isReady && !isPaused(shown) && !table.result) return strings.ready;
  // A `hidden` challenge may be partly in view, as in an article. "Paused" is clearer to its reader.
  if (status === "hidden" && isChallenge(settings.setup)) return strings.paused;
  if (table.result === "goal") return strings.won;
  // The teaching rules name each state. Modern rules say "Playing" for all the states of play.
  return isPlaying(shown) && settings.rules.name !== "teaching" ? strings.playing : strings[status];
}

export function setStates(internals: ElementInternals, names: readonly string[]): void {
  try {
    internals.states.clear();
    for (const name of names) internals.states.add(name);
  } catch {
    // Older browsers have no custom states, or refuse these names. Our own styles need none.
  }
}
