/** The texts that are shown. */
export const SHOWN_STRINGS = {
  // The panel.
  /** Status of a challenge that waits for the player's first move. */
  ready: "Ready",
  /** Status of a game that is going on. It is about playing a game, not a video. */
  playing: "Playing",
  /** Status under the teaching rules: the piece is in the air. */
  falling: "Falling",
  /** Status under the teaching rules: the piece has landed, and is about to become fixed. */
  locking: "Locking",
  /** Status under the teaching rules: full rows are being removed. */
  clearing: "Clearing",
  /** Status of a paused game, and the headline of its card. */
  paused: "Paused",
  /** Status of a game that has stopped because it is scrolled out of view. */
  hidden: "Hidden",
  /** Status of a game that has ended. On the end card it says that the stack has reached the top. */
  gameOver: "Game over",
  /** Short label of the box that shows the coming pieces, from one to five of them. */
  next: "Next",
  /** Short label of the player's points. The number is under it, or follows it. */
  score: "Score",
  /** Short label of the number of rows that have been cleared. */
  lines: "Lines",
  /** Short label of the speed level. A number follows it when the level rises, as in "Level 3". */
  level: "Level",
  /** Short label of the clock, which shows the time played or the time left. */
  time: "Time",
  /** Short label of the number of pieces that a puzzle still allows. */
  pieces: "Pieces left",
  /** Short label of the number of filled cells on the board. A piece has four of them. */
  blocks: "Blocks",
  /** The goal of a race, above the board. {target} is the whole number of rows, and doesn't count down. */
  linesGoal: "Lines to clear: {target}",
  /** The goal of a game with a time limit: get as many points as possible. */
  timeGoal: "Score all you can",
  /** The goal of a puzzle: leave no block on the board. */
  clearGoal: "Clear the board",
  /** The goal of a puzzle: fill the cells that have a dashed outline. */
  shapeGoal: "Build the outlined shape",
  /** The goal of a puzzle that has no outline, and is won by clearing certain rows. */
  rowsGoal: "Clear the right rows",
  /** The goal of a puzzle. {clears} is the name of a clear below, or several joined by `thenClear`. */
  clearsGoal: "Make a {clears}",
  /** Joins two clears in `clearsGoal`: "Make a T-spin double, then a four-row clear". Mind its spaces. */
  thenClear: ", then a ",
  /** One item in `clearsGoal`. {clear} is the name of a clear, to be made {count} times, 2 or more. */
  repeatedClear: "{clear} {count} times",
  /** Joins two goals. {aim} is one such as `clearGoal`, and {clears} is the whole of `clearsGoal`. */
  bothGoals: "{aim}. {clears}",
  /** A paragraph in a narrow column beside the board, under the teaching rules. */
  teachingRules:
    "Pieces turn clockwise, and only where they fit. One locks when a step down is blocked. Full rows go, and the rest settle. " +
    "The game ends when a new piece has no room.",

  // The names of clears. Each is a noun that fits after "Make a", and also stands alone on the board.
  /** Clearing one row. */
  clear_1: "one-row clear",
  /** Clearing two rows with one piece. */
  clear_2: "two-row clear",
  /** Clearing three rows with one piece. */
  clear_3: "three-row clear",
  /** Clearing four rows with one piece. */
  clear_4: "four-row clear",
  /** A T-spin that clears one row. */
  clear_tss: "T-spin single",
  /** A T-spin that clears two rows. */
  clear_tsd: "T-spin double",
  /** A T-spin that clears three rows. */
  clear_tst: "T-spin triple",
  /** A lesser kind of T-spin. {clear} is "T-spin" or a name such as "T-spin single". */
  mini: "mini {clear}",
  /** Turning the T piece into a tight slot. Use the term that players use. */
  tSpin: "T-spin",

  // Over the board.
  /** Invitation on the board of a game that nobody is playing, on a device with a mouse. */
  focusHint: "Click or tap to play",
  /** Invitation on the board of a game that nobody is playing, on a touch screen. */
  tapHint: "Tap to play",
  /** Help on the board, on a touch screen. Each gesture acts on the piece. A flick is a quick swipe. */
  gesturesHint: "Drag to move, tap to turn, flick down to drop",
  /** That help in a game with Hold, which puts a piece aside. {gestures} is `gesturesHint`. */
  holdGestureHint: "{gestures}, flick up to hold",
  /** Hint on the board when the piece has landed and won't lock by itself. {key} is a key or a button. */
  placeHint: "Press {key} to place it",
  /** That hint on a touch screen with no buttons. "It" is the piece. */
  placeGestureHint: "Flick down to place it",
  /** On the board, under `ready`: the challenge's clock hasn't started yet. */
  readyHint: "Time starts with your first move",
  /** On the board, under `paused`. {key} is the name of a key, such as P. */
  pausedHint: "Press {key} to resume",
  /** On the end card, and the status: the player has reached the goal. */
  won: "You won",
  /** On the end card: the player has lasted until the end of a game with a time limit. */
  timeUp: "You won. Time is up",
  /** On the end card of a challenge. {reason} is `gameOver`, or one of the next three texts. */
  lost: "You lost. {reason}",
  /** Why a puzzle is lost: no pieces are left. */
  outOfPieces: "Out of pieces",
  /** Why a puzzle is lost: the player made another clear than {clear}, which is the name of one. */
  wrongClear: "It needed a {clear}",
  /** Why a puzzle is lost: the player cleared rows again, after all the clears that it asked for. */
  extraClear: "One clear too many",
  /** On the end card and in the list of games, the label of the number of pieces that were placed. */
  piecesPlaced: "Pieces",
  /** On the end card. {time} is how long the game took, and {rate} is a number such as 0.61. */
  summary: "{time}, {rate} pieces a second",
  /** On the end card of a race, under its time. {rate} is a number such as 0.61. */
  rate: "{rate} pieces a second",
  /** On the end card. {key} is the name of a key, such as R. */
  retryHint: "Press {key} to play again",
  /** Button on the end card: start a new game. It doesn't play a replay. */
  playAgain: "Play Again",
  /** Warning on the board: the game has stopped, because it has reached a million moves. */
  recordingFull: "This game has all the moves that a recording can hold.",
  /** Above the game, wraps an error for the page's author. {message} is always in English. */
  error: "{message}",
};
