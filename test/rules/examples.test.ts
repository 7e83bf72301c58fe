// The example games, each played for what makes it different.
import { checkMachine, run } from "falling-blocks/machine";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import avalanche from "../../demo/examples/avalanche.js";
import bomb from "../../demo/examples/bomb.js";
import combo from "../../demo/examples/combo.js";
import countdown from "../../demo/examples/countdown.js";
import risingFloor from "../../demo/examples/rising-floor.js";
import { live, stackOf, times } from "./support.ts";

const EXAMPLES = { avalanche, bomb, combo, countdown, "rising-floor": risingFloor };

/** A live game, and what its chart has the element show. */
function start(machine, setup = {}) {
  const emitted = [];
  const game = live(setup, { machine, onEmit: ({ type }) => emitted.push(type) });
  const shown = () => {
    const { figures, banner = null } = game.driver.snapshot.context;
    return { ...figures, banner };
  };
  return { ...game, shown, emitted };
}

test("every example is tested here", () => {
  const files = readdirSync("demo/examples").filter((file) => file.endsWith(".js"));
  expect(files).toEqual(Object.keys(EXAMPLES).map((name) => `${name}.js`));
});

describe.each(Object.entries(EXAMPLES))("%s", (name, machine) => {
  test("has no fault, and uses only public names", () => {
    expect(checkMachine(machine)).toEqual([]);
    const source = readFileSync(`demo/examples/${name}.js`, "utf8");
    expect(source).not.toMatch(/from "(?!xstate"|falling-blocks\/(engine|machine)")/);
    expect(source).not.toMatch(/\b(table|settings)\b|game\.\w+\b(?<!game\.js)/);
  });

  test.each(["modern", "teaching"])("plays under %s rules to its end, and replays", (rules) => {
    const game = start(machine, { rules, board: times(4, "XXX....XXX") });
    for (let turn = 0; turn < 200 && !game.state().result; turn++) {
      game.input(["left", "right", "rotateCw"][turn % 3], "hardDrop");
      game.clock.tick(900);
    }
    expect(game.state()).toMatchObject({ status: "gameOver", result: "top-out" });
    expect(run(game.driver.recording, { machine })).toMatchObject(game.state());
  });
});

test("the countdown shows 3, 2 and 1, and then a piece", () => {
  const game = start(countdown);
  const seen = times(4, () => {
    const moment = [game.shown().banner, game.state().active !== null];
    game.clock.tick(1000);
    return moment;
  });
  expect(seen).toEqual([
    ["3", false],
    ["2", false],
    ["1", false],
    [null, true],
  ]);
});

describe("the rising floor", () => {
  test("rises after ten seconds of play, however often the player pauses", () => {
    const game = start(risingFloor, { gravity: "off" });
    for (let second = 0; second < 10; second++) {
      expect(game.state().occupancy).toBe(0);
      game.input("pause");
      game.clock.tick(5000);
      game.input("resume");
      game.clock.tick(1000);
    }
    expect(stackOf(game.state())).toEqual([expect.stringMatching(/^X*\.X*$/)]);
    expect(game.shown()).toEqual({ Risen: 1, banner: null });
  });

  test("ends the game when it leaves the piece no room", () => {
    const game = start(risingFloor, { rules: "teaching", gravity: "off" });
    game.clock.tick(300_000);
    expect(game.state()).toMatchObject({ status: "gameOver", result: "top-out", elapsed: 190_000 });
  });
});

test("the sixth piece is a bomb, which takes the blocks around it", () => {
  const game = start(bomb, { queue: "OOOOOOO", board: "XXXXXXXXX." });
  game.input(...times(4, "hardDrop"));
  expect(game.shown()).toEqual({ "Bomb in": 1, banner: null });
  game.input("hardDrop");
  expect(game.shown()).toEqual({ "Bomb in": 0, banner: "Bomb!" });
  const { score } = game.state();
  game.input("left", "left", "hardDrop");
  expect(stackOf(game.state()).slice(-4)).toEqual([
    ".....O....",
    ".....O....",
    ".....O....",
    "X....XXXX.",
  ]);
  expect(game.state().score - score).toBe(2 * 17 + 10 * 11);
  expect([game.shown(), game.emitted]).toEqual([{ "Bomb in": 5, banner: null }, ["bang"]]);
});

test("a combo grows with each piece that clears, and ends with one that doesn't", () => {
  const game = start(combo, { queue: "IIII", board: times(3, "XXX....XXX"), clearDelay: 0 });
  const seen = times(4, () => {
    game.input("hardDrop");
    return game.shown();
  });
  expect(seen.map(({ Combo }) => Combo)).toEqual([1, 2, 3, 0]);
  expect(seen.map(({ banner }) => banner)).toEqual([null, "Combo ×2", "Combo ×3", null]);
  const { score } = run({ ...game.driver.recording, machine: undefined });
  expect(game.state().score - score).toBe(50 + 100);
});

test("a clear sets off an avalanche, whose rows are worth more and more", () => {
  const board = [
    "XXX....XXX",
    "X.X.X.X.X.",
    ".X.X.X.X.X",
    "X.X.X.X.X.",
    ".X.X.X.X.X",
    "X.........",
  ];
  const game = start(avalanche, { queue: "IO", board, gravity: "off" });
  game.input("hardDrop");
  const { score } = game.state();
  game.clock.tick(3000);
  expect(stackOf(game.state())).toEqual(["X........."]);
  expect(game.state().score - score).toBe(200 + 400);
  expect(game.shown()).toEqual({ Record: 2, banner: null });
});
