import { type Snapshot, stateOf } from "../machine/state.ts";
import { anchorText, pieceText } from "./words.ts";

/**
 * A moment's context in words, by heading. `gameId` is the live game's, as a replay of it has an
 * identity of its own.
 */
export function factsOf(snapshot: Snapshot, gameId: number): Record<string, string> {
  const { game, restarts, heldKeys, buffered } = snapshot.context;
  const { rules } = game.settings;
  const { active, timers, next, held, holdUsed, seed, score, lines, level, result } =
    stateOf(snapshot);
  const running = Object.entries(timers).flatMap(([name, left]) =>
    left === null ? [] : `${name} in ${left} ms`,
  );
  return {
    Game: `#${gameId}, ${rules.name}, seed ${seed}${result ? `, ${result}` : ""}`,
    Piece: active
      ? `${pieceText(active)} at ${anchorText(active)}, orientation ${active.orientation}`
      : "none",
    Timers: running.join(", ") || "none",
    Queue: next.join(" ") || "empty",
    Hold: rules.hold
      ? `${held ?? "empty"}${holdUsed ? ", spent until the next lock" : ""}`
      : "not in these rules",
    ...(rules.lockDelay !== null && {
      Restarts: `${rules.lockRestarts - restarts} of ${rules.lockRestarts} left`,
    }),
    ...(rules.delays && {
      Keys:
        [
          ...heldKeys.map(({ key }) => `${key} held`),
          ...(buffered.length > 0 ? [`${buffered.flat().join(" ")} kept`] : []),
        ].join(", ") || "none held",
    }),
    Progress: rules.linesPerLevel
      ? `score ${score}, lines ${lines}, level ${level}`
      : `lines ${lines}`,
  };
}
