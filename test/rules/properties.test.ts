import {
  createGame,
  describe,
  fall,
  hardDrop,
  hold,
  lock,
  rotate,
  shift,
  softDrop,
  spawn,
} from "falling-blocks/engine";
import { Playthrough } from "../../src/machine/playthrough.ts";
import { cachedLogic } from "../../src/machine/step-cache.ts";
import { ACTIONS, run, stateOf } from "falling-blocks/machine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { live, times } from "./support.ts";

const holds = (...property) => fc.assert(fc.property(...property), { seed: 20, numRuns: 150 });
const listOf = (item) => fc.array(item, { maxLength: 150, size: "max" });
const rate = fc.constantFrom(0, 1, 33, 167);

/** Most rows have a gap where pieces spawn, so that random play clears rows often. */
const row = fc.constantFrom(
  "XXX....XXX",
  "XXXX..XXXX",
  "XXXX..XXXX",
  "XXXX.XXXXX",
  "XXX...XXXX",
  "X.X....XX.",
);
const setups = fc.record(
  {
    rules: fc.constantFrom("modern", "modern", "teaching"),
    seed: fc.nat(),
    board: fc.array(row, { maxLength: 16, size: "max" }),
    queue: fc.stringMatching(/^[OOIT]{1,12}$/),
    gravity: fc.constantFrom("off", 1, 40, 1000),
    das: rate,
    arr: rate,
    sdr: rate,
    clearDelay: rate,
    goal: fc.constantFrom("lines:6", "time:8", "clear"),
    pieces: fc.integer({ min: 5, max: 30 }),
  },
  { requiredKeys: ["rules", "seed", "board"] },
);

const action = fc.constantFrom(
  ...ACTIONS.filter((name) => name !== "close"),
  ...times(4, ["resume", "show", "hardDrop"]).flat(),
);
const gap = fc.constantFrom(0, 0, 1, 33, 100, 200, 500);
const recordings = fc.tuple(setups, listOf(fc.tuple(gap, action))).map(([setup, steps]) => {
  let time = 0;
  return {
    version: 1,
    setup,
    inputs: steps.map(([ms, name]) => [(time += ms), name]),
    until: time + 700,
  };
});

function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Calls back with the state before and after each event of a recording. Every context is frozen before it is used. */
function eachEvent({ setup, inputs, until }, check) {
  const replay = new Playthrough(setup);
  for (
    let before = stateOf(replay.snapshot);
    deepFreeze(replay.snapshot.context) && replay.step(inputs, until);
  ) {
    const after = stateOf(replay.snapshot);
    check(before, after, replay.snapshot.context.game);
    before = after;
  }
}

const rowsOf = ({ above, board }) => [...above, ...board];
const isFree = (state, [row, column]) => rowsOf(state)[row + state.above.length]?.[column] === ".";

test("cells are conserved, and no full row survives a lock", () => {
  let cleared = 0;
  holds(recordings, (recording) => {
    const first = recording.setup.board.join("").replaceAll(".", "").length;
    eachEvent(recording, (before, after, game) => {
      expect(after.occupancy).toBe(
        first + 4 * (game.table.lastLock?.count ?? 0) - 10 * after.lines,
      );
      expect(rowsOf(after).every((text) => text.includes("."))).toBe(true);
      cleared += after.lines - before.lines;
    });
  });
  expect(cleared).toBeGreaterThan(50);
});

test("the active piece and its ghost never overlap the stack or leave the board", () => {
  holds(recordings, (recording) =>
    eachEvent(recording, (_, state) => {
      expect(
        [...(state.active?.cells ?? []), ...(state.ghost ?? [])].every((cell) =>
          isFree(state, cell),
        ),
      ).toBe(true);
      if (state.ghost)
        expect(state.ghost.some(([row, column]) => !isFree(state, [row + 1, column]))).toBe(true);
    }),
  );
});

test("time, score and lines never go back, and no timer is overdue", () => {
  holds(recordings, (recording) =>
    eachEvent(recording, (before, after) => {
      expect(["elapsed", "score", "lines"].filter((name) => after[name] < before[name])).toEqual(
        [],
      );
      expect(Object.values(after.timers).filter((ms) => ms < 0)).toEqual([]);
    }),
  );
});

test("the engine never writes to a frozen game", () => {
  const steps = [
    fall,
    softDrop,
    hardDrop,
    lock,
    hold,
    spawn,
    spawn,
    (game) => shift(game, -1),
    (game) => rotate(game, "cw"),
  ];
  holds(setups, listOf(fc.constantFrom(...steps)), (setup, chosen) => {
    chosen.reduce(
      (game, step) => {
        const before = describe(deepFreeze(game));
        const next = step(game);
        expect(describe(game)).toEqual(before);
        return next;
      },
      createGame(deepFreeze(setup)),
    );
  });
});

test("the same recording gives the same outcome, frozen or as JSON text", () => {
  holds(recordings, (recording) => {
    expect(run(deepFreeze(recording))).toEqual(run(JSON.stringify(recording)));
  });
});

test("a live game always agrees with a run of its recording, through stalls, pauses before locks and undo", () => {
  const happening = fc.oneof(
    { weight: 8, arbitrary: action.map((name) => ["input", name]) },
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constantFrom("tick", "tick", "stall"),
        fc.constantFrom(0.4, 16.7, 200, 600, 2000),
      ),
    },
    { weight: 1, arbitrary: fc.constant(["undo"]) },
  );
  holds(
    setups,
    fc.boolean(),
    fc.array(happening, { maxLength: 60, size: "max" }),
    (setup, unwatched, happenings) => {
      const { clock, driver, state } = live(setup, { pauseBeforeLock: () => unwatched });
      for (const [name, value] of happenings) {
        (name in clock ? clock : driver)[name](value);
        expect(run(driver.tape.recording)).toMatchObject(state());
        expect(clock.alarms.length).toBeLessThan(2);
      }
    },
  );
});

test("the cache of steps gives XState's own snapshot after every event", () => {
  const seen = ({ snapshot: { value, historyValue, context } }) =>
    JSON.stringify(
      [
        value,
        Object.values(historyValue)
          .flat()
          .map(({ id }) => id),
        context,
      ],
      (key, each) => (key === "gameId" || key === "settings" ? undefined : each),
    );
  holds(recordings, ({ setup, inputs, until }) => {
    const [plain, cached] = [
      new Playthrough(setup),
      new Playthrough(setup, undefined, cachedLogic),
    ];
    while (plain.step(inputs, until)) {
      cached.step(inputs, until);
      expect(seen(cached)).toBe(seen(plain));
    }
  });
});
