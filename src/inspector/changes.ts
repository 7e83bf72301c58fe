import { cellsOf } from "../engine/pieces.ts";
import { type State, stateOf } from "../machine/state.ts";
import { leavesOf, lockOf, pathOf, type Step } from "./trace.ts";
import { anchorText, cellText, pieceText, timersIn } from "./words.ts";

function lockChanges(step: Step): string[] {
  const lock = lockOf(step);
  if (!lock) return [];
  const { piece, rows } = lock;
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

/** A move that the status doesn't show, as between the substates of `hidden`. */
function substateChanges(step: Step): string[] {
  const [from, to] = [step.before, step.after].map(({ value }) => leavesOf(value).join(" + "));
  return pathOf(step).length === 1 && from !== to ? [`${from} → ${to}`] : [];
}

/** A timer that only ran on is no change, and neither is one that ended by coming due. */
function timerChanges({ event, before, after }: Step): string[] {
  const [had, has] = [event ? timersIn(before) : {}, timersIn(after)];
  const { now } = after.context;
  return Object.keys({ ...had, ...has }).flatMap((name) => {
    const [old, due] = [had[name], has[name]];
    if (due !== undefined) return due === old ? [] : `${name} timer ${due - now} ms`;
    return old! > now ? `${name} timer stopped` : [];
  });
}

/** What a step changed, in short phrases: the piece, the rows, the figures and the timers. */
export function changesOf(step: Step): string[] {
  const [before, after] = [step.event && stateOf(step.before), stateOf(step.after)];
  return [
    ...substateChanges(step),
    ...lockChanges(step),
    ...pieceChanges(before?.active ?? null, after.active),
    ...(step.after.context.buffered.length > step.before.context.buffered.length
      ? ["kept for the next piece"]
      : []),
    ...figureChanges(before ?? after, after),
    ...timerChanges(step),
    ...(after.result && after.result !== before?.result ? [`game over: ${after.result}`] : []),
  ];
}
