/** The texts that only a screen reader says. */
export const SPOKEN_STRINGS = {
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
