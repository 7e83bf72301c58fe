// The game's status, in words for the player and as custom states for the page's styles.
import { isPlaying, statusOf } from "../../machine/state.ts";
import type { Scene } from "../scene.ts";

export function statusText({ shown, watching, isReady, config: { strings } }: Scene): string {
  const status = statusOf(shown);
  if (watching) return strings[watching];
  if (isReady && isPlaying(shown)) return strings.ready;
  if (shown.context.game.table.result === "goal") return strings.won;
  return status === "spawning" ? "" : strings[status];
}

export function setStates(internals: ElementInternals, names: readonly string[]): void {
  try {
    internals.states.clear();
    for (const name of names) internals.states.add(name);
  } catch {
    // Older browsers have no custom states, or refuse these names. Our own styles need none.
  }
}
