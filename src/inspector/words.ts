import type { Cell } from "../engine/kicks.ts";
import type { Piece } from "../engine/pieces.ts";
import type { GameEvent } from "../machine/events.ts";
import { type Snapshot, stateOf } from "../machine/state.ts";
import type { Attributes } from "../shared/dom.ts";
import { eventName } from "./chart/names.ts";

/** The attributes that name a group for a screen reader. */
export const groupNamed = (name: string): Attributes => ({ role: "group", "aria-label": name });

export const cellText = ([row, column]: Cell): string => `(${row},${column})`;
export const pieceText = ({ type, id }: Piece): string => `${type} #${id}`;
export const anchorText = ({ row, column }: Piece): string => cellText([row, column]);

export function eventText(event: GameEvent | null): string {
  return event ? [eventName(event.type), event.key].filter(Boolean).join(" ") : "start";
}

/** The game time at which each running timer is due, by its name. */
export function timersIn(snapshot: Snapshot): Record<string, number> {
  const { now, delayed } = snapshot.context;
  const ours = Object.entries(stateOf(snapshot).timers).filter(([, left]) => left !== null);
  return Object.fromEntries([
    ...ours.map(([name, left]) => [name, now + left!]),
    ...delayed.map(({ timer }) => [eventText(timer), timer.at]),
  ]);
}

/** Game time as minutes, seconds and ms: 61:05.250. */
export function timeText(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;
}
