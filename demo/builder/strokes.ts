// Painting by pointer and by keyboard.
import type { Cell } from "falling-blocks/engine";
import { focusInPlace } from "../site/dom.ts";
import { EMPTY } from "./draft.ts";
import type { Painter } from "./painter.ts";
import { BLOCKS } from "./palette.ts";

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** A finger that has moved further than this is no longer tapping. */
const SWIPE_PIXELS = 12;

interface Stroke {
  readonly pointerId: number;
  readonly block: string;
  /** Where it began. */
  readonly x: number;
  readonly y: number;
  /** Whether it paints. A finger may be about to scroll, until it has moved sideways. */
  isSure: boolean;
}

/** The cells on a straight line, after its start. A quick drag reports only a few of them. */
function line([fromRow, fromColumn]: Cell, [toRow, toColumn]: Cell): Cell[] {
  const length = Math.max(Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn));
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * (step + 1)) / length);
  return Array.from({ length }, (_, step) => [
    along(fromRow, toRow, step),
    along(fromColumn, toColumn, step),
  ]);
}

/** `onStroke` is called at the end of each drag, and after each key that paints. */
export function bindStrokes(
  painter: Painter,
  brush: () => string,
  onStroke: () => void,
  onCancel: () => void,
): void {
  const { grid } = painter;
  const brushOrEraser = (): string =>
    painter.blockAt(painter.cursor) === brush() ? EMPTY : brush();
  let stroke: Stroke | undefined;

  function blockFor(key: string): string | undefined {
    if (key === " " || key === "Enter") return brushOrEraser();
    return key === "Delete" || key === "Backspace"
      ? EMPTY
      : BLOCKS.find((block) => block === key.toUpperCase());
  }

  function paintTo(cell: Cell, block: string): void {
    for (const passed of [painter.cursor, ...line(painter.cursor, cell)])
      painter.paint(passed, block);
    painter.moveCursor(cell);
  }

  grid.addEventListener("pointerdown", ({ pointerId, pointerType, button, clientX, clientY }) => {
    if (stroke || button !== 0) return;
    grid.setPointerCapture(pointerId);
    painter.moveCursor(painter.cellAt(clientX, clientY));
    const isSure = pointerType === "mouse";
    stroke = { pointerId, block: brushOrEraser(), x: clientX, y: clientY, isSure };
    if (isSure) paintTo(painter.cursor, stroke.block);
  });
  grid.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== stroke?.pointerId) return;
    const across = Math.abs(clientX - stroke.x);
    stroke.isSure ||= across > Math.max(SWIPE_PIXELS, Math.abs(clientY - stroke.y));
    if (stroke.isSure) paintTo(painter.cellAt(clientX, clientY), stroke.block);
  });
  grid.addEventListener("pointerup", ({ pointerId, clientY }) => {
    if (pointerId !== stroke?.pointerId) return;
    const isTap = !stroke.isSure && Math.abs(clientY - stroke.y) <= SWIPE_PIXELS;
    if (isTap) paintTo(painter.cursor, stroke.block);
    stroke = undefined;
    focusInPlace(painter.moveCursor(painter.cursor));
    onStroke();
  });
  // The browser has taken the touch, to scroll or zoom.
  grid.addEventListener("pointercancel", ({ pointerId }) => {
    if (pointerId !== stroke?.pointerId) return;
    stroke = undefined;
    onCancel();
  });
  grid.addEventListener("keydown", (event) => {
    const [step, block] = [STEPS[event.key], blockFor(event.key)];
    if (event.ctrlKey || event.altKey || event.metaKey || !(step ?? block)) return;
    event.preventDefault();
    if (step)
      return painter.moveCursor([painter.cursor[0] + step[0], painter.cursor[1] + step[1]]).focus();
    painter.paint(painter.cursor, block!);
    onStroke();
  });
}
