import type { Cell } from "../engine/kicks.ts";
import type { Piece } from "../engine/pieces.ts";
import type { GameEvent } from "../machine/events.ts";

export const cellText = ([row, column]: Cell): string => `(${row},${column})`;
export const pieceText = ({ type, id }: Piece): string => `${type} #${id}`;
export const anchorText = ({ row, column }: Piece): string => cellText([row, column]);

export function eventText(event: GameEvent | null): string {
  return event ? [event.type, event.key].filter(Boolean).join(" ") : "start";
}

/** Game time as minutes, seconds and ms: 61:05.250. */
export function timeText(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;
}
