import { lockedCount } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { copyOf } from "../shared/text.ts";
import { type Action, isInterruption } from "./events.ts";
import { type GameLogic, standardLogic } from "./game-time.ts";
import { Playthrough, type Position } from "./playthrough.ts";
import { type CleanRecording, type Input, recordingOf } from "./recording.ts";
import { isOver, isPlaying } from "./state.ts";

/** Going to a moment that has been passed before replays at most this many events. */
export const EVENTS_PER_BOOKMARK = 200;

export const locksAt = ({ snapshot }: Position): number => lockedCount(snapshot.context.game);

/**
 * A recording that can be played, added to and cut back.
 * Any moment in it is quick to reach, by replaying from a bookmark before that moment.
 */
export class Timeline {
  readonly setup: CleanSetup;
  readonly logic: GameLogic;
  inputs: Input[];
  until: number;
  /** The playthrough that has read furthest. In a live game it is the present. */
  head: Playthrough;
  /** Positions in order, with gaps where no playthrough has been yet. */
  bookmarks: (Position | undefined)[] = [];

  /** The head starts at the beginning, or else at the position `from`. */
  constructor(recording: CleanRecording, logic?: GameLogic | null, from?: Position) {
    const { setup, inputs, until } = recording;
    // A script's `close` ends it: what follows is never read.
    const close = inputs.findIndex((input) => input[1] === "close");
    this.setup = setup;
    this.logic = logic ?? standardLogic;
    this.inputs = close < 0 ? [...inputs] : inputs.slice(0, close + 1);
    this.until = inputs[close]?.[0] ?? until;
    this.head = new Playthrough(setup, from, this.logic);
    if (from) this.#bookmark(this.head);
  }

  /** A copy of the game up to the head, which `run` takes to the same state. */
  get recording(): CleanRecording {
    const inputs = this.inputs.map((input): Input => [input[0], input[1]]);
    return recordingOf(this.logic, copyOf(this.setup), inputs, this.head.time);
  }

  /** Whether there is a lock to take back, or else a first Hold. */
  get canUndo(): boolean {
    return locksAt(this.head) > 0 || this.head.snapshot.context.game.table.holdUsed;
  }

  /** Moves any playthrough of this recording on by one event, and says whether there was one. */
  step(playthrough: Playthrough): boolean {
    if (!playthrough.step(this.inputs, this.until)) return false;
    if (playthrough.events % EVENTS_PER_BOOKMARK === 0) this.#bookmark(playthrough);
    return true;
  }

  /** Plays the whole recording, so that more can be recorded after it. */
  playToEnd(): this {
    const last = this.inputs.at(-1);
    if (last?.[1] === "close") this.inputs.splice(-1, 1, [last[0], "pause"]);
    this.head = this.#fastForward(this.head, () => false);
    // Inputs after the game was over were never read.
    this.inputs.length = this.head.read;
    // Time spent paused at the end means nothing, so it is left out.
    if (isPlaying(this.head.snapshot)) this.head.wait(this.until);
    return this;
  }

  /** Sends every event that is due by this time. */
  playTo(time: number): void {
    this.until = time;
    while (this.step(this.head));
    this.inputs.length = this.head.read;
  }

  /** Adds an input and plays it, after the timers that come first. */
  record(action: Action, time: number = this.head.time): void {
    this.inputs.push([time, action]);
    this.playTo(time);
    if (this.#isAsIfNew()) {
      this.inputs.length = this.head.read = this.head.events = 0;
      this.bookmarks = [];
    }
  }

  /** Whether the timers that are due by this time would lock a piece or end the game. */
  wouldLockOrEnd(time: number): boolean {
    // It is tried on a copy of the game, so that no rule is written a second time.
    const trial = new Playthrough(this.setup, this.head.position, this.logic);
    while (trial.step(this.inputs, time));
    return isOver(trial.snapshot) || locksAt(trial) > locksAt(this.head);
  }

  /** Cuts the recording back to the start of the turn that ended with the last lock. */
  undo(): void {
    const locksKept = Math.max(0, locksAt(this.head) - 1);
    const head = this.replayTo((position) => locksAt(position) >= locksKept);
    this.rewindTo(head);
    // Several inputs can share a time, so the cut counts inputs.
    this.inputs.length = head.read;
    this.playTo(head.time);
    for (const { key } of head.snapshot.context.heldKeys) this.record(`-${key}`);
    // The turn starts when the last one's clearing pause is over.
    const { clearAt, now } = head.snapshot.context;
    if (clearAt !== null) this.playTo(Math.max(clearAt, now) + head.idle);
  }

  /** A new playthrough at the first moment from which on `isReached` holds, or else at the end. */
  replayTo(isReached: (position: Position) => boolean): Playthrough {
    const start = this.replayFrom((bookmark) => !isReached(bookmark));
    return this.#fastForward(start, isReached);
  }

  /** A new playthrough from the last bookmark that is early enough, or else from the start. */
  protected replayFrom(isEarlyEnough: (bookmark: Position) => boolean): Playthrough {
    const bookmark = this.bookmarks.findLast((each) => each && isEarlyEnough(each));
    return new Playthrough(this.setup, bookmark, this.logic);
  }

  /** Makes an earlier playthrough the head, and forgets the bookmarks after it. */
  protected rewindTo(playthrough: Playthrough): void {
    this.head = playthrough;
    this.bookmarks.splice(Math.floor(playthrough.events / EVENTS_PER_BOOKMARK) + 1);
  }

  /** Plays on until `isReached` holds, with the quicker form of the machine if there is one. */
  #fastForward(start: Playthrough, isReached: (position: Position) => boolean): Playthrough {
    const quick = this.until > 0 && this.logic.forReplay;
    const ahead = quick ? new Playthrough(this.setup, start.position, quick) : start;
    while (!isReached(ahead) && this.step(ahead));
    return quick ? new Playthrough(this.setup, ahead.position, this.logic) : ahead;
  }

  #bookmark({ events, position }: Playthrough): void {
    this.bookmarks[Math.ceil(events / EVENTS_PER_BOOKMARK)] = position;
  }

  /** Whether the game has only been stopped and started again, before any time has passed. */
  #isAsIfNew(): boolean {
    const { time, snapshot } = this.head;
    // A machine of one's own might count its pauses.
    if (time > 0 || this.logic.isOwn || !isPlaying(snapshot)) return false;
    return this.inputs.every(([, action]) => isInterruption(action));
  }
}
