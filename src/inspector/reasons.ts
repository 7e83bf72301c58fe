// Why an event did what it did. The engine is asked the same questions that the move asked it.
import { COLUMNS, fits, hiddenRows, VISIBLE_ROWS } from "../engine/board.ts";
import { rowToText } from "../engine/row.ts";
import type { Game } from "../engine/game.ts";
import type { Cell, Turn } from "../engine/kicks.ts";
import { kicksFor, orientationAfter } from "../engine/moves.ts";
import { cellsOf, moved, type Piece, shapeOf } from "../engine/pieces.ts";
import type { TimerEvent } from "../machine/events.ts";
import { isPlaying } from "../machine/state.ts";
import { type Hop, isStale, statusesOf, type Step } from "./trace.ts";
import { cellText } from "./words.ts";

const STEPS: Readonly<Record<string, Cell>> = {
  left: [0, -1],
  right: [0, 1],
  down: [1, 0],
  gravity: [1, 0],
};
const TURNS: Readonly<Record<string, Turn>> = { rotateCw: "cw", rotateCcw: "ccw" };

function obstacleAt({ table: { board } }: Game, [row, column]: Cell): string | null {
  if (column < 0) return "the left wall";
  if (column >= COLUMNS) return "the right wall";
  if (row >= VISIBLE_ROWS) return "the floor";
  if (row < -hiddenRows(board)) return "the ceiling";
  return rowToText(board[row + hiddenRows(board)]!)[column] === "." ? null : "a fixed block";
}

/** Which of a candidate's cells hits what, or null if it fits. */
function collision(game: Game, candidate: Piece): string | null {
  if (fits(game.table.board, shapeOf(candidate), candidate.row, candidate.column)) return null;
  const cell = cellsOf(candidate).find((each) => obstacleAt(game, each))!;
  return `cell ${cellText(cell)} would hit ${obstacleAt(game, cell)}`;
}

function kickText([rows, columns]: Cell): string {
  const along = (count: number, back: string, forth: string): string[] =>
    count ? [`${Math.abs(count)} ${count < 0 ? back : forth}`] : [];
  return [...along(columns, "left", "right"), ...along(rows, "up", "down")].join(", ");
}

function turnReason(game: Game, piece: Piece, turn: Turn): string | null {
  if (!game.settings.rules.turns.includes(turn)) return "Refused: these rules don't turn that way.";
  const kicks = kicksFor(game, turn);
  if (kicks.length === 0) return `Refused: ${piece.type} doesn't turn.`;
  const collisions = kicks.map((kick) =>
    collision(game, moved(piece, ...kick, orientationAfter(piece, turn))),
  );
  const [fitting, spare] = [collisions.indexOf(null), kicks.length - 1];
  if (fitting === 0) return null;
  if (fitting > 0)
    return `Kick ${fitting} of ${spare} (${kickText(kicks[fitting]!)}) made it fit: in place, ${collisions[0]}.`;
  return `Refused: ${collisions[0]}${spare > 0 ? `, and none of the ${spare} kicks fits` : ""}.`;
}

function holdReason({ settings, table }: Game): string {
  if (!settings.rules.hold) return "Refused: these rules have no hold.";
  return table.holdUsed
    ? "Refused: hold is spent until the next lock."
    : "Refused: there is no piece to swap in.";
}

function moveReason({ event, transitions, before, after }: Hop): string | null {
  const { game } = before.context;
  if (!game.active || !isPlaying(before)) return null;
  if (event.type === "hold") return after.context.game === game ? holdReason(game) : null;
  if (event.type in TURNS)
    return transitions.length > 0 ? turnReason(game, game.active, TURNS[event.type]!) : null;
  const step = STEPS[event.type === "repeat" ? event.key! : event.type];
  const hit = step && collision(game, moved(game.active, ...step));
  if (!hit) return null;
  if (event.type === "repeat") return `The key sleeps: ${hit}.`;
  return `${transitions.some(({ target }) => target) ? "Blocked" : "Refused"}: ${hit}.`;
}

function staleReason({ event, before: { context } }: Hop): string {
  const { gameId, pieceId } = event as TimerEvent;
  const owner = gameId === context.gameId ? `piece #${pieceId}` : "another game";
  return `Ignored: a stale timer, set for ${owner}.`;
}

function reasonFor(hop: Hop): string | null {
  if (hop.transitions[0]?.eventType === "") return null;
  if (isStale(hop) && hop.transitions.length === 0) return staleReason(hop);
  const status = statusesOf(hop.before.value).join(" + ");
  const ignored = `Ignored: ${status} takes no transition on ${hop.event.type}.`;
  return moveReason(hop) ?? (hop.transitions.length === 0 ? ignored : null);
}

/** A sentence for each thing in a step that was refused, blocked, kicked or ignored. */
export function reasonsFor({ hops }: Step): string[] {
  return hops.flatMap((hop) => reasonFor(hop) ?? []);
}
