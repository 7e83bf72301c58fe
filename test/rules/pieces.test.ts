import {
  createGame,
  describe as describeGame,
  fall,
  hardDrop,
  hold,
  lock,
  rotate,
  shift,
  softDrop,
  spawn,
} from "falling-blocks/engine";
import { describe, expect, test } from "vitest";
import { activeOf, EMPTY, started, times } from "./support.ts";

const PIECES = {
  I: {
    box: 4,
    column: 3,
    offsets: [
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 3],
    ],
  },
  O: {
    box: 2,
    column: 4,
    offsets: [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  },
  T: {
    box: 3,
    column: 3,
    offsets: [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, 2],
    ],
  },
  S: {
    box: 3,
    column: 3,
    offsets: [
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 1],
    ],
  },
  Z: {
    box: 3,
    column: 3,
    offsets: [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 2],
    ],
  },
  J: {
    box: 3,
    column: 3,
    offsets: [
      [0, 0],
      [1, 0],
      [1, 1],
      [1, 2],
    ],
  },
  L: {
    box: 3,
    column: 3,
    offsets: [
      [0, 2],
      [1, 0],
      [1, 1],
      [1, 2],
    ],
  },
};
const at = (offsets, row, column) =>
  offsets.map(([r, c]) => [row + r, column + c]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

describe.each(["modern", "teaching"])("under %s rules", (rules) => {
  test.each(Object.keys(PIECES))("%s spawns unturned on row 0, outside the fixed grid", (type) => {
    const { column, offsets } = PIECES[type];
    expect(describeGame(started({ rules, queue: type }))).toMatchObject({
      active: { type, orientation: 0, row: 0, column, cells: at(offsets, 0, column) },
      board: times(20, EMPTY),
      occupancy: 0,
    });
  });

  test.each([..."ITSZJL"])("each clockwise turn of %s takes (r, c) to (c, n - 1 - r)", (type) => {
    let { offsets } = PIECES[type];
    let game = createGame({ rules, active: { type, row: 8, column: 3 } });
    for (const orientation of [1, 2, 3, 0]) {
      offsets = offsets.map(([r, c]) => [c, PIECES[type].box - 1 - r]);
      game = rotate(game, "cw");
      expect(activeOf(game)).toMatchObject({
        orientation,
        row: 8,
        column: 3,
        cells: at(offsets, 8, 3),
      });
    }
  });

  test("a step that changes nothing returns the very same object", () => {
    const cornered = createGame({ rules, active: { type: "O", row: 18, column: 0 } });
    const moves = [
      (game) => shift(game, -1),
      (game) => rotate(game, "cw"),
      (game) => rotate(game, "ccw"),
      fall,
      softDrop,
      hardDrop,
    ];
    for (const step of [...moves, spawn]) expect(step(cornered)).toBe(cornered);
    const empty = createGame({ rules });
    for (const step of [...moves, lock, hold]) expect(step(empty)).toBe(empty);
  });

  test("a new game has no piece until a spawn, and a hard drop doesn't lock", () => {
    expect(activeOf(createGame({ rules }))).toBeNull();
    expect(describeGame(hardDrop(started({ rules, queue: "O" })))).toMatchObject({
      active: { row: 18 },
      occupancy: 0,
    });
  });

  test("a piece keeps its identity as it moves, and the next has another", () => {
    const game = started({ rules, queue: "TT" });
    const dropped = hardDrop(rotate(shift(fall(game), 1), "cw"));
    expect(activeOf(dropped).id).toBe(activeOf(game).id);
    expect(activeOf(spawn(lock(dropped))).id).not.toBe(activeOf(game).id);
  });

  test("a blocked spawn leaves no piece, sets the result and touches nothing", () => {
    const before = createGame({ rules, queue: "T", board: [".....X....", ...times(18, EMPTY)] });
    const over = spawn(before);
    expect(describeGame(over)).toMatchObject({
      active: null,
      result: "top-out",
      board: describeGame(before).board,
    });
    expect(spawn(over)).toBe(over);
  });

  test("a block in the padding of the spawn box doesn't end the game", () => {
    expect(
      describeGame(started({ rules, queue: "T", board: ["...X.X....", ...times(19, EMPTY)] }))
        .result,
    ).toBeNull();
  });

  test("a drop stops under an overhang at the first block below", () => {
    const game = createGame({
      rules,
      board: ["XX........", ...times(4, EMPTY), "X........."],
      active: { type: "O", row: 15, column: 0 },
    });
    expect(activeOf(hardDrop(game)).row).toBe(17);
  });
});

test.each([..."ITSZJL"])(
  "turning %s back undoes a turn under modern rules, and is refused under teaching rules",
  (type) => {
    const game = createGame({ active: { type, row: 8 } });
    expect(activeOf(rotate(rotate(game, "cw"), "ccw"))).toEqual(activeOf(game));
    expect(activeOf(rotate(game, "ccw")).orientation).toBe(3);
    const teaching = createGame({ rules: "teaching", active: { type, row: 8 } });
    expect(rotate(teaching, "ccw")).toBe(teaching);
  },
);

describe("kicks", () => {
  // The published tables, as "x,y" with y upward: another notation than the engine's.
  const NARROW = {
    "01 21": "-1,0 -1,1 0,-2 -1,-2",
    "10 12": "1,0 1,-1 0,2 1,2",
    "23 03": "1,0 1,1 0,-2 1,-2",
    "32 30": "-1,0 -1,-1 0,2 -1,2",
  };
  const LONG = {
    "01 32": "-2,0 1,0 -2,-1 1,2",
    "10 23": "2,0 -1,0 2,1 -1,-2",
    "12 03": "-1,0 2,0 -1,2 2,-1",
    "21 30": "1,0 -2,0 1,-2 -2,1",
  };
  const cellsAt = (type, orientation, row, column) =>
    activeOf(createGame({ active: { type, orientation, row, column } })).cells.map(String);
  const solidBut = (open) =>
    times(20, (row) =>
      times(10, (column) => (open.includes(`${row},${column}`) ? "." : "X")).join(""),
    );

  test.each([..."ITSZJL"])("%s takes the first kick that fits", (type) => {
    for (const [turns, list] of Object.entries(type === "I" ? LONG : NARROW)) {
      const anchors = `0,0 ${list}`
        .split(" ")
        .map((kick) => kick.split(","))
        .map(([x, y]) => [8 - y, 3 + Number(x)]);
      for (const [from, to] of turns.split(" ").map((pair) => [...pair].map(Number))) {
        // Each board has room for one kick and for all that come after it.
        for (const skipped of anchors.keys()) {
          const open = [
            cellsAt(type, from, 8, 3),
            ...anchors.slice(skipped).map((anchor) => cellsAt(type, to, ...anchor)),
          ].flat();
          const [row, column] = anchors.find((anchor) =>
            cellsAt(type, to, ...anchor).every((cell) => open.includes(cell)),
          );
          const game = createGame({
            board: solidBut(open),
            active: { type, orientation: from, row: 8, column: 3 },
          });
          expect(activeOf(rotate(game, (from + 1) % 4 === to ? "cw" : "ccw"))).toMatchObject({
            orientation: to,
            row,
            column,
          });
        }
      }
    }
  });

  test("a turn is refused when no kick fits", () => {
    const game = createGame({
      board: solidBut(cellsAt("T", 0, 8, 3)),
      active: { type: "T", row: 8, column: 3 },
    });
    expect(rotate(game, "cw")).toBe(game);
    expect(rotate(game, "ccw")).toBe(game);
  });
});
