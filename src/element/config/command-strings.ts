/** The names of buttons, commands and keys. */
export const COMMAND_STRINGS = {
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
  close: "Pause and ask to close",
  readPiece: "Read piece",
  readNext: "Read next",
  readHold: "Read hold",
  readScore: "Read score",
  readHeights: "Read heights",
  readRow: "Read row by row",
  readNearlyFull: "Read nearly full rows",

  // Keys whose name isn't their label.
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Space: "Space",
  Shift: "Shift",
  Escape: "Esc",
};
