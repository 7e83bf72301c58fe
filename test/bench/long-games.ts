// Everything else that users call, on a minute, an hour and ten hours of a bot's play. Each run has new seeds.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { chartSetup, Driver, machine, run } from "../../dist/lib/machine.js";
import { toStandaloneHtml } from "../../dist/lib/standalone.js";
import { botRecording } from "../support/bot.ts";
import { ourScript } from "./browser.ts";
import { heading, interleaved, row } from "./measure.ts";

const MINUTES = { "1 minute": 1, "1 hour": 60, "10 hours": 600 };
const COMMAND = fileURLToPath(new URL("../../dist/lib/cli.js", import.meta.url));

/** Our chart, with an `after` for each piece that changes nothing. */
function machineWithAfter() {
  const states = structuredClone(machine.config.states);
  states.playing.states.falling.after = { 300: { actions: [] } };
  return chartSetup.createMachine({ ...machine.config, states });
}

function wallMs(call) {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/** A paused driver for a game, opened as a saved game is. */
function reopened(recording) {
  const { checkpoint } = new Driver(recording, { opening: ["pause"] });
  return new Driver(recording, { checkpoint, opening: ["pause"] });
}

function measureInNode(recording) {
  const input = JSON.stringify(recording);
  const driver = reopened(recording);
  return {
    Inputs: recording.inputs.length,
    "`run()`, ms": wallMs(() => run(recording)),
    "The first undo after opening from a checkpoint, ms": wallMs(() => driver.undo()),
    "`run()` on a machine with `after`, ms": wallMs(() =>
      run(recording, { machine: machineWithAfter() }),
    ),
    "`toStandaloneHtml()`, ms": wallMs(() => toStandaloneHtml(recording)),
    "`falling-blocks run`, start to exit, ms": wallMs(() =>
      execFileSync(process.execPath, [COMMAND, "run", "-"], { input }),
    ),
  };
}

async function measureInPage({ page, heapBytes }, recording) {
  const timed = (code) =>
    page.evaluate(`{ const start = performance.now(); ${code}; performance.now() - start }`);
  await page.evaluate(`window.text = ${JSON.stringify(JSON.stringify(recording))}; 0`);
  const before = await heapBytes();
  const figures = { "`load()`, ms": await timed("game.load(text)") };
  figures["JS heap that the loaded game adds, MB"] = ((await heapBytes()) - before) / 1e6;
  figures["`undo()`, ms"] = await timed("game.undo()");
  await page.evaluate(
    `game.storageKey = "bench"; game.resume(); game.pause(); game.resume(); game.input("left")`,
  );
  // Pausing writes the save at once.
  figures["Saving it, ms"] = await timed("game.pause()");
  return figures;
}

export async function benchLongGames({ visit }) {
  // A fixed speed, because a bot with a person's hands doesn't last ten hours at the top level.
  const recordings = Object.values(MINUTES).map((minutes) =>
    botRecording(minutes * 60_000, { seed: String(Date.now()), gravity: 500 }),
  );
  const contents = {
    script: ourScript,
    html: '<falling-blocks id="game" allow-undo autofocus></falling-blocks>',
  };
  const columns = await interleaved(
    recordings,
    async (recording) => ({
      ...measureInNode(recording),
      ...(await visit(contents, (tools) => measureInPage(tools, recording))),
    }),
    3,
  );
  heading("A recording of", ...Object.keys(MINUTES));
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((figures) => figures[name]));
}

/** Plays an hour through the element, input by input, on a clock that is wound forward. */
export async function benchLiveHour({ visit }) {
  const { setup, inputs } = botRecording(3_600_000, { seed: String(Date.now()), gravity: 500 });
  const stdin = {
    contents:
      'window.clock = require("@sinonjs/fake-timers").install({ toFake: ["setTimeout", "clearTimeout", "performance"] });',
  };
  const external = ["util", "timers", "timers/promises"];
  const fakeClock = await esbuild.build({
    stdin: { ...stdin, resolveDir: import.meta.dirname },
    bundle: true,
    external,
    write: false,
  });
  const html = `<falling-blocks id="game" seed="${setup.seed}" gravity="500" autofocus></falling-blocks>`;
  await visit(
    { script: fakeClock.outputFiles[0].text + ourScript, html },
    async ({ page, heapBytes }) => {
      const play = (some) =>
        page.evaluate(
          `for (const [time, action] of ${JSON.stringify(some)}) clock.tick(time - performance.now()), game.input(action)`,
        );
      const split = inputs.findIndex(([time]) => time > 600_000);
      await page.evaluate((list) => void (globalThis.rest = list), inputs.slice(split));
      await play(inputs.slice(0, split));
      const before = await heapBytes();
      await page.evaluate(
        "for (const [time, action] of rest) clock.tick(time - performance.now()), game.input(action)",
      );
      const grown = (await heapBytes()) - before;
      if ((await page.evaluate("game.state.status")) === "gameOver")
        throw new Error("The live game didn't follow its recording.");
      row(
        "Heap growth from minute 10 to 60 of live play, bytes an input",
        grown / (inputs.length - split),
      );
    },
  );
}
