import { type Snapshot, stateOf } from "../machine/state.ts";
import { anchorText, pieceText, timersIn } from "./words.ts";

/** A moment's context in words. `gameId` is the live game's, as each replay has another. */
export function factsOf(snapshot: Snapshot, gameId: number): Record<string, string> {
  const { game, now, restarts, heldKeys, buffered } = snapshot.context;
  const { rules } = game.settings;
  const { active, next, held, holdUsed, seed, score, lines, level, result } = stateOf(snapshot);
  const running = Object.entries(timersIn(snapshot)).map(
    ([name, due]) => `${name} in ${due - now} ms`,
  );
  const kept = buffered ? [`${buffered.replaceAll(";", " ")}kept`] : [];
  const keys = [...heldKeys.map(({ key }) => `${key} held`), ...kept];
  return {
    Game: `#${gameId}, ${rules.name}, seed ${seed}${result ? `, ${result}` : ""}`,
    Piece: active
      ? `${pieceText(active)} at ${anchorText(active)}, orientation ${active.orientation}`
      : "none",
    Timers: running.join(", ") || "none",
    Queue: next.join(" ") || "empty",
    Hold: rules.hold
      ? `${held ?? "empty"}${holdUsed ? ", spent until the next lock" : ""}`
      : "not in this game",
    ...(rules.lockDelay !== null && {
      Restarts: `${rules.lockRestarts - restarts} of ${rules.lockRestarts} left`,
    }),
    ...(rules.delays && { Keys: keys.join(", ") || "none held" }),
    Progress: rules.linesPerLevel
      ? `score ${score}, lines ${lines}, level ${level}`
      : `lines ${lines}`,
  };
}
