import { gameOf, placements, solve } from "falling-blocks/bot";
import { createGame, describe, LETTERS, Refusal, rotate, spawn } from "falling-blocks/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Dealer } from "../../src/bot/deals.ts";
import { linesAim } from "../../src/bot/lines.ts";
import { cellsKeyOf } from "../../src/bot/places.ts";
import { Positions, STEP_SIZE } from "../../src/bot/positions.ts";
import { needsLowering, routesOf } from "../../src/bot/reach.ts";
import { stackOf } from "../../src/bot/stack.ts";
import { plainPlacements } from "../support/plain-search.ts";
import { play, started, times } from "./support.ts";

const cell = fc.constantFrom(".", ".", "X");
const row = fc.array(cell, { minLength: 10, maxLength: 10 }).map((cells) => cells.join(""));
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

function startsWithPiece(setup) {
  try {
    return started(setup).active !== null;
  } catch {
    return false;
  }
}

/** Ragged stacks full of caves, up to the hidden rows, with the piece at its spawn or anywhere. */
const setups = fc
  .record(
    {
      rules: fc.constantFrom("modern", "modern", "teaching"),
      queue: fc.constantFrom(...LETTERS),
      board: fc.oneof(
        ...[6, 24].map((maxLength) => fc.array(fc.noBias(row), { maxLength, size: "max" })),
      ),
      rows: between(6, 20),
      active: fc.record({
        type: fc.constantFrom(...LETTERS),
        row: between(-6, 18),
        column: between(-2, 8),
        orientation: between(0, 3),
      }),
    },
    { requiredKeys: ["rules", "queue", "board"] },
  )
  .filter(startsWithPiece);

const holds = (numRuns, test) => fc.assert(fc.property(setups, test), { seed: 15, numRuns });
const cellSets = (list) => list.map(({ cells, spin }) => `${cells.join(" ")} ${spin}`).sort();

test("placements are exactly those of a plain search over the engine's steps", () => {
  holds(600, (setup) => {
    const game = started(setup);
    expect(cellSets(placements(game))).toEqual(cellSets(plainPlacements(game)));
  });
});

function checkListing(setup) {
  const game = started(setup);
  const positions = new Positions(game, { ...linesAim(game), rate: () => 0 });
  const from = positions.start(stackOf(game.table.board), 1);
  const [offer] = new Dealer(game).firstDeal([], 1).offers;
  const first = positions.firstStep(from, offer);
  const listed = [];
  for (let step = first; step < positions.endOf(first); step += STEP_SIZE) {
    if (!positions.canTake(from, offer, step)) continue;
    listed.push(`${cellsKeyOf(positions.placeOf(step))} ${positions.isTuck(step)}`);
  }
  const routes = [...routesOf(game).plainest];
  expect(listed.sort()).toEqual(routes.map(([key, end]) => `${key} ${needsLowering(end)}`).sort());
}

test("the solver's quick listing has exactly the places that the piece can reach", () => {
  holds(600, checkListing);
});

test("so it has under a tall stack of overhangs, for a piece that starts clear of it", () => {
  const caves = fc.record({
    queue: fc.constantFrom(...LETTERS),
    board: fc.array(fc.noBias(row), { minLength: 3, maxLength: 16, size: "max" }),
  });
  fc.assert(fc.property(caves, checkListing), { seed: 15, numRuns: 600 });
});

test("each one's actions, run through the machine, lock on its cells and give its game", () => {
  holds(60, (setup) => {
    const once = { ...setup, gravity: "off", pieces: 1 };
    for (const { cells, actions, game } of placements(started(once))) {
      expect(actions.indexOf("hardDrop")).toBe(actions.length - 1);
      expect(play(once, actions.slice(0, -1)).occupancy).toBe(play(once).occupancy);
      const { above, board, score, lines, result } = describe(game);
      expect(play(once, actions)).toMatchObject({ above, board, score, lines, result });
      if (lines > 0) continue;
      const rows = [...above, ...board];
      const letters = cells.map(([row, column]) => rows[row + above.length][column]);
      expect(letters).toEqual(times(4, setup.active?.type ?? setup.queue));
    }
  });
});

test.each([
  ["O", 9],
  ["I", 17],
  ["S", 17],
  ["T", 34],
])("on an empty board %s has %i, each by the fewest actions", (queue, count) => {
  const lengths = (list) => list.map(({ cells, actions }) => `${cells} ${actions.length}`).sort();
  const game = started({ queue });
  expect(placements(game)).toHaveLength(count);
  expect(lengths(placements(game))).toEqual(lengths(plainPlacements(game)));
});

test("a tuck goes down beside the ledge, and then under it", () => {
  const game = started({ queue: "O", board: "XXXX...... .......... .........." });
  const tuck = placements(game).find(({ cells }) => `${cells[0]}` === "18,2");
  expect(tuck.actions).toEqual([...times(18, "down"), "left", "left", "hardDrop"]);
});

test("a tuck is lined up first, and lowered until it stops", () => {
  const game = started({ queue: "I", board: "......XXXX .......... .........." });
  const tuck = placements(game).find(({ cells }) => `${cells}` === "19,4,19,5,19,6,19,7");
  expect(tuck.actions).toEqual(["left", ...times(18, "down"), "right", "right", "hardDrop"]);
});

test("a place that can be dropped into is never lowered into, unless as a T-spin", () => {
  holds(200, (setup) => {
    const game = started(setup);
    const dropped = plainPlacements(game, { mayLower: false }).map(({ cells }) => `${cells}`);
    for (const { cells, spin, actions } of placements(game)) {
      if (!spin) expect(actions.includes("down")).toBe(!dropped.includes(`${cells}`));
    }
  });
});

test("a T-spin by the fifth kick is no mini", () => {
  // The T ends up pointing right, with a gap at one of the corners on that side.
  const game = started({
    queue: "T",
    board: "XX........ X......... X.XXXXXXXX X..XXXXXXX X..XXXXXXX",
  });
  const spin = placements(game).find(({ cells }) => `${cells}` === "17,1,18,1,18,2,19,1");
  expect(spin.game.table.lastLock).toMatchObject({ spin: true, mini: false });
});

test("a place that a T can both drop and turn into is given as the spin", () => {
  const setup = { queue: "T", board: ".XXXXXXXXX", clears: "tss", gravity: "off" };
  const spins = placements(started(setup)).filter(
    ({ game }) => game.table.lines > 0 && game.table.lastLock.spin,
  );
  expect(spins.length).toBeGreaterThan(0);
  for (const { actions } of spins) expect(play(setup, actions).result).toBe("goal");
});

test("a T that has just turned into its slot needs only the hard drop", () => {
  const board = "XXXX...... XXX...XXXX XXXX.XXXXX";
  const active = { type: "T", row: 17, column: 3, orientation: 1 };
  const turned = rotate(createGame({ board, active }), "cw");
  const double = placements(turned).find(({ game }) => game.table.lines === 2);
  expect(double).toMatchObject({ spin: true, actions: ["hardDrop"] });
});

test("with no active piece there are none", () => {
  expect(placements(createGame())).toEqual([]);
});

test.each([
  ["a new game", {}, []],
  [
    "a game after a clear and a hold",
    { board: "XXXX..XXXX", queue: "O", level: 7 },
    ["hardDrop", 300, "hold", "left"],
  ],
  ["a game on its second level", { board: times(11, "XXXXXXXXXX") }, ["hardDrop", 300]],
  ["a clearing pause", { board: "XXXX..XXXX", queue: "O" }, ["hardDrop"]],
  ["teaching rules", { rules: "teaching" }, ["hardDrop", "rotateCw"]],
  ["a puzzle's last piece", { queue: "T", pieces: 1 }, []],
  ["a stack in the hidden rows", { board: times(23, "X.........") }, []],
  ["a lost game", {}, times(20, "hardDrop")],
])("gameOf describes as the state did, for %s", (_, setup, steps) => {
  const state = play(setup, steps);
  expect(state).toMatchObject(describe(gameOf(state)));
});

test("gameOf has only the pieces that the state shows", () => {
  const state = play({ seed: "shown" }, "hold");
  const dealt = [];
  for (let game = gameOf(state); game.active; game = spawn(placements(game)[0].game))
    dealt.push(game.active.type);
  expect(dealt).toEqual([state.active.type, ...state.next, state.held]);
});

test("a state isn't taken for a game, nor anything else for a state", () => {
  expect(() => placements(play({}))).toThrow(/^game is .*gameOf/);
  expect(() => solve(play({}))).toThrow(/^game is .*gameOf/);
  for (const other of [createGame(), { board: "X........." }, undefined, null]) {
    expect(() => gameOf(other)).toThrow(Refusal);
    expect(() => gameOf(other)).toThrow(/^state is /);
  }
});
