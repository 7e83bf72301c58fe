// A position in a recording as plain JSON. Stored beside a long game, it spares the replay.
import { type Game, startGame } from "../engine/game.ts";
import { hashText } from "../engine/random.ts";
import { ACTIONS } from "./events.ts";
import { newGameId, type Position } from "./playthrough.ts";
import type { CleanRecording } from "./recording.ts";
import type { Snapshot } from "./state.ts";
import { EVENTS_PER_BOOKMARK, type Timeline } from "./timeline.ts";

/** Raise it when the chart's states or its context change, so that older checkpoints don't fit. */
const FORMAT = 2;

export interface Checkpoint {
  /** A `Position` as JSON, less the game's settings, which its setup gives again. */
  readonly position: string;
  /** A hash of that, and of the recording up to there. */
  readonly hash: number;
}

type Played = Pick<CleanRecording, "setup" | "inputs">;

function hashOf(position: string, read: number, { setup, inputs }: Played, isOwn: boolean): number {
  const mix = (hash: number, number: number): number => Math.imul(hash ^ number, 0x01000193);
  return inputs
    .slice(0, read)
    .reduce(
      (hash, [time, action]) => mix(mix(hash, time), ACTIONS.indexOf(action)),
      hashText(JSON.stringify([FORMAT, isOwn, setup, position])),
    );
}

/** A bookmark some pieces before the end, so that undoing those needs no replay from the start. */
function recentPosition({ bookmarks, head }: Timeline): Position {
  const limit = head.events - EVENTS_PER_BOOKMARK;
  const earlyEnough = bookmarks.findLast((each) => each && each.events <= limit);
  return earlyEnough ?? bookmarks.find((each) => each) ?? head.position;
}

export function checkpointOf(timeline: Timeline): Checkpoint {
  const { logic } = timeline;
  const recent = recentPosition(timeline);
  const snapshot = logic.getPersistedSnapshot(recent.snapshot);
  const position = JSON.stringify({ ...recent, snapshot }, (key, value) =>
    key === "settings" ? undefined : value,
  );
  return { position, hash: hashOf(position, recent.read, timeline, logic.isOwn) };
}

/** The position that a checkpoint holds, unless it is damaged or is not from this recording. */
export function positionOf(checkpoint: unknown, recording: CleanRecording): Position | undefined {
  // The context of a machine of one's own may hold what JSON can't.
  if (!checkpoint || recording.machine !== undefined) return undefined;
  try {
    const { position: text, hash } = checkpoint as Checkpoint;
    const position: Position = JSON.parse(text);
    const { read, time, snapshot } = position;
    const nextTime = recording.inputs[read]?.[0] ?? recording.until;
    if (hash !== hashOf(text, read, recording, false) || nextTime < time) return undefined;
    const game: Game = { ...snapshot.context.game, settings: startGame(recording.setup).settings };
    const context = { ...snapshot.context, game, gameId: newGameId() };
    return { ...position, snapshot: { ...snapshot, context } as Snapshot };
  } catch {
    return undefined;
  }
}
