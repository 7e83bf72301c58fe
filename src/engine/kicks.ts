/** A place on the board, or a step across it. Rows count down from the top. */
export type Cell = readonly [row: number, column: number];

export const TURNS = ["cw", "ccw"] as const;
export type Turn = (typeof TURNS)[number];

/** For each turn and starting orientation, the steps to try from the anchor, in order. */
export type KickTable = Readonly<Record<Turn, readonly (readonly Cell[])[]>>;

/** Turning back tries the opposite of each step that turning forward would have tried. */
function bothWays(cw: KickTable["cw"]): KickTable {
  const arrivingAt = [...cw.slice(3), ...cw.slice(0, 3)];
  return {
    cw,
    ccw: arrivingAt.map((kicks) => kicks.map(([row, column]) => [0 - row, 0 - column])),
  };
}

/** The Super Rotation System's kicks for J, L, S, T and Z. */
// prettier-ignore
export const NARROW_KICKS: KickTable = bothWays([
  [[0, 0], [0, -1], [-1, -1], [2, 0], [2, -1]],
  [[0, 0], [0, 1], [1, 1], [-2, 0], [-2, 1]],
  [[0, 0], [0, 1], [-1, 1], [2, 0], [2, 1]],
  [[0, 0], [0, -1], [1, -1], [-2, 0], [-2, -1]],
]);

/** The Super Rotation System's kicks for I. */
// prettier-ignore
export const LONG_KICKS: KickTable = bothWays([
  [[0, 0], [0, -2], [0, 1], [1, -2], [-2, 1]],
  [[0, 0], [0, -1], [0, 2], [-2, -1], [1, 2]],
  [[0, 0], [0, 2], [0, -1], [-1, 2], [2, -1]],
  [[0, 0], [0, 1], [0, -2], [2, 1], [-1, -2]],
]);

/** With nothing to try, every turn is refused. */
export const NO_KICKS: KickTable = bothWays([[], [], [], []]);
