import * as v from "valibot";
import { parseOverrides } from "./overrides.ts";

/** Every text that the element shows or says. A name in braces stands for a value. */
export const DEFAULT_STRINGS = {
  // Buttons and the other commands.
  left: "Left",
  right: "Right",
  down: "Down",
  rotateCw: "Rotate",
  rotateCcw: "Rotate Back",
  hardDrop: "Hard Drop",
  hold: "Hold",
  pause: "Pause",
  resume: "Resume",
  reset: "Reset",
  undo: "Undo",
  lastGame: "Last Game",
  watch: "Watch",
  close: "Leave",
  readPiece: "Read piece",
  readNext: "Read next",
  readHold: "Read hold",
  readScore: "Read score",
  readHeights: "Read heights",

  // Keys whose name isn't their label.
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Space: "Space",
  Shift: "Shift",
  Escape: "Esc",

  // The panel.
  ready: "Ready",
  replay: "Replay",
  past: "The past",
  falling: "Falling",
  locking: "Locking",
  clearing: "Clearing",
  paused: "Paused",
  hidden: "Hidden",
  gameOver: "Game over",
  next: "Next",
  score: "Score",
  lines: "Lines",
  level: "Level",
  time: "Time",
  pieces: "Pieces",
  blocks: "Blocks",
  best: "Best",
  ownPaceBest: "Best at your speed",
  linesGoal: "Lines to clear: {target}",
  timeGoal: "Score all you can",
  clearGoal: "Clear the board",
  shapeGoal: "Build the outlined shape",
  teachingRules:
    "Pieces turn clockwise, and only where they fit. One locks when a step down is blocked. Full rows go, and the rest settle. " +
    "The game ends when a new piece has no room.",

  // Over the board.
  focusHint: "Click or tap to play",
  pausedHint: "Press {key} or Resume",
  won: "You won",
  timeUp: "You won. Time is up",
  lost: "You lost. {reason}",
  outOfPieces: "Out of pieces",
  summary: "{time}, {rate} pieces a second",
  retryHint: "Try again: {key} or Reset",
  notSaved: "This game isn't being saved: the browser's storage is full or can't be used.",
  recordingFull: "This game has all the moves that a recording can hold.",
  error: "{message}",

  // Spoken.
  name: "Falling blocks",
  instructions: "Fill rows to clear them. Columns run from {first} to {last}.",
  piece: "{type}, facing {facing}.",
  facings: "up,right,down,left",
  place: "Columns {first} to {last}, lands at height {height}.",
  column: "Column {first}, lands at height {height}.",
  blocked: "Blocked.",
  cleared: "Lines cleared: {count}.",
  heights: "Heights",
  none: "none",
};

/** A name with a dot, such as `coach.hint`, is a text of an optional part, which reads it here. */
export type Strings = Readonly<Record<keyof typeof DEFAULT_STRINGS, string>> &
  Readonly<Record<`${string}.${string}`, string>>;

/** The default texts with some replaced. Throws a `Refusal`. */
export function cleanStrings(given: unknown): Strings {
  const text = v.custom<string>((value) => typeof value === "string", "text");
  const dottedNames = Object.keys(Object(given)).filter((name) => name.includes("."));
  const names = [...Object.keys(DEFAULT_STRINGS), ...dottedNames];
  return { ...DEFAULT_STRINGS, ...parseOverrides(names, text, given, "strings") };
}
