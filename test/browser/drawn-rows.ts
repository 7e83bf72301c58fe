import { cellsIn, part } from "./support.ts";

/** What a part of the board shows, as 20 rows of letters, once its animations have played. */
export function drawnRows(game, name) {
  for (const animation of part(game, name).getAnimations({ subtree: true })) animation.finish();
  return rowsNow(game, name);
}

/** What a part of the board shows at this instant. It is read from where its blocks are. */
export function rowsNow(game, name) {
  const well = part(game, "well").getBoundingClientRect();
  const rows = Array.from({ length: 20 }, () => [...".".repeat(10)]);
  for (const cell of cellsIn(game, name)) {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const row = Math.floor((20 * (y + height / 2 - well.y)) / well.height);
    const column = Math.floor((10 * (x + width / 2 - well.x)) / well.width);
    if (row >= 0) rows[row][column] = [...cell.part].find((each) => each.length === 1);
  }
  return rows.map((row) => row.join(""));
}
