/** The texts that a screen reader says. */
export const SPOKEN_STRINGS = {
  /** The game's name, spoken when the board gets focus. It also starts a shared result. */
  name: "Falling blocks",
  /** Spoken after the name. {first} and {last} are column numbers, and {floor} is a row number. */
  instructions:
    "Fill rows to clear them. Columns run from {first} to {last}. The bottom row is row {floor}. Tab leaves the board.",
  /** Spoken for a new or turned piece. {type} is its letter, and {facing} is one of `facings`. */
  piece: "{type}, facing {facing}.",
  /** Spoken for the long piece when it is horizontal. {type} is its letter, I. */
  flatPiece: "{type}, flat.",
  /** Spoken for the long piece when it is vertical. {type} is its letter, I. */
  uprightPiece: "{type}, upright.",
  /** The four directions that fit into `piece`, in this order, with only a plain comma between them. */
  facings: "up,right,down,left",
  /** Spoken after a move: the piece spans {first} to {last}, and will land {height} rows up. */
  place: "Columns {first} to {last}, lands at height {height}.",
  /** Spoken after a move, for a piece that is all in column {first}. It will land {height} rows up. */
  column: "Column {first}, lands at height {height}.",
  /** Spoken when a move is refused, because a wall or a block is in the way. */
  blocked: "Blocked.",
  /** Spoken when full rows are removed. {count} is how many, and may be 1. */
  cleared: "Lines cleared: {count}.",
  /** Spoken before a list of each column's height. A colon is added. */
  heights: "Heights",
  /** Spoken before a list of the empty columns in the row numbered {row}. A colon is added. */
  rowGaps: "Row {row}, gaps",
  /** Spoken before a list of the filled columns in the row numbered {row}. A colon is added. */
  rowBlocks: "Row {row}, blocks",
  /** Spoken before a list of a row's columns that the goal's shape still needs. A colon is added. */
  toFill: "To fill",
  /** Spoken after the highest row that has blocks in it. */
  topRow: "Nothing above.",
  /** Spoken in answer to `readNearlyFull`, when no row has only one or two gaps. */
  noneNearlyFull: "No row is nearly full.",
  /** Spoken in place of an empty list, as in "Hold: none" or "To fill: none". */
  none: "none",
};
