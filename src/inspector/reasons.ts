// Why an event did what it did. The engine is asked the same questions that the move asked it.
import { COLUMNS, fits, hiddenRows, VISIBLE_ROWS } from "../engine/board.ts";
import { rowToText } from "../engine/row.ts";
import type { Game } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { kicksFor, orientationAfter } from "../engine/moves.ts";
import { cellsOf, moved, type Piece, shapeOf } from "../engine/pieces.ts";
import { canHold } from "../engine/spawn.ts";
import { isMove, type Move, MOVE_RULES } from "../machine/moves.ts";
import { isPlaying, statusOf } from "../machine/state.ts";
import { activeStates } from "./active-states.ts";
import type { Transition } from "./chart/graph.ts";
import { guardName } from "./chart/names.ts";
import { type Hop, isStale, type Step } from "./trace.ts";
import { cellText, eventText } from "./words.ts";

/** Explains a move of the game's active piece. Null if the move simply happened. */
type Explainer = (game: Game, move: Move, hop: Hop) => string | null;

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

/** Whether the chart had a transition for the event, at the time that it came. */
function isTaken({ event, before, after }: Hop): boolean {
  return { ...before, context: { ...before.context, now: after.context.now } }.can(event);
}

function turnReason(game: Game, move: Move, hop: Hop): string | null {
  const [piece, turn] = [game.active!, MOVE_RULES[move].turn!];
  if (!isTaken(hop)) return null;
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

function stepReason(game: Game, move: Move, { event, before, after }: Hop): string | null {
  const hit = collision(game, moved(game.active!, ...MOVE_RULES[move].step!));
  if (!hit || after.context.game !== game) return null;
  if (event.type === "repeat") return `The key sleeps: ${hit}.`;
  return `${statusOf(before) === statusOf(after) ? "Refused" : "Blocked"}: ${hit}.`;
}

function holdReason(game: Game): string | null {
  if (canHold(game)) return null;
  if (!game.settings.rules.hold) return "Refused: this game has no hold.";
  return game.table.holdUsed
    ? "Refused: hold is spent until the next lock."
    : "Refused: there is no piece to swap in.";
}

const EXPLAINERS: Readonly<Record<Move, Explainer>> = {
  left: stepReason,
  right: stepReason,
  down: stepReason,
  rotateCw: turnReason,
  rotateCcw: turnReason,
  hardDrop: () => null,
  hold: holdReason,
};

/** Whether a key of `on` is for this event: its name, "*", or a prefix such as "cheat.*". */
function matches(descriptor: string, type: string): boolean {
  const isWildcard = descriptor === "*" || descriptor.endsWith(".*");
  return descriptor === type || (isWildcard && `${type}.`.startsWith(descriptor.slice(0, -1)));
}

/** The transitions that the active states have for an event, whatever their guards say. */
function candidatesFor({ event, before }: Hop): Transition[] {
  return activeStates(before)
    .flatMap((state) => [...state.transitions.values()].flat())
    .filter(({ eventType }) => matches(eventType, event.type));
}

/** Why the chart did nothing with an event: it has no transition for it, or guards refused it. */
function notTakenReason(hop: Hop): string {
  const candidates = candidatesFor(hop);
  if (candidates.length === 0 || candidates.some(({ guard }) => !guard))
    return `Ignored: ${statusOf(hop.before)} takes no transition on ${eventText(hop.event)}.`;
  const guards = candidates.map(({ guard, source }) => `[${guardName(guard)}] in ${source.key}`);
  const list = [...new Set(guards)];
  return list.length > 1
    ? `Refused: the guards ${list.join(" and ")} are false.`
    : `Refused: the guard ${list[0]} is false.`;
}

function reasonFor(hop: Hop): string | null {
  const { event, before } = hop;
  const { game, gameId } = before.context;
  const owner = event.gameId === gameId ? `piece #${event.pieceId}` : "another game";
  if (isStale(hop) && !isTaken(hop)) return `Ignored: a stale timer, set for ${owner}.`;
  const move = { gravity: "down", repeat: event.key }[event.type as string] ?? event.type;
  const isMoving = game.active && isPlaying(before) && isMove(move);
  const reason = isMoving ? EXPLAINERS[move](game, move, hop) : null;
  if (reason || isTaken(hop)) return reason;
  return notTakenReason(hop);
}

/** A sentence for each thing in a step that was refused, blocked, kicked or ignored. */
export function reasonsFor({ event, hops, after }: Step): string[] {
  if (after.error !== undefined) return [`The chart failed. ${after.error}`];
  // An eventless hop still has the event of the hop before it.
  const withEvents = hops.filter((hop, index) => event && hop.event !== hops[index - 1]?.event);
  return withEvents.flatMap((hop) => reasonFor(hop) ?? []);
}
