import { initialContext } from "../machine/context.ts";
import { type Snapshot, stateOf } from "../machine/state.ts";
import { activeLeaves, nameInRegion } from "./active-states.ts";
import { anchorText, pieceText, timersIn } from "./words.ts";

const OUR_FIELDS = Object.keys(initialContext());

/** A moment's context in words. `gameId` is the live game's, as each replay has another. */
export function factsOf(snapshot: Snapshot, gameId: number): Record<string, string> {
  const { game, now, restarts, heldKeys, buffered } = snapshot.context;
  const { rules } = game.settings;
  const { active, next, held, holdUsed, seed, score, lines, level, result } = stateOf(snapshot);
  const timers = Object.entries(timersIn(snapshot));
  const keys = heldKeys.map(({ key }) => `${key} held`);
  if (buffered) keys.push(`${buffered.replaceAll(";", " ")}kept`);
  const piece = active && `${pieceText(active)} at ${anchorText(active)}`;
  const spent = holdUsed ? ", spent until the next lock" : "";
  const facts: Record<string, string> = {
    Game: `#${gameId}, ${rules.name}, seed ${seed}${result ? `, ${result}` : ""}`,
    Piece: active ? `${piece}, orientation ${active.orientation}` : "none",
    Timers: timers.map(([name, due]) => `${name} in ${due - now} ms`).join(", ") || "none",
    Queue: next.join(" ") || "empty",
    Hold: rules.hold ? `${held ?? "empty"}${spent}` : "not in this game",
  };
  if (rules.lockDelay !== null)
    facts.Restarts = `${rules.lockRestarts - restarts} of ${rules.lockRestarts} left`;
  if (rules.delays) facts.Keys = keys.join(", ") || "none held";
  facts.Progress = rules.linesPerLevel
    ? `score ${score}, lines ${lines}, level ${level}`
    : `lines ${lines}`;
  const leaves = activeLeaves(snapshot);
  if (leaves.length > 1) facts.States = leaves.map(nameInRegion).join(", ");
  for (const [name, value] of Object.entries(snapshot.context))
    if (!OUR_FIELDS.includes(name)) facts[name] = `${JSON.stringify(value)}`;
  return facts;
}
