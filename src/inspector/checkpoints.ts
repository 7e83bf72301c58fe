import { lockedCount } from "../engine/game.ts";
import type { CleanRecording } from "../machine/recording.ts";
import { type Position, Replay } from "../machine/replay.ts";
import type { Snapshot } from "../machine/state.ts";
import type { Logic } from "./trace.ts";

/** There is a checkpoint after every so many events. */
export const PAGE = 200;

/** An event that locked a piece. */
export interface Lock {
  readonly index: number;
  readonly hasCleared: boolean;
}

/** The lock that the event with this number made: none, or one. */
export function locksOf(index: number, before: Snapshot, after: Snapshot): Lock[] {
  const [was, is] = [before.context.game, after.context.game];
  if (lockedCount(is) === lockedCount(was)) return [];
  return [{ index, hasCleared: is.table.lines > was.table.lines }];
}

/** How many inputs two recordings of one setup have in common. */
function sharedInputs({ inputs }: CleanRecording, { inputs: others }: CleanRecording): number {
  const first = inputs.findIndex(
    ([time, action], index) => time !== others[index]?.[0] || action !== others[index][1],
  );
  return first < 0 ? inputs.length : first;
}

/** What one pass over a recording finds: places to replay from, and the locks. */
export class Checkpoints {
  readonly logic: Logic;
  readonly recording: CleanRecording;
  /** How many events the recording leads to. */
  readonly length: number;
  readonly locks: readonly Lock[];
  readonly #positions: Position[];

  /** Earlier checkpoints serve as far as the two games agree, so only the rest is replayed. */
  constructor(logic: Logic, recording: CleanRecording, earlier?: Checkpoints) {
    this.logic = logic;
    this.recording = recording;
    this.#positions = earlier?.logic === logic ? earlier.#positionsShared(recording) : [];
    const replay = new Replay(recording.setup, this.#positions.at(-1), logic);
    const locks = earlier?.locks.filter(({ index }) => index <= replay.events) ?? [];
    for (;;) {
      if (replay.events === this.#positions.length * PAGE) this.#positions.push(replay.position);
      const before = replay.snapshot;
      if (!replay.step(recording.inputs, recording.until)) break;
      locks.push(...locksOf(replay.events, before, replay.snapshot));
    }
    replay.actor.stop();
    this.length = replay.events;
    this.locks = locks;
  }

  /** A replay that stands at the last checkpoint before an event. */
  replayBefore(index: number): Replay {
    const position = this.#positions[Math.max(0, Math.ceil(index / PAGE) - 1)];
    return new Replay(this.recording.setup, position, this.logic);
  }

  #positionsShared(other: CleanRecording): Position[] {
    if (JSON.stringify(this.recording.setup) !== JSON.stringify(other.setup)) return [];
    const shared = sharedInputs(this.recording, other);
    const end = other.inputs[shared]?.[0] ?? other.until;
    return this.#positions.filter(({ read, time }) => read <= shared && time <= end);
  }
}
