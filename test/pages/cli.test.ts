import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { toSvg } from "../../dist/lib/diagram.js";
import { run } from "../../dist/lib/machine.js";
import { launchOptions, lightestChromium } from "../support/browsers.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { read, useFolder } from "../support/standalone.ts";

const SCRIPT = join(ROOT, "test/recordings/evidence.json");
const TEXT = readFileSync(SCRIPT, "utf8").replace('"evidence"', '"café"');
const open = useBrowser();
const { path, url, write } = useFolder();

function command(args, { input, env } = {}) {
  const options = { cwd: path(), input, env: { ...process.env, ...env }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, "dist/lib/cli.js"), ...args],
    options,
  );
  return { status, stdout, stderr };
}

function expectRefusal({ status, stdout, stderr }, message) {
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
}

describe("falling-blocks run", () => {
  const { version, setup, inputs, until } = JSON.parse(TEXT);
  test.each([
    ["as it is", TEXT],
    ["with a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["in big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["in a Markdown fence", `\n\`\`\`json\r\n${TEXT}\`\`\`\r\n`],
    ["with comments", `// Mine\n${TEXT.replace("{", "{ /* a, ] */")} // The end`],
    [
      "with commas after last items",
      TEXT.replace(/\]\s*\]/, "], // Last\n]").replace(/\s*\}\s*$/, ",}"),
    ],
    [
      "with tabs and its keys in another order",
      JSON.stringify({ until, inputs, setup, version }, null, "\t"),
    ],
  ])("prints the outcome of a script %s, from a file or standard input", (_, data) => {
    for (const result of [
      command(["run", write("script.json", data)]),
      command(["run", "-"], { input: data }),
    ]) {
      expect({ ...result, stdout: JSON.parse(result.stdout) }).toEqual({
        status: 0,
        stdout: run(TEXT),
        stderr: "",
      });
    }
  });

  test.each(
    [
      [
        '{\r\n  "version": 1\r\n  "inputs": []\r\n}',
        "bad.json:3:3: This isn't JSON: comma expected.",
      ],
      [
        '{"version": 1, "inputs": [[0, "left"]',
        "bad.json:1:38: This isn't JSON: it ends too soon.",
      ],
      [
        '{"version": 1,\n"inputs": [\n  [0, "lfet"]]}',
        'bad.json:3:7: inputs[0][1] is "lfet", but must be one of left,',
      ],
      ['{"version": 1, "inputs": [[0, "le', "bad.json:1:31: This isn't JSON: it ends too soon."],
      ['{"version": 1, "setup": {"level": 0}}', "bad.json:1:35: setup.level is 0"],
      ['{"version": 2, "new": true}', /bad.json:1:13: version is 2.*later release/],
      ['```json\n/* a\nb */ {"version": 0,}\n```', "bad.json:3:18: version is 0"],
      ['{"version": 1, "": 0}', "bad.json"],
      ["[]", "bad.json: recording is a list of 0"],
      ["", "bad.json: It is empty"],
      ["<!doctype html>", "bad.json: It is a web page"],
      ["[".repeat(100_000), "must be JSON"],
      [Buffer.from(TEXT, "latin1"), "Save it as UTF-8."],
      [" ".repeat(32 * 1024 * 1024) + TEXT, "over 32 MB"],
      [
        JSON.stringify({ version: 1, inputs: Array(1_000_001).fill([0, "left"]) }),
        "at most 1000000 inputs",
      ],
    ].map(([data, message]) => ({ data, message })),
  )("refuses a bad file, and writes nothing: $message", ({ data, message }) => {
    write("bad.json", data);
    expectRefusal(command(["run", "bad.json", "--html", "bad.html"]), message);
    expect(existsSync(path("bad.html"))).toBe(false);
  });

  test.each([
    [[], "Usage:"],
    [["play", SCRIPT], 'no command "play"'],
    [["run"], "takes one FILE"],
    [["run", SCRIPT, SCRIPT], "takes one FILE"],
    [["run", SCRIPT, "--png"], "--png"],
    [["run", SCRIPT, "--html"], "--html"],
    [["run", "missing.json"], "missing.json: There is no such file."],
    [["run", "."], "It is a folder"],
    [["run", SCRIPT, "--html", join(SCRIPT, "out.html")], "Can't write"],
  ])("refuses the arguments %j", (args, message) => expectRefusal(command(args), message));

  test("leaves alone what only looks like a comment or a last comma", () => {
    const seed = 'https://a/*b*/",]';
    const input = JSON.stringify({ version: 1, setup: { seed } });
    expect(JSON.parse(command(["run", "-"], { input }).stdout).seed).toBe(seed);
  });

  test("sends the terminal no control code from a file or an argument", () => {
    const codes = "\u001b[2J\u009b\r\u202e";
    const spelled = "\\u001b[2J\\u009b\\u000d\\u202e";
    const input = JSON.stringify({ version: 1, [`${codes}\n`]: 1 });
    expectRefusal(command(["run", "-"], { input }), `${spelled}\\u000a is 1`);
    expectRefusal(command([codes]), spelled);
    const seeded = JSON.stringify({ version: 1, setup: { seed: "a\u009bb" } });
    const { stdout } = command(["run", "-"], { input: seeded });
    expect(stdout).not.toContain("\u009b");
    expect(JSON.parse(stdout)).toEqual(run(seeded));
  });

  test("never writes over its own input", () => {
    write("mine.json", TEXT);
    expectRefusal(
      command(["run", "mine.json", "--html", path("mine.json")]),
      "must be different files",
    );
    expect(readFileSync(path("mine.json"), "utf8")).toBe(TEXT);
  });

  test("takes no dash for an output's name", () => {
    write("mine.json", TEXT);
    expectRefusal(command(["run", "mine.json", "--svg", "-"]), "need a file's name");
  });

  test("has --help and --version", () => {
    const help = command(["--help"]);
    expect(help.status).toBe(0);
    expect(run(help.stdout.match(/\{.*\}/)[0]).occupancy).toBe(4);
    expect(command(["--version"]).stdout).toBe(
      `${JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version}\n`,
    );
  });

  test("--svg draws the end of the game, with its target, and needs no browser", () => {
    const setup = { queue: "OT", rows: 6, goal: "shape", target: "XXXX..XXXX" };
    const input = JSON.stringify({ version: 1, setup, inputs: [[0, "hardDrop"]] });
    const env = { CHROME_PATH: path("no-browser") };
    const outcome = JSON.parse(command(["run", "-", "--svg", "game.svg"], { input, env }).stdout);
    const drawn = readFileSync(path("game.svg"), "utf8");
    expect(outcome.occupancy).toBe(4);
    expect(drawn).toBe(toSvg({ ...outcome, rows: 6, target: setup.target }));
    expect(drawn).not.toBe(toSvg({ ...outcome, rows: 6 }));
  });

  test("--svg leaves out the rows of a target that have been cleared", () => {
    const target = "XXXX....../XXXXXXXXXX/XXXXXXXXX.";
    const setup = { queue: "I", board: "XXX....XXX/XXXXXXXXX.", goal: "shape", target };
    const input = JSON.stringify({ version: 1, setup, inputs: [[0, "hardDrop"]] });
    const outcome = JSON.parse(command(["run", "-", "--svg", "cleared.svg"], { input }).stdout);
    const drawn = readFileSync(path("cleared.svg"), "utf8");
    expect(drawn).toBe(toSvg({ ...outcome, target: "XXXX....../XXXXXXXXX." }));
  });

  test("--html writes a page that opens the game, in a folder that it makes", async () => {
    const { board, active } = JSON.parse(
      command(["run", SCRIPT, "--html", "new/game.html"]).stdout,
    );
    expect(await read(await open(url("new/game.html")), "state")).toMatchObject({
      status: "paused",
      board,
      active,
    });
  });
});

describe("--screenshot", () => {
  const env = {};
  beforeAll(async () => {
    // The test of the installed command takes its screenshot with the full browser.
    env.CHROME_PATH = (await launchOptions(await lightestChromium())).executablePath;
  });

  /** Finds the dark well in the picture, and returns which of its cells are lit in the middle. */
  function litCells(image) {
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const brightness = (x, y) =>
      Math.max(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3));
    const darkAlong = (length, at) =>
      Array.from({ length }, (_, index) => index).filter((index) => at(index) < 35);
    const across = darkAlong(width, (x) => brightness(x, Math.round(height * 0.6)));
    const [left, cell] = [across[0], (across.at(-1) - across[0] + 1) / 10];
    const [top] = darkAlong(height, (y) => brightness(Math.round(left + cell / 2), y));
    const isLit = (row, column) =>
      brightness(Math.round(left + (column + 0.5) * cell), Math.round(top + (row + 0.5) * cell)) >
      100;
    return Array.from({ length: 20 }, (_, row) =>
      Array.from({ length: 10 }, (_, column) => isLit(row, column)),
    );
  }

  test.each(["rotateCw", "pause", "hide", "the end"])(
    "shows the stack and the piece, with nothing over them, after %s",
    async (action) => {
      const script = JSON.parse(TEXT.replace("café", "evidence"));
      const actions = action === "the end" ? Array(20).fill("hardDrop") : [action];
      script.inputs.push(...actions.map((each) => [script.until, each]));
      const { stdout, stderr } = command(["run", "-", "--screenshot", `${action}.png`], {
        input: JSON.stringify(script),
        env,
      });
      expect(stderr).toBe("");
      const { board, active } = JSON.parse(stdout);
      const expected = board.map((row) => [...row].map((cell) => cell !== "."));
      for (const [row, column] of active?.cells ?? []) expected[row][column] = true;
      expect(await (await open(url(`${action}.png`))).$eval("img", litCells)).toEqual(expected);
    },
  );

  test.runIf(process.platform !== "win32")("deletes its profile after Ctrl-C", async () => {
    mkdirSync(path("temp"));
    const args = [join(ROOT, "dist/lib/cli.js"), "run", SCRIPT, "--screenshot", "stopped.png"];
    const options = { cwd: path(), env: { ...process.env, ...env, TMPDIR: path("temp") } };
    const child = spawn(process.execPath, args, options);
    const profiles = () => readdirSync(path("temp")).filter((name) => name.includes("profile"));
    await vi.waitUntil(
      () => profiles().some((name) => readdirSync(path("temp", name)).length > 0),
      {
        timeout: 60_000,
        interval: 5,
      },
    );
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
    expect([profiles(), existsSync(path("stopped.png"))]).toEqual([[], false]);
  });

  // Elsewhere browsers are looked for in fixed places, which a test can't empty.
  test.runIf(process.platform === "linux")("says what to install if there is no browser", () => {
    const result = command(["run", SCRIPT, "--screenshot", "none.png"], {
      env: { PATH: path(), CHROME_PATH: "" },
    });
    expectRefusal(result, /needs Chrome or Chromium.*install chromium/s);
  });

  test.each([path("no-browser"), process.execPath])(
    "says so if CHROME_PATH is no browser",
    (CHROME_PATH) => {
      const result = command(["run", SCRIPT, "--screenshot", "none.png"], { env: { CHROME_PATH } });
      expectRefusal(result, `The browser at ${CHROME_PATH} didn't run`);
    },
  );
});

describe("falling-blocks lab", () => {
  test("takes an empty folder, but writes over nothing", () => {
    mkdirSync(path("lab"));
    expect(command(["lab", "lab"]).stdout).toContain("npm start");
    write("lab/chart.js", "mine");
    for (const taken of ["lab", "lab/chart.js"]) expectRefusal(command(["lab", taken]), "in use");
    expect(readFileSync(path("lab/chart.js"), "utf8")).toBe("mine");
  });

  test.each([[[]], [["a", "b"]], [["a", "--svg", "b"]]])("refuses the arguments %j", (args) => {
    expectRefusal(command(["lab", ...args]), "lab takes one DIR");
  });
});
