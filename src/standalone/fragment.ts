// The part of the page's address after `#`: attributes for the game, and a replay.
import type { FallingBlocks } from "../element/index.ts";
import type { CleanRecording } from "../machine/recording.ts";
import { ATTRIBUTE_NAMES, attributeCalled, attributesOf, type Contents } from "./html.ts";
import { unpackRecording } from "./pack.ts";

type Attributes = Contents["attributes"];

/** How held keys repeat is each player's own choice, so a replay doesn't pass it on. */
const NO_KEY_TIMING = { das: null, arr: null, sdr: null };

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
 * Keeps a game's attributes at the page's own, with those of the fragment on top. A replay's setup
 * takes the place of the page's, so that its viewer can play the same pieces.
 * At each change, `show` gets the replay or null, and `report` gets a complaint or "".
 */
export function followFragment(
  game: FallingBlocks,
  own: Attributes,
  report: (message: string) => void,
  show: (replay: CleanRecording | null) => void,
): void {
  let current: Attributes = {};
  function apply(next: Attributes): void {
    for (const name of ATTRIBUTE_NAMES.filter((name) => next[name] !== current[name])) {
      if (next[name] === undefined) game.removeAttribute(name);
      else game.setAttribute(name, next[name]);
    }
    current = next;
  }

  apply(own);
  const setupNames = Object.keys(game.setup).map(attributeCalled);
  const ownWithoutSetup = Object.fromEntries(
    Object.entries(own).filter(([name]) => !setupNames.includes(name)),
  );

  async function update(): Promise<void> {
    const { hash } = location;
    const { replay: packed, ...given } = readFragment();
    report(complaintAbout(given));
    apply({ ...own, ...given });
    show(null);
    if (packed === undefined) return;
    try {
      const replay = await unpackRecording(packed);
      if (location.hash !== hash) return;
      apply({ ...ownWithoutSetup, ...given, ...attributesOf(replay.setup, NO_KEY_TIMING) });
      show(replay);
    } catch (error) {
      report((error as Error).message);
    }
  }
  void update();
  addEventListener("hashchange", update);
}
