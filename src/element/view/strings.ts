/** The texts that are shown. */
export const SHOWN_STRINGS = {
  // The panel.
  ready: "Ready",
  /** The status of a game that is going on. It is about playing a game, not a video. */
  playing: "Playing",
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
  pieces: "Pieces left",
  blocks: "Blocks",
  linesGoal: "Lines to clear: {target}",
  timeGoal: "Score all you can",
  clearGoal: "Clear the board",
  shapeGoal: "Build the outlined shape",
  rowsGoal: "Clear the right rows",
  clearsGoal: "Make a {clears}",
  thenClear: ", then a ",
  repeatedClear: "{clear} {count} times",
  bothGoals: "{aim}. {clears}",
  teachingRules:
    "Pieces turn clockwise, and only where they fit. One locks when a step down is blocked. Full rows go, and the rest settle. " +
    "The game ends when a new piece has no room.",

  // The clears, by their names in a setup.
  clear_1: "one-row clear",
  clear_2: "two-row clear",
  clear_3: "three-row clear",
  clear_4: "four-row clear",
  clear_tss: "T-spin single",
  clear_tsd: "T-spin double",
  clear_tst: "T-spin triple",
  /** A lesser kind of T-spin. {clear} is "T-spin" or a name such as "T-spin single". */
  mini: "mini {clear}",
  tSpin: "T-spin",

  // Over the board.
  focusHint: "Click or tap to play",
  tapHint: "Tap to play",
  gesturesHint: "Drag to move, tap to turn, flick down to drop",
  holdGestureHint: "{gestures}, flick up to hold",
  /** Shown when a piece has landed and won't lock by itself. {key} is a key or a button. */
  placeHint: "Press {key} to place it",
  /** The same on a touch screen with no buttons. */
  placeGestureHint: "Flick down to place it",
  readyHint: "Time starts with your first move",
  pausedHint: "Press {key} to resume",
  won: "You won",
  timeUp: "You won. Time is up",
  lost: "You lost. {reason}",
  outOfPieces: "Out of pieces",
  wrongClear: "It needed a {clear}",
  extraClear: "One clear too many",
  /** On the end card, the label of the number of pieces that were placed. */
  piecesPlaced: "Pieces",
  summary: "{time}, {rate} pieces a second",
  rate: "{rate} pieces a second",
  retryHint: "Press {key} to play again",
  playAgain: "Play Again",
  recordingFull: "This game has all the moves that a recording can hold.",
  error: "{message}",
};
