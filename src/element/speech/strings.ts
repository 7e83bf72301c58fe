/** The texts that only a screen reader says. */
export const SPOKEN_STRINGS = {
  name: "Falling blocks",
  instructions:
    "Fill rows to clear them. Columns run from {first} to {last}. The bottom row is row {floor}. Tab leaves the board.",
  piece: "{type}, facing {facing}.",
  flatPiece: "{type}, flat.",
  uprightPiece: "{type}, upright.",
  facings: "up,right,down,left",
  place: "Columns {first} to {last}, lands at height {height}.",
  column: "Column {first}, lands at height {height}.",
  blocked: "Blocked.",
  cleared: "Lines cleared: {count}.",
  heights: "Heights",
  rowGaps: "Row {row}, gaps",
  rowBlocks: "Row {row}, blocks",
  toFill: "To fill",
  topRow: "Nothing above.",
  noneNearlyFull: "No row is nearly full.",
  none: "none",
};
