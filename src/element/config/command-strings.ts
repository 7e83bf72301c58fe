/** The names of buttons, commands and keys. */
export const COMMAND_STRINGS = {
  // Commands. Each name is also in the list of keys, which is spoken and is in the settings panel.
  /** A small button that moves the piece one column to the left. */
  left: "Left",
  /** A small button that moves the piece one column to the right. */
  right: "Right",
  /** A small button that moves the piece down by one row. */
  down: "Down",
  /** A small button that turns the piece clockwise. */
  rotateCw: "Rotate",
  /** A small button that turns the piece anticlockwise. */
  rotateCcw: "Rotate Back",
  /** A small button that drops the piece all the way and locks it there. */
  hardDrop: "Hard Drop",
  /** A small button that puts the piece aside for later. Also the label of the box that holds it. */
  hold: "Hold",
  /** A small button that pauses the game, or a replay. */
  pause: "Pause",
  /** A small button that goes on with a paused game, or a paused replay. */
  resume: "Resume",
  /** A small button that starts a new game. */
  reset: "Reset",
  /** A small button that takes back the last piece. It doesn't go back to another screen. */
  undo: "Undo",
  /** Spoken in the list of keys. It pauses, and asks the page to close the game's dialog. */
  close: "Pause and ask to close",
  /** In the list of keys: have a screen reader read out the falling piece and its place. */
  readPiece: "Read piece",
  /** In the list of keys: read out the pieces that come next. */
  readNext: "Read next",
  /** In the list of keys: read out the piece that is put aside. */
  readHold: "Read hold",
  /** In the list of keys: read out the score and the other figures. */
  readScore: "Read score",
  /** In the list of keys: read out how high each column is stacked. */
  readHeights: "Read heights",
  /** In the list of keys: read out one row of the board at each press. */
  readRow: "Read row by row",
  /** In the list of keys: read out the rows that have only one or two gaps. */
  readNearlyFull: "Read nearly full rows",

  // Keys. Their names show in the corner of a button, and in hints such as "Press Space".
  /** The left arrow key. */
  ArrowLeft: "←",
  /** The right arrow key. */
  ArrowRight: "→",
  /** The up arrow key. */
  ArrowUp: "↑",
  /** The down arrow key. */
  ArrowDown: "↓",
  /** The space bar. */
  Space: "Space",
  /** The Shift key, as this language's keyboards label it. */
  Shift: "Shift",
  /** The Escape key, as this language's keyboards label it. */
  Escape: "Esc",
};
