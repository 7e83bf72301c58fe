import { createGame, describe as describeGame, Refusal } from "falling-blocks/engine";
import { Playthrough } from "../../src/machine/playthrough.ts";
import { cleanRecording, run } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import { EMPTY, play, script, stackOf, times } from "./support.ts";

describe("an outcome", () => {
  test("has exactly the documented fields, as plain JSON", () => {
    const outcome = play(
      { seed: 42, queue: "TIOSZJL" },
      "rotateCw",
      100,
      "+left",
      700,
      "-left",
      800,
      "hardDrop",
      2000,
    );
    expect(JSON.parse(JSON.stringify(outcome))).toStrictEqual(outcome);
    expect(outcome).toEqual({
      status: "falling",
      rules: "modern",
      seed: "42",
      board: [...times(17, EMPTY), "T.........", "TT........", "T........."],
      above: times(4, EMPTY),
      occupancy: 4,
      active: {
        type: "I",
        orientation: 0,
        row: 1,
        column: 3,
        cells: [
          [2, 3],
          [2, 4],
          [2, 5],
          [2, 6],
        ],
        id: 2,
      },
      ghost: [
        [19, 3],
        [19, 4],
        [19, 5],
        [19, 6],
      ],
      next: [..."OSZJL"],
      held: null,
      holdUsed: false,
      score: 34,
      lines: 0,
      level: 1,
      elapsed: 2000,
      frame: 120,
      result: null,
      timers: { gravity: 800, lock: null, clear: null, left: null, right: null, down: null },
      activeType: "I",
      nextType: "O",
      inputCount: 4,
      closeReason: "script-end",
    });
  });

  test("counts whole frames", () => {
    expect([16, 17, 49, 50].map((ms) => play({}, ms).frame)).toEqual([0, 1, 2, 3]);
  });

  test("ends at the last input unless `until` says otherwise", () => {
    expect(run({ version: 1, inputs: [[1500, "left"]] }).elapsed).toBe(1500);
    expect(run({ version: 1 })).toMatchObject({
      elapsed: 0,
      inputCount: 0,
      seed: "0",
      rules: "modern",
    });
  });

  test("ends at `close`, paused, and counts it", () => {
    const outcome = play({}, "left", 100, "close", "resume", "hardDrop", 9000);
    expect(outcome).toMatchObject({
      status: "paused",
      closeReason: "user-close",
      inputCount: 2,
      elapsed: 100,
      occupancy: 0,
    });
    expect(play({ pieces: 1 }, "hardDrop", "close")).toMatchObject({
      closeReason: "game-over",
      inputCount: 1,
    });
  });
});

describe("as people write it", () => {
  const cells = (row) => [...row].map((cell) => (cell === "." ? null : cell));
  const cleaned = (setup) => createGame(setup).settings.setup;

  test.each([
    [["t..___..##", "XXXXX.xxxx"]],
    ["T.......XX/XXXXX.XXXX"],
    ["\r\n  T.......XX\r\n\tXXXXX.XXXX \r\n"],
    ["T.......XX / XXXXX.XXXX /"],
    ["T-------GG ggggg-gggg"],
    ["|T.......XX| |XXXXX.XXXX|"],
    ["\n  |T       XX|\n  |XXXXX XXXX|\n"],
    ["4\nT_______XX\nXXXXX_XXXX"],
    [["T       XX", " |XXXXX XXXX| "]],
    [`${times(38, EMPTY).join(" ")} T.......XX XXXXX.XXXX`],
    [[...times(38, cells(EMPTY)), cells("T.......GG"), cells("GGGGG.GGGG")]],
    [[cells("GGGGG.GGGG"), cells("T.......GG"), ...times(38, cells(EMPTY))]],
  ])("the board %j rests on the floor", (board) => {
    expect(stackOf(describeGame(createGame({ board })))).toEqual(["T.......XX", "XXXXX.XXXX"]);
  });

  test("spaces at a row's ends are gaps if it needs them, and else are trimmed", () => {
    const board = ["  XXXXXX  ", "  XXXXXXXX..  "];
    expect(cleaned({ board }).board).toEqual(["..XXXXXX..", "XXXXXXXX.."]);
  });

  test("empty rows on top fit any board, and stay in the clean form, which names saves", () => {
    const board = [...times(23, EMPTY), "X........."];
    for (const setup of [{}, { rules: "teaching" }, { rows: 6 }]) {
      expect(cleaned({ ...setup, board }).board).toEqual(board);
      expect(stackOf(describeGame(createGame({ ...setup, board })))).toEqual(["X........."]);
    }
  });

  test("a queue and clears may be lists, and clears may be words", () => {
    const loose = { queue: ["s", "Z"], clears: ["TSD", "Quad", 1], hold: " OFF" };
    expect(cleaned(loose)).toEqual({ queue: "SZ", clears: "tsd 4 1", hold: "off" });
    expect(cleaned({ clears: "single, double,triple" })).toEqual({ clears: "1 2 3" });
    expect(cleaned({ clears: [], hold: "on" })).toEqual({});
  });

  test("letter case never matters, nor do spaces and commas in a queue", () => {
    const loose = {
      rules: "Modern",
      queue: " i, o t,",
      held: "z",
      goal: "Lines:40",
      gravity: "OFF",
      active: { type: "l" },
    };
    const clean = {
      rules: "modern",
      queue: "IOT",
      held: "Z",
      goal: "lines:40",
      gravity: "off",
      active: { type: "L" },
    };
    expect(cleanRecording(script(loose))).toEqual(cleanRecording(script(clean)));
  });

  test("JSON text may have a byte order mark, CRLF and any key order", () => {
    const text =
      '\uFEFF{\r\n\t"until": 50,\r\n\t"inputs": [[0, "left"]],\r\n\t"version": 1\r\n}\r\n';
    expect(run(text)).toEqual(play({}, "left", 50));
  });
});

describe("a refusal names the field, the value and what is allowed", () => {
  function expectRefusal(attempt, words) {
    expect(attempt).toThrow(Refusal);
    for (const word of words) expect(attempt).toThrow(word);
  }

  test.each([
    [{ rules: "classic" }, "rules", "classic", "modern, teaching"],
    [{ seed: true }, "seed", "true", "text"],
    [{ seed: "s".repeat(201) }, "seed", "201", "200"],
    [{ queue: "IOQ" }, "queue", "IOQ", "I, O, T, S, Z, J, L"],
    [{ queue: "I".repeat(100_001) }, "queue", "100001", "100000"],
    [{ held: "IO" }, "held", "IO", "I, O, T"],
    [{ board: [EMPTY, "XXX"] }, "board", "10 cells wide", "row 2 from the top has 3"],
    [{ board: "OOOO  OOOO" }, "board", "OOOO  OOOO", "a space can end a row"],
    [{ board: EMPTY + EMPTY }, "board", "has 20", "between rows"],
    [{ board: [times(10, 1)] }, "board", 'has "1"'],
    [{ board: [EMPTY, null] }, "board", "text or a list"],
    [{ clears: "tsd 5" }, "clears", "tsd 5", "1 to 4", "tst"],
    [{ hold: "no" }, "hold", "no", "off"],
    [{ board: "XXXXXXXXX?" }, "board", 'has "?"', "pieces' letters"],
    [{ board: 7 }, "board", "7", "rows"],
    [{ board: times(25, "X.........") }, "board", "25", "24 rows"],
    [{ board: times(21, "X........."), rules: "teaching" }, "board", "20 rows"],
    [{ active: { type: "O", column: 9 } }, "active", "(0,9)", "empty cells"],
    [{ active: { type: "O", row: 18 }, board: "....X....." }, "active", "(18,4)", "empty cells"],
    [{ active: { type: "O", row: -1 }, rules: "teaching" }, "active", "(-1,4)", "empty cells"],
    [{ active: { type: "T", orientation: 4 } }, "active.orientation", "4", "0 to 3"],
    [{ active: { row: 1 } }, "active.type", "missing", "given"],
    [{ active: { type: "T", spin: 1 } }, "active.spin", "1", "orientation"],
    [{ level: 0 }, "level", "0", "1 to 99"],
    [{ level: 100 }, "level", "100", "1 to 99"],
    [{ level: 1.5 }, "level", "1.5", "whole"],
    [{ gravity: 0 }, "gravity", "0", "off"],
    [{ gravity: 60_001 }, "gravity", "60001", "60000"],
    ...["das", "arr", "sdr", "clearDelay"].flatMap((name) =>
      [-1, 5001].map((ms) => [{ [name]: ms }, name, `${ms}`, "0 to 5000"]),
    ),
    [{ das: "" }, "das", '""', "0 to 5000"],
    [{ goal: "lines:0" }, "goal", "lines:0", "lines:N"],
    [{ goal: "score:5" }, "goal", "score:5", "clear"],
    [{ pieces: 0 }, "pieces", "0", "from 1"],
    [{ rows: 5 }, "rows", "5", "6 to 20"],
    [{ rows: 21 }, "rows", "21", "6 to 20"],
    [{ rows: 6, board: times(7, "X.........") }, "board", "X.........", "6 rows"],
    [{ rows: 6, goal: "shape", target: times(7, "X.........") }, "target", "6 rows"],
    [{ goal: "shape" }, "goal", "shape", "target"],
    [{ target: "X........." }, "target", "shape"],
    [{ goal: "shape", target: "XXX" }, "target", "XXX", "10 cells"],
    [{ speed: 3 }, "speed", "3", "gravity"],
    [{ constructor: 3 }, "constructor", "3", "gravity"],
    [JSON.parse('{ "__proto__": 3 }'), "__proto__", "3", "gravity"],
    [[], "setup", "list", "an object"],
  ])("in setup %#", (setup, ...words) => {
    expectRefusal(() => createGame(setup), words);
    expectRefusal(() => run({ version: 1, setup }), words);
  });

  test.each([
    [{}, "version", "missing"],
    [{ version: 2 }, "version", "2", "later release"],
    [{ version: 2, moves: [] }, "version", "2", "later release"],
    [{ version: "1" }, "version", '"1"', "not text"],
    [{ version: 1, inputs: [["5", "left"]] }, "inputs[0][0]", '"5"', "not text"],
    [{ version: 1, input: [] }, "input", "inputs"],
    [{ version: 1, inputs: "left" }, "inputs", "left", "a list"],
    [{ version: 1, inputs: ["left"] }, "inputs[0]", "left", "[time, action]"],
    [{ version: 1, inputs: [[0, "left", 1]] }, "inputs[0] is a list of 3", "[time, action]"],
    [{ version: 1, inputs: [[0]] }, "inputs[0] is a list of 1", "[time, action]"],
    [
      {
        version: 1,
        inputs: [
          [0, "left"],
          [0, "jump"],
        ],
      },
      "inputs[1][1]",
      "jump",
      "hardDrop",
    ],
    [{ version: 1, inputs: [[-1, "left"]] }, "inputs[0][0]", "-1", "from 0"],
    [{ version: 1, inputs: [[0.5, "left"]] }, "inputs[0][0]", "0.5", "whole"],
    [
      {
        version: 1,
        inputs: [
          [9, "left"],
          [8, "left"],
        ],
      },
      "inputs[1][0]",
      "8",
      "at least 9",
    ],
    [{ version: 1, inputs: [[9, "left"]], until: 8 }, "until", "8", "at least 9"],
    [{ version: 1, until: Infinity }, "until", "Infinity", "whole"],
    [{ version: 1, inputs: new Array(1_000_001) }, "inputs", "1000001", "1000000"],
    [null, "recording", "null", "an object"],
    ['{"version": 1,', "recording", "its end is missing"],
    [`{"version": 1}${" ".repeat(32 * 2 ** 20)}`, "recording", "32 MB"],
  ])("in recording %#", (recording, ...words) => {
    expectRefusal(() => run(recording), words);
  });

  test("and stays short, however long the value", () => {
    expect(() => createGame({ queue: "?".repeat(5000) })).toThrow(/^.{1,200}$/);
    expect(() => createGame({ ["?".repeat(5000)]: 1 })).toThrow(/^.{1,300}$/);
  });
});

describe("limits", () => {
  test("values at the limits are accepted", () => {
    const most = {
      seed: "s".repeat(200),
      queue: "I".repeat(100_000),
      level: 99,
      gravity: 60_000,
      das: 5000,
      clearDelay: 5000,
    };
    expect(play(most).activeType).toBe("I");
    expect(
      play({ level: 1, gravity: 1, das: 0, arr: 0, sdr: 0, clearDelay: 0 }, 5).active.row,
    ).toBe(5);
    expect(
      cleanRecording({ version: 1, inputs: new Array(1_000_000).fill([0, "left"]) }).inputs,
    ).toHaveLength(1_000_000);
  });

  test.each([
    ["with gravity off", { gravity: "off" }, []],
    ["leaning on a wall and the floor", { gravity: "off", arr: 0, sdr: 1 }, ["+left", "+down"]],
    ["with a goal far away", { gravity: "off", goal: "time:999999999" }, []],
    ["paused", {}, ["pause"]],
    ["hidden", {}, ["hide"]],
    ["after topping out", {}, []],
  ])("idle time costs no events %s", (_, setup, actions) => {
    const eventsBy = (until) => {
      const replay = new Playthrough(setup);
      const { inputs } = script(setup, actions);
      while (replay.step(inputs, until));
      return replay.events;
    };
    expect(eventsBy(1e11)).toBe(eventsBy(1e6));
  });
});
