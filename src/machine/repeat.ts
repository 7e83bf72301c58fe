// Key repeat. It decides when a held key taps again; the chart treats each tap like any other.
import { delayOf, type Game } from "../engine/game.ts";
import { canStep } from "../engine/moves.ts";
import type { Change, Context, HeldKey } from "./context.ts";
import type { RepeatingKey } from "./events.ts";
import { MOVE_RULES } from "./moves.ts";

/** With left and right both held, the later one wins. */
function winningSide(heldKeys: readonly HeldKey[]): HeldKey | undefined {
  return heldKeys.findLast(({ key }) => key !== "down");
}

function replacing(heldKeys: readonly HeldKey[], changed: HeldKey): readonly HeldKey[] {
  return heldKeys.map((held) => (held.key === changed.key ? changed : held));
}

export function pressKey({ game, heldKeys, now }: Context, key: RepeatingKey): Change {
  const delay = delayOf(game, key === "down" ? "sdr" : "das");
  if (delay === null) return {};
  return { heldKeys: [...heldKeys.filter((held) => held.key !== key), { key, due: now + delay }] };
}

/** When the winning side is released, the other one charges again. */
export function releaseKey({ game, heldKeys, now }: Context, key: RepeatingKey): Change {
  const others = heldKeys.filter((held) => held.key !== key);
  const otherSide = winningSide(heldKeys)?.key === key && winningSide(others);
  if (!otherSide) return { heldKeys: others };
  return { heldKeys: replacing(others, { key: otherSide.key, due: now + delayOf(game, "das")! }) };
}

export function canMove(game: Game, key: RepeatingKey): boolean {
  return canStep(game, ...MOVE_RULES[key].step!);
}

/** A rate of 0 makes the next repeat due in the same instant, so the piece goes as far as it can. */
export function scheduleRepeat({ game, heldKeys, now }: Context, key: RepeatingKey): Change {
  const due = now + delayOf(game, key === "down" ? "sdr" : "arr")!;
  return { heldKeys: replacing(heldKeys, { key, due }) };
}

/** A blocked key keeps its charge but sets no timer, so leaning on a wall costs nothing. */
export function sleepKey({ game, heldKeys, now }: Context, key: RepeatingKey): Change {
  return { heldKeys: replacing(heldKeys, { key, due: now, blockedOn: game.active }) };
}

/** When this key taps next, or null. A sleeping key wakes as soon as the piece moves, turns or spawns. */
export function repeatAt({ game, heldKeys, now }: Context, key: RepeatingKey): number | null {
  if (heldKeys.length === 0) return null;
  const held = key === "down" ? heldKeys.find((other) => other.key === key) : winningSide(heldKeys);
  if (held?.key !== key) return null;
  if (held.blockedOn === undefined) return held.due;
  return game.active && game.active !== held.blockedOn ? now : null;
}
