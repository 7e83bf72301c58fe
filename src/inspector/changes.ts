import { lockedCount } from "../engine/game.ts";
import { cellsOf } from "../engine/pieces.ts";
import { isHidden, type State, stateOf } from "../machine/state.ts";
import { leavesOf, type Step } from "./trace.ts";
import { anchorText, cellText, pieceText } from "./words.ts";

function lockChanges({ before, after }: Step): string[] {
  if (lockedCount(after.context.game) === lockedCount(before.context.game)) return [];
  const { piece, rows } = after.context.game.table.lastLock!;
  const cleared =
    rows.length > 0 ? [`${rows.length > 1 ? "rows" : "row"} ${rows.join(", ")} cleared`] : [];
  return [`${pieceText(piece)} locked at ${cellsOf(piece).map(cellText).join(" ")}`, ...cleared];
}

function pieceChanges(old: State["active"], piece: State["active"]): string[] {
  if (!piece) return [];
  if (piece.id !== old?.id) return [`${pieceText(piece)} spawned at ${anchorText(piece)}`];
  const move =
    anchorText(old) === anchorText(piece) ? [] : [`${anchorText(old)} → ${anchorText(piece)}`];
  const turn =
    old.orientation === piece.orientation
      ? []
      : [`orientation ${old.orientation} → ${piece.orientation}`];
  return move.length + turn.length > 0
    ? [`${pieceText(piece)} ${[...move, ...turn].join(", ")}`]
    : [];
}

function figureChanges(before: State, after: State): string[] {
  const names = (["held", "score", "lines", "level"] as const).filter(
    (name) => before[name] !== after[name],
  );
  return names.map((name) => `${name} ${before[name] ?? "none"} → ${after[name] ?? "none"}`);
}

/** The path says just "hidden", so a move between its substates is told here. */
function hiddenChanges({ before, after }: Step): string[] {
  const [from, to] = [before, after].map(({ value }) => leavesOf(value).join());
  return isHidden(before) && isHidden(after) && from !== to ? [`${from} → ${to}`] : [];
}

/** A timer that only ran on is no change, and neither is one that ended by coming due. */
function timerChanges(before: State | null, after: State): string[] {
  return (Object.keys(after.timers) as (keyof State["timers"])[]).flatMap((name) => {
    const [had, has] = [before?.timers[name] ?? null, after.timers[name]];
    const expected = had === null ? null : had - (after.elapsed - before!.elapsed);
    if (has === expected || (has === null && expected === 0)) return [];
    return has === null ? `${name} timer stopped` : `${name} timer ${has} ms`;
  });
}

/** What a step changed, in short phrases: the piece, the rows, the figures and the timers. */
export function changesOf(step: Step): string[] {
  const [before, after] = [step.event && stateOf(step.before), stateOf(step.after)];
  return [
    ...hiddenChanges(step),
    ...lockChanges(step),
    ...pieceChanges(before?.active ?? null, after.active),
    ...(step.after.context.buffered.flat().length > step.before.context.buffered.flat().length
      ? ["kept for the next piece"]
      : []),
    ...figureChanges(before ?? after, after),
    ...timerChanges(before, after),
    ...(after.result && after.result !== before?.result ? [`game over: ${after.result}`] : []),
  ];
}
