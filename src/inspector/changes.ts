import type { AnyStateNode } from "xstate";
import { cellsOf, type Piece } from "../engine/pieces.ts";
import { stateOf } from "../machine/state.ts";
import { activeLeaves, nameInRegion } from "./active-states.ts";
import { lockOf, pathOf, type Step } from "./trace.ts";
import { anchorText, cellText, pieceText, timersIn } from "./words.ts";

const FIGURES = ["held", "score", "lines", "level"] as const;

/** False where there is nothing to say. */
type Phrase = string | false;

function lockChanges(step: Step): Phrase[] {
  const { piece, rows = [] } = lockOf(step) ?? {};
  return [
    !!piece && `${pieceText(piece)} locked at ${cellsOf(piece).map(cellText).join(" ")}`,
    rows.length > 0 && `${rows.length > 1 ? "rows" : "row"} ${rows.join(", ")} cleared`,
  ];
}

function change<Value>(name: string, from: Value, to: Value): Phrase {
  return from !== to && `${name} ${from ?? "none"} → ${to ?? "none"}`.trim();
}

function pieceChange(old: Piece | null, piece: Piece): Phrase {
  if (piece.id !== old?.id) return `${pieceText(piece)} spawned at ${anchorText(piece)}`;
  const changes = [
    change("", anchorText(old), anchorText(piece)),
    change("orientation", old.orientation, piece.orientation),
  ].filter(Boolean);
  return changes.length > 0 && `${pieceText(piece)} ${changes.join(", ")}`;
}

/** A change of state that the path doesn't show: inside `hidden`, or in another region. */
function substateChange(step: Step): Phrase {
  const [before, after] = [activeLeaves(step.before), activeLeaves(step.after)];
  const path = pathOf(step);
  const namesOf = (states: AnyStateNode[], others: AnyStateNode[]): string =>
    states
      .filter((state) => !others.includes(state) && !path.includes(state.key))
      .map(nameInRegion)
      .join(" + ");
  const [left, entered] = [namesOf(before, after), namesOf(after, before)];
  return left !== "" && entered !== "" && `${left} → ${entered}`;
}

/** A timer that only ran on is no change, and neither is one that ended by coming due. */
function timerChanges({ event, before, after }: Step): Phrase[] {
  const [had, has] = [event ? timersIn(before) : {}, timersIn(after)];
  const { now } = after.context;
  return Object.keys({ ...had, ...has }).map((name) => {
    const [old, due] = [had[name], has[name]];
    if (due === undefined) return old! > now && `${name} timer stopped`;
    return due !== old && `${name} timer ${due - now} ms`;
  });
}

/** What a step changed, in short phrases: the piece, the rows, the figures and the timers. */
export function changesOf(step: Step): string[] {
  const after = stateOf(step.after);
  const before = step.event ? stateOf(step.before) : { ...after, active: null, result: null };
  const isBuffered = step.after.context.buffered.length > step.before.context.buffered.length;
  return [
    substateChange(step),
    ...lockChanges(step),
    !!after.active && pieceChange(before.active, after.active),
    isBuffered && "kept for the next piece",
    ...FIGURES.map((name) => change(name, before[name], after[name])),
    ...timerChanges(step),
    after.result !== before.result && `game over: ${after.result}`,
  ].filter((phrase) => phrase !== false);
}
