// The hash, the generator and the shuffle are part of the recording format. If one of these fails, stored games break.
import { hashText } from "../../src/engine/random.ts";
import { createGame, describe, lock, spawn } from "falling-blocks/engine";
import { expect, test } from "vitest";
import { randomAt } from "../../src/engine/random.ts";
import { play, times } from "./support.ts";

/** The first pieces of a game. The board is emptied after each, so that it never ends. */
function piecesOf(setup, count) {
  let game = createGame(setup);
  const { board } = game.table;
  return times(count, () => {
    game = spawn(game);
    const { type } = describe(game).active;
    game = lock(game);
    game = { ...game, table: { ...game.table, board } };
    return type;
  }).join("");
}

test.each([
  ["", 0x811c9dc5],
  ["a", 0xe40c292c],
  ["foobar", 0xbf9cf968],
])("the hash of %j is FNV-1a's published one", (text, hash) => {
  expect(hashText(text)).toBe(hash);
});

test.each([
  ["0", 890022063, [173537503, 2872149826, 1348761304], "LZJIOSTJTLOIZSOJZSTLI"],
  ["42", 2279835011, [1180753347, 3620743429, 3298335937], "ZOSJILTTZSOIJLSTILOJZ"],
  ["ブロック🧱", 3072563019, [2304274613, 1086485634, 332421743], "ZIJLSTOOZTJISLSILTJOZ"],
])("the seed %j keeps its hash, its numbers and its pieces", (seed, hash, numbers, pieces) => {
  expect(hashText(seed)).toBe(hash);
  expect(times(3, (index) => randomAt(hash, index))).toEqual(numbers);
  expect(piecesOf({ seed }, 21)).toBe(pieces);
  expect(piecesOf({ seed, rules: "teaching" }, 21)).toBe(pieces);
});

test('42 and "42" are one seed, and the default is "0"', () => {
  expect(play({ seed: 42 })).toEqual(play({ seed: "42" }));
  expect(play({})).toEqual(play({ seed: "0" }));
});

test("a seed is the same however its accents were typed", () => {
  expect(play({ seed: "cafe\u0301" })).toEqual(play({ seed: "caf\u00e9" }));
});

test("of 700 pieces from one seed, every seven hold each type once", () => {
  const bags = piecesOf({ seed: "long" }, 700).match(/.{7}/g);
  expect(bags.map((bag) => [...bag].sort().join(""))).toEqual(times(100, "IJLOSTZ"));
  expect(new Set(bags).size).toBeGreaterThan(90);
});

test("the queue comes first, and leaves the bags as they were", () => {
  expect(piecesOf({ seed: "42", queue: "OOO" }, 17)).toBe(`OOO${piecesOf({ seed: "42" }, 14)}`);
});

test("a placed piece is outside the queue", () => {
  expect(piecesOf({ queue: "IO", active: { type: "T" } }, 3)).toBe("TIO");
});

test("`next` is the five pieces that really come, with or without a hold", () => {
  const pieces = piecesOf({ seed: "42", queue: "TT" }, 8);
  expect(play({ seed: "42", queue: "TT" }).next.join("")).toBe(pieces.slice(1, 6));
  expect(play({ seed: "42", queue: "TT" }, "hold", "hardDrop", "hold").next.join("")).toBe(
    pieces.slice(3, 8),
  );
});
