// A position in a recording as plain JSON. Stored beside a long game, it spares the replay.
import { type Game, startGame } from "../engine/game.ts";
import { hashText } from "../engine/random.ts";
import { ACTIONS } from "./events.ts";
import type { CleanRecording } from "./recording.ts";
import { newGameId, type Position, type Replay } from "./replay.ts";
import type { Snapshot } from "./state.ts";

/** Raise it when the chart's states or its context change, so that older checkpoints don't fit. */
const FORMAT = 2;

export interface Checkpoint {
  /** A `Position` as JSON, less the game's settings, which its setup gives again. */
  readonly position: string;
  /** A hash of that, and of the recording up to there. */
  readonly hash: number;
}

type Played = Pick<CleanRecording, "setup" | "inputs"> & { readonly machine?: unknown };

function hashOf(position: string, read: number, { setup, inputs, machine }: Played): number {
  const mix = (hash: number, number: number): number => Math.imul(hash ^ number, 0x01000193);
  return inputs
    .slice(0, read)
    .reduce(
      (hash, [time, action]) => mix(mix(hash, time), ACTIONS.indexOf(action)),
      hashText(JSON.stringify([FORMAT, !machine, setup, position])),
    );
}

export function checkpointOf(replay: Replay, played: Played): Checkpoint {
  const snapshot = replay.actor.getPersistedSnapshot();
  const position = JSON.stringify({ ...replay.position, snapshot }, (key, value) =>
    key === "settings" ? undefined : value,
  );
  return { position, hash: hashOf(position, replay.read, played) };
}

/** The position that a checkpoint holds, unless it is damaged or is not from this recording. */
export function positionOf(checkpoint: unknown, recording: CleanRecording): Position | undefined {
  try {
    const { position: text, hash } = checkpoint as Checkpoint;
    const position: Position = JSON.parse(text);
    const { read, time, snapshot } = position;
    const nextTime = recording.inputs[read]?.[0] ?? recording.until;
    if (hash !== hashOf(text, read, recording) || nextTime < time) return undefined;
    const game: Game = { ...snapshot.context.game, settings: startGame(recording.setup).settings };
    const context = { ...snapshot.context, game, gameId: newGameId() };
    return { ...position, snapshot: { ...snapshot, context } as Snapshot };
  } catch {
    return undefined;
  }
}
