import { lockedCount } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import type { GameMachine } from "./game-time.ts";
import type { CleanRecording, Input } from "./recording.ts";
import { type Position, Replay } from "./replay.ts";

/** Going to a moment that has been passed before replays at most this many events. */
export const EVENTS_PER_BOOKMARK = 200;

export const locksAt = ({ snapshot }: Position): number => lockedCount(snapshot.context.game);

/** A recording in which any moment is quick to reach, by replaying from a bookmark before it. */
export class Timeline {
  readonly setup: CleanSetup;
  readonly machine?: GameMachine | null;
  inputs: Input[];
  until: number;
  /** It stands at the furthest moment that has been read. */
  replay: Replay;
  /** By their number of events, with gaps where no replay has been yet. */
  protected bookmarks: (Position | undefined)[] = [];

  constructor(recording: CleanRecording, machine?: GameMachine | null, from?: Position) {
    const { setup, inputs, until } = recording;
    // A script's `close` ends it: what follows is never read.
    const close = inputs.findIndex(([, action]) => action === "close");
    this.setup = setup;
    this.machine = machine;
    this.inputs = close < 0 ? [...inputs] : inputs.slice(0, close + 1);
    this.until = inputs[close]?.[0] ?? until;
    this.replay = new Replay(setup, from, machine);
  }

  /** Moves any replay of this recording on by one event, and says whether there was one. */
  step(replay: Replay): boolean {
    if (!replay.step(this.inputs, this.until)) return false;
    const slot = replay.events / EVENTS_PER_BOOKMARK;
    if (Number.isInteger(slot)) this.bookmarks[slot] = replay.position;
    return true;
  }

  /** A new replay at the first moment from which on `isReached` holds, or else at the end. */
  replayTo(isReached: (position: Position) => boolean): Replay {
    const replay = this.replayFrom((bookmark) => !isReached(bookmark));
    while (!isReached(replay) && this.step(replay));
    return replay;
  }

  /** A new replay from the last bookmark that will do, or else from the start. */
  protected replayFrom(willDo: (bookmark: Position) => boolean): Replay {
    const bookmark = this.bookmarks.findLast((each) => each && willDo(each));
    return new Replay(this.setup, bookmark, this.machine);
  }

  /** Forgets all that was found after this replay's moment, and reads on with it. */
  protected rewindTo(replay: Replay): void {
    this.replay = replay;
    this.bookmarks.splice(Math.floor(replay.events / EVENTS_PER_BOOKMARK) + 1);
  }
}
