// One saved game, and its text in storage: a line of JSON with a summary, and one with the game.
import * as v from "valibot";
import { lockedCount, type Result } from "../../engine/game.ts";
import type { CleanSetup } from "../../engine/setup.ts";
import { checkpointOf } from "../../machine/checkpoint.ts";
import type { CoreDriver } from "../../machine/core-driver.ts";
import type { CleanRecording } from "../../machine/recording.ts";
import { fields, parseOrThrow } from "../../shared/validation.ts";

/** Why a game can't set a best. Releases before 0.4.0 didn't store the reason. */
const UNRANKED_REASONS = ["loaded", "undo", "help", "unknown"] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** What it takes to play a game again. */
interface Replayable {
  readonly recording: CleanRecording;
  /** Makes a long game open faster. The recording can always rebuild it. */
  readonly checkpoint?: unknown;
}

export interface SavedGame {
  /** A function, so that a page doesn't parse every move of every game as it loads. */
  readonly load: () => Replayable;
  /** These two are the recording's. */
  readonly setup: CleanSetup;
  readonly until: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  /** Ms of play. */
  readonly elapsed: number;
  readonly result: Result | null;
  /** Whether it is in the list. Any other game is saved only until another one is played. */
  readonly isWorthKeeping: boolean;
  /** The time of its last move, in ms since 1970. No two games of a list have the same. */
  readonly playedAt: number;
  /** When it last came onto the board. It is 0 if no release since 0.4.0 has opened it. */
  readonly openedAt: number;
  /** Whether the player has moved in it. Release 0.3.0 also saved games that were only loaded. */
  readonly isPlayed: boolean;
  /** Whether the player has left it for another game. It then doesn't reopen by itself. */
  readonly isLeft: boolean;
  /** Null if it may set a best. */
  readonly unrankedReason: UnrankedReason | null;
}

/** A game joins the list once this many pieces have locked. */
export const PIECES_WORTH_KEEPING = 3;
/** A puzzle of up to this many pieces is meant to be started again, so it isn't listed. */
const LONGEST_PUZZLE = 20;
/** A game of up to this many inputs opens quickly enough without a checkpoint. */
const MOST_INPUTS_WITHOUT_CHECKPOINT = 500;

type Progress = Omit<SavedGame, "playedAt" | "openedAt" | "isPlayed" | "isLeft" | "unrankedReason">;

/** The part of a saved game that follows from the game itself. */
export function progressOf({ snapshot, recording, tape }: CoreDriver): Progress {
  const { game, now } = snapshot.context;
  const pieces = lockedCount(game);
  const isShortPuzzle = (game.settings.pieceLimit ?? Infinity) <= LONGEST_PUZZLE;
  const isLong = recording.inputs.length > MOST_INPUTS_WITHOUT_CHECKPOINT;
  const checkpoint = isLong ? checkpointOf(tape) : undefined;
  return {
    load: () => ({ recording, checkpoint }),
    setup: recording.setup,
    until: recording.until,
    score: game.score,
    lines: game.table.lines,
    pieces,
    elapsed: now,
    result: game.table.result,
    isWorthKeeping: !isShortPuzzle && pieces >= PIECES_WORTH_KEEPING,
  };
}

/** The last time at which the game is known to have been on the board. */
export function onBoardAt({ playedAt, openedAt }: SavedGame): number {
  return Math.max(playedAt, openedAt);
}

const count = v.custom<number>(Number.isInteger as (data: unknown) => boolean, "a whole number");
const flag = v.boolean("true or false");

// Put new fields in the body. A tab that still runs 0.3.0 treats an unknown field here as damage.
const summarySchema = fields({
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

const bodySchema = v.object(
  {
    recording: v.object({ setup: v.looseObject({}, "a setup"), until: count }, "a recording"),
    elapsed: v.optional(count),
    openedAt: v.optional(count, 0),
    unrankedReason: v.nullish(v.picklist(UNRANKED_REASONS, UNRANKED_REASONS.join(", "))),
  },
  "a saved game",
);

/** A recording's inputs in its JSON. They are nearly all of an item, and hold no braces. */
const INPUTS = /"inputs":\[[^{}]*\]/;

export function serialize(game: SavedGame): string {
  const { playedAt, score, lines, pieces, result, isWorthKeeping, isPlayed, isLeft } = game;
  const { elapsed, openedAt, unrankedReason } = game;
  const { recording, checkpoint } = game.load();
  const isUnranked = unrankedReason !== null;
  const summary = { playedAt, score, lines, pieces, result, isWorthKeeping, isPlayed, isLeft };
  const body = { elapsed, openedAt, unrankedReason, recording, checkpoint };
  return `${JSON.stringify({ version: 1, ...summary, isUnranked })}\n${JSON.stringify(body)}`;
}

/** Throws for a damaged item. Damage in the inputs shows later, when the game is used. */
export function parse(text: string): SavedGame {
  const [firstLine = ""] = text.split("\n", 1);
  const bodyText = text.slice(firstLine.length);
  const summary = parseOrThrow(summarySchema, JSON.parse(firstLine), "game");
  const body = parseOrThrow(
    bodySchema,
    JSON.parse(bodyText.replace(INPUTS, '"inputs":[]')),
    "game",
  );
  const { setup, until } = body.recording;
  return {
    ...summary,
    load: () => JSON.parse(bodyText),
    setup,
    until,
    elapsed: body.elapsed ?? until,
    openedAt: body.openedAt,
    unrankedReason: summary.isUnranked ? (body.unrankedReason ?? "unknown") : null,
  };
}
