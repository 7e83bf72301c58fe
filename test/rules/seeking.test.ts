// Reaching a moment of a recording without playing all that came before it.
import { Driver, machine, run, stateOf } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { History } from "../../src/inspector/history.ts";
import { Playhead } from "../../src/machine/playback.ts";
import { cleanRecording } from "../../src/machine/clean-recording.ts";
import { Playthrough } from "../../src/machine/playthrough.ts";
import { EVENTS_PER_BOOKMARK } from "../../src/machine/timeline.ts";
import { script, TWO_ROWS } from "./support.ts";

const SPRINT = cleanRecording(readFileSync("test/recordings/modern-sprint.json", "utf8"));
const upTo = (count, until = SPRINT.inputs[count - 1][0]) => ({
  ...SPRINT,
  inputs: SPRINT.inputs.slice(0, count),
  until,
});

/** How many steps of a replay some work takes. */
function stepsOf(work) {
  const step = vi.spyOn(Playthrough.prototype, "step");
  work();
  const count = step.mock.calls.length;
  step.mockRestore();
  return count;
}

describe("a playhead", () => {
  test("scans in slices, and then seeks any piece from a bookmark near it", () => {
    const played = new Playhead(SPRINT);
    const turns = [];
    for (; played.timeToNext() !== null; played.advance())
      if (played.snapshot.context.clearAt === null) turns[played.piece] ??= played.snapshot;

    const playhead = new Playhead(SPRINT);
    while (playhead.scan());
    expect(playhead.pieces).toBe(turns.length);
    for (const piece of [...turns.keys()].reverse()) {
      expect(stepsOf(() => playhead.seek(piece))).toBeLessThanOrEqual(EVENTS_PER_BOOKMARK);
      expect([playhead.piece, stateOf(playhead.snapshot)]).toEqual([piece, stateOf(turns[piece])]);
    }
    playhead.seek(playhead.pieces);
    expect(run(SPRINT)).toMatchObject(stateOf(playhead.snapshot));
  });

  test("skips the time that the player spent paused", () => {
    const playhead = new Playhead(cleanRecording(script({}, 10, "pause", 9000, "resume")));
    expect(playhead.timeToNext()).toBe(10);
    playhead.advance();
    expect(playhead.timeToNext()).toBe(0);
  });
});

test.each([
  ["longer", upTo(300), upTo(400)],
  ["shorter", upTo(400), upTo(300)],
  [
    "changed",
    upTo(400),
    { ...upTo(350), inputs: [...upTo(300).inputs, [upTo(350).until, "hold"]] },
  ],
])("a history takes over for a %s recording, and reads only what is new", (_, before, after) => {
  function historyOf(recording, earlier) {
    const history = new History(machine, () => recording, earlier);
    while (history.isReading) history.keepUp();
    return history;
  }
  const earlier = historyOf(before);
  let later, fresh;
  const steps = stepsOf(() => (later = historyOf(after, earlier)));
  expect(steps).toBeLessThan(stepsOf(() => (fresh = historyOf(after))));
  expect([later.length, later.locks]).toEqual([fresh.length, fresh.locks]);
  expect(stateOf(later.head.snapshot)).toEqual(stateOf(fresh.head.snapshot));
});

describe("a driver's checkpoint", () => {
  const open = (recording, checkpoint) =>
    new Driver(recording, { checkpoint, clock: manualClock() });
  const stored = (recording) => JSON.parse(JSON.stringify(open(recording).checkpoint));
  const outcome = (driver) => driver.outcome("script-end");

  test("spares replaying all but the end of its game, and so does an undo after it", () => {
    const [checkpoint, whole] = [stored(upTo(300)), open(upTo(300))];
    let driver;
    expect(stepsOf(() => (driver = open(upTo(300), checkpoint)))).toBeLessThan(
      2 * EVENTS_PER_BOOKMARK + 5,
    );
    expect([outcome(driver), driver.recording]).toEqual([outcome(whole), whole.recording]);
    expect(stepsOf(() => driver.undo())).toBeLessThan(EVENTS_PER_BOOKMARK + 5);
    for (const each of [whole, driver, whole]) each.undo();
    expect([outcome(driver), driver.recording]).toEqual([outcome(whole), whole.recording]);
  });

  test("taken at any moment leads to the same end", () => {
    const busy = script(
      { ...TWO_ROWS, das: 10 },
      ["hardDrop", "rotateCw", "+left", 50, "pause", 60, "hide", 70, "resume", "show", "+left"],
      [600, "+down", 1400, "pause", "resume", 3000, "hardDrop"],
    );
    for (const [recording, every] of [
      [busy, 1],
      [SPRINT, 41],
    ]) {
      const end = outcome(open(recording));
      for (let count = 1; count < recording.inputs.length; count += every) {
        const until = recording.inputs[count][0];
        const checkpoint = stored({
          ...recording,
          inputs: recording.inputs.slice(0, count),
          until,
        });
        expect(outcome(open(recording, checkpoint))).toEqual(end);
      }
    }
  });

  const noDrop = machine.provide({ actions: { hardDrop: () => {} } });
  const good = stored(upTo(300));
  test.each([
    ["is of a longer game", upTo(299, upTo(300).until), good],
    ["is of a later time", upTo(300), stored(upTo(300, upTo(300).until + 2000))],
    ["is of another setup", { ...upTo(300), setup: { seed: "other" } }, good],
    ["is of other inputs", { ...upTo(300), inputs: upTo(300).inputs.with(0, [0, "hold"]) }, good],
    [
      "is of another machine",
      upTo(300),
      new Driver(upTo(300), { machine: noDrop, clock: manualClock() }).checkpoint,
    ],
    ["is edited", upTo(300), { ...good, position: good.position.replace('"score":', "$&9") }],
    ["is cut short", upTo(300), { ...good, position: good.position.slice(0, 50) }],
    ...[null, 5, "text", {}, { position: "{}" }].map((junk) => ["is junk", upTo(300), junk]),
  ])("is ignored if it %s (%#)", (_, recording, checkpoint) => {
    expect(outcome(open(recording, checkpoint))).toEqual(outcome(open(recording)));
  });

  test("has the fields of its format: if they change, so must FORMAT in checkpoint.ts", () => {
    const { context } = JSON.parse(good.position).snapshot;
    const { game } = context;
    const parts = [context, game, game.table, game.table.supply, game.table.lastLock];
    expect(parts.map((part) => Object.keys(part).sort().join(" "))).toMatchInlineSnapshot(`
      [
        "buffered clearAt delayed game gameId gravityAt heldKeys lockAt lowestRow now restarts",
        "active hasJustTurned score table",
        "board clearCounts clearsMade held holdUsed lastLock lines result spawned supply target",
        "bag dealt fromHold queue seed",
        "count mini piece rows spin",
      ]
    `);
  });
});
