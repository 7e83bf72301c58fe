// A game in a list, and its text in storage: a line of facts, then a line with the game itself.
// So a list is drawn without reading any recording.
import * as v from "valibot";
import type { KeptGame } from "../../element/members.ts";
import { lockedCount, type Result } from "../../engine/game.ts";
import { checkpointOf } from "../../machine/checkpoint.ts";
import type { CoreDriver } from "../../machine/core-driver.ts";
import { isInterruption } from "../../machine/events.ts";
import type { CleanRecording } from "../../machine/recording.ts";
import { isEqual } from "../../shared/text.ts";
import { fields, parseOrThrow } from "../../shared/validation.ts";

export interface Facts {
  /** The time of its last move, in ms since 1970. No two games of a list share one. */
  readonly playedAt: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly result: Result | null;
  /** Whether it stays when another game replaces it. */
  readonly isWorthKeeping: boolean;
  /** Whether the player has moved in it. Not so in a recording that was only loaded. */
  readonly isPlayed: boolean;
  /** Whether it may set no best. */
  readonly isUnranked: boolean;
  /** Whether the player has left it for another game, so that it doesn't open by itself. */
  readonly isLeft: boolean;
}

/** The game itself. The checkpoint only saves time: the recording can always rebuild it. */
export interface Body {
  readonly recording: CleanRecording;
  readonly checkpoint?: unknown;
}

/** One tab's copy of a game. */
export interface Entry {
  /** The game's identity, which is its item's name. */
  name: string;
  facts: Facts;
  /** A `Body`, as JSON. */
  body: string;
  /** The body that storage had when this copy was last read or written. */
  storedBody: string | null;
}

/** Before this many locks, a game is quicker played again than fetched back. */
export const LOCKS_WORTH_KEEPING = 3;
/** A puzzle of up to this many pieces is there to be started again. */
const LONGEST_PUZZLE = 20;

/** A game of up to this many inputs opens quickly enough without a checkpoint. */
const LONGEST_REPLAYED = 500;

type Progress = Pick<Facts, "score" | "lines" | "pieces" | "result" | "isWorthKeeping">;

/** The facts that follow from the game itself. */
export function progressOf({ snapshot }: CoreDriver): Progress {
  const { game } = snapshot.context;
  const { lines, result } = game.table;
  const pieces = lockedCount(game);
  const isPuzzle = (game.settings.pieceLimit ?? Infinity) <= LONGEST_PUZZLE;
  const isWorthKeeping = !isPuzzle && pieces >= LOCKS_WORTH_KEEPING;
  return { score: game.score, lines, pieces, result, isWorthKeeping };
}

export function bodyOf(driver: CoreDriver): string {
  const { recording } = driver;
  const checkpoint =
    recording.inputs.length > LONGEST_REPLAYED ? checkpointOf(driver.tape) : undefined;
  return JSON.stringify({ recording, checkpoint } satisfies Body);
}

/** The latest unfinished game of a list. One that was played goes before any that was only loaded. */
export function lastGameOf(games: readonly Entry[]): Entry | undefined {
  const unfinished = games.filter(({ facts }) => !facts.result);
  return unfinished.find(({ facts }) => facts.isPlayed) ?? unfinished[0];
}

const count = v.custom<number>(Number.isInteger as (data: unknown) => boolean, "a whole number");
const flag = v.boolean("true or false");

const factsSchema = fields({
  version: v.custom((version) => version === 1, "1"),
  playedAt: count,
  score: count,
  lines: count,
  pieces: count,
  result: v.custom<Result | null>((data) => data === null || typeof data === "string", "a result"),
  isWorthKeeping: flag,
  isPlayed: flag,
  isUnranked: flag,
  isLeft: flag,
});

export function textOf({ facts, body }: Entry): string {
  return `${JSON.stringify({ version: 1, ...facts })}\n${body}`;
}

/** Throws for a damaged line of facts. A damaged body shows when the game is opened. */
export function parseEntry(name: string, text: string): Entry {
  const [line = ""] = text.split("\n", 1);
  const body = text.slice(line.length + 1);
  return {
    name,
    facts: parseOrThrow(factsSchema, JSON.parse(line), "game"),
    body,
    storedBody: body,
  };
}

/** A kept game, as the list shows it. */
export interface ListedGame extends Pick<Facts, "score" | "lines" | "result" | "playedAt"> {
  readonly id: string;
}

/** Null for a game that is damaged. */
export function keptGameOf({
  facts: { score, lines, result, playedAt },
  body,
}: Entry): KeptGame | null {
  try {
    return { recording: (JSON.parse(body) as Body).recording, score, lines, result, playedAt };
  } catch {
    return null;
  }
}

/** Whether a kept game has just this setup and these moves, however it was paused. */
export function isGameOf(entry: Entry, game: Pick<CleanRecording, "setup" | "inputs">): boolean {
  const movesOf = ({ inputs }: typeof game): unknown =>
    inputs.filter(([, act]) => !isInterruption(act));
  const kept = keptGameOf(entry)?.recording;
  return isEqual(kept?.setup, game.setup) && isEqual(movesOf(kept!), movesOf(game));
}
