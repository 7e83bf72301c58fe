/** The texts that are shown. */
export const SHOWN_STRINGS = {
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
};
