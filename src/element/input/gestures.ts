import { COLUMNS } from "../../engine/board.ts";
import { type CleanUp, listen } from "../../shared/dom.ts";
import type { Controls } from "./controls.ts";
import { isOnBoard } from "./targets.ts";

/** A tap ends this near to where it began, in px, and this soon, in ms. */
const TAP_DISTANCE = 10;
const TAP_TIME = 400;
/** A flick covers this many px downward in its last `FLICK_TIME` ms. */
const FLICK_DISTANCE = 60;
const FLICK_TIME = 100;

interface Gesture {
  /** Every event of the finger so far. */
  readonly trail: PointerEvent[];
  readonly pieceId: number;
  /** The side of a cell, in px. */
  readonly cell: number;
  /** Where the finger was at the last step that it made. */
  x: number;
  y: number;
}

function isTap(trail: readonly PointerEvent[], end: PointerEvent): boolean {
  const isNear = ({ x, y }: PointerEvent): boolean =>
    Math.hypot(end.x - x, end.y - y) < TAP_DISTANCE;
  return end.timeStamp - trail[0]!.timeStamp < TAP_TIME && trail.every(isNear);
}

function isFlick(trail: readonly PointerEvent[], end: PointerEvent): boolean {
  const from = trail.find(({ timeStamp }) => end.timeStamp - timeStamp <= FLICK_TIME) ?? end;
  return end.y - from.y > Math.max(FLICK_DISTANCE, Math.abs(end.x - from.x));
}

/** On an engaged game's board: drag to move or soft drop, tap to turn, flick down to hard drop. */
export function bindGestures(board: HTMLElement, controls: Controls): CleanUp {
  /** By pointer, so that one thumb can turn while the other drags. */
  const gestures = new Map<number, Gesture>();

  /** The piece in play. In a clearing pause it is the one to come, as moves then go to that. */
  function pieceId(): number {
    const { active, table } = controls.scene.own.context.game;
    return active?.id ?? table.spawned + 1;
  }

  /** A gesture belongs to one finger and one piece, so it can't spill over onto the next piece. */
  function gestureOf({ pointerId }: PointerEvent): Gesture | undefined {
    const gesture = gestures.get(pointerId);
    return gesture && gesture.pieceId === pieceId() ? gesture : undefined;
  }

  /** Makes one step, if the finger is a cell away. It forgets the drift across that step. */
  function follow(current: Gesture, { x, y }: PointerEvent): boolean {
    const [across, down] = [x - current.x, y - current.y];
    if (Math.max(Math.abs(across), down) < current.cell) return false;
    const isSideways = Math.abs(across) > down;
    current.x = isSideways ? current.x + Math.sign(across) * current.cell : x;
    current.y = isSideways ? y : current.y + current.cell;
    controls.click(isSideways ? (across < 0 ? "left" : "right") : "down");
    return true;
  }

  return listen(board, {
    pointerdown(event) {
      if (event.pointerType === "mouse" || !controls.takesTouches) return;
      if (!isOnBoard(board, event)) return;
      gestures.set(event.pointerId, {
        trail: [event],
        pieceId: pieceId(),
        cell: board.getBoundingClientRect().width / COLUMNS,
        x: event.x,
        y: event.y,
      });
    },
    pointermove(event) {
      const gesture = gestureOf(event);
      if (!gesture) return;
      gesture.trail.push(event);
      while (gestureOf(event) && follow(gesture, event));
    },
    pointerup(event) {
      const trail = gestureOf(event)?.trail;
      gestures.delete(event.pointerId);
      if (!trail) return;
      if (isTap(trail, event)) controls.click("rotateCw");
      else if (isFlick(trail, event)) controls.click("hardDrop");
    },
    pointercancel: (event) => gestures.delete(event.pointerId),
  });
}
