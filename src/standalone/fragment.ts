import type { FallingBlocks } from "../element/index.ts";
import type { Recording } from "../machine/recording.ts";
import { ATTRIBUTE_NAMES, attributeCalled, type Contents } from "./html.ts";
import { unpackRecording } from "./pack.ts";

type Attributes = Contents["attributes"];

function readFragment(): Attributes {
  const pairs = [...new URLSearchParams(location.hash.slice(1))]
    .map(([name, value]) => [attributeCalled(name), value] as const)
    // A bare `storage-key` asks for the game to be kept, which the page does under its own key.
    .filter(([name, value]) => name !== "storage-key" || value.trim());
  return Object.fromEntries(pairs);
}

function complaintAbout(given: Attributes): string {
  const unknown = Object.keys(given).find((name) => !ATTRIBUTE_NAMES.includes(name));
  if (unknown === undefined) return "";
  const names = ATTRIBUTE_NAMES.join(", ");
  return `The address names "${unknown.slice(0, 40)}", but the attributes are ${names}.`;
}

/**
 * Keeps a game's attributes at the page's own, with those of the address's fragment on top, and
 * hands `watch` the fragment's `replay`. `report` hears of an unknown name or a damaged replay.
 */
export function followFragment(
  game: FallingBlocks,
  own: Attributes,
  report: (message: string) => void,
  watch: (recording: Recording) => void,
): void {
  let current: Attributes = {};
  function update(): void {
    const { replay, ...given } = readFragment();
    const next = { ...own, ...given };
    report(complaintAbout(given));
    for (const name of ATTRIBUTE_NAMES.filter((name) => next[name] !== current[name])) {
      if (next[name] === undefined) game.removeAttribute(name);
      else game.setAttribute(name, next[name]);
    }
    current = next;
    if (replay !== undefined)
      unpackRecording(replay).then(watch, ({ message }: Error) => report(message));
  }
  update();
  addEventListener("hashchange", update);
}
