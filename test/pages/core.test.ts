// dist/core.js: the element without its features, and with its libraries trimmed.
import { readdirSync, readFileSync } from "node:fs";
import { run } from "falling-blocks/machine";
import { expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";
import { useBrowser } from "../support/pages.ts";
import { stateOf } from "./element-support.ts";

const open = useBrowser();
const read = (...path) => readFileSync(inRoot(...path), "utf8");
const FULL_ENTRY = /use "falling-blocks" or dist\/falling-blocks\.js/;

async function openCore(markup, ...otherScripts) {
  const page = await open();
  await page.setContent(markup);
  for (const name of ["core", ...otherScripts])
    await page.addScriptTag({ path: inRoot(`dist/${name}.js`) });
  return page;
}

const textOf = (page, selector) =>
  page.$eval(
    "falling-blocks",
    (game, inner) => game.shadowRoot.querySelector(inner).textContent,
    selector,
  );

test("it plays by the keys, speaks, undoes, pauses on leaving, and ends with Play Again alone", async () => {
  const page = await openCore(
    '<falling-blocks queue="TIO" pieces="3" gravity="off" allow-undo></falling-blocks><input>',
  );
  await page.focus("falling-blocks");
  for (const key of ["ArrowLeft", "Space", "Space", "u", "i"]) await page.keyboard.press(key);
  expect(await stateOf(page)).toMatchObject({ occupancy: 4, active: { type: "I" } });
  expect(await textOf(page, "[aria-live]")).toContain("I, flat");
  await page.focus("input");
  expect((await stateOf(page)).status).toBe("paused");
  await page.focus("falling-blocks");
  for (const key of ["Space", "Space"]) await page.keyboard.press(key);
  expect(await textOf(page, ".offers")).toBe("Play Again");
  expect(await textOf(page, ".container")).not.toContain("undefined");
  expect(run(await page.$eval("falling-blocks", (game) => game.recording))).toMatchObject(
    await stateOf(page),
  );
});

test("it plays each committed recording as the full machine does, and can undo its last piece", async () => {
  const page = await openCore("<falling-blocks allow-undo></falling-blocks>");
  const names = readdirSync(inRoot("test/recordings")).filter((name) => !/outcome|hour/.test(name));
  for (const name of names) {
    const recording = read("test/recordings", name);
    const { board, score, lines, result, active } = run(recording);
    await page.$eval("falling-blocks", (game, text) => game.load(text), recording);
    expect(await stateOf(page), name).toMatchObject({ board, score, lines, result, active });
    const undone = await page.$eval("falling-blocks", (game) => {
      game.undo();
      return { recording: game.recording, state: game.state };
    });
    expect(run(undone.recording), name).toMatchObject(undone.state);
  }
});

test("asking it for a feature is an error that names the full entry, and the game plays on", async () => {
  const page = await openCore('<falling-blocks storage-key="mine"></falling-blocks>');
  expect(await textOf(page, ".error")).toMatch(/^storage-key needs/);
  const messages = await page.$eval("falling-blocks", (game) => {
    const messageOf = (ask) => {
      try {
        ask();
      } catch ({ message }) {
        return message;
      }
    };
    const errors = [];
    game.addEventListener("game-error", ({ detail }) => errors.push(detail.message));
    game.machine = game.actor.logic;
    return [
      messageOf(() => game.games),
      messageOf(() => game.best),
      messageOf(() => game.restore()),
      messageOf(() => game.watch(game.recording)),
      messageOf(() => game.preview(game.actor.getSnapshot())),
      errors.at(-1),
    ];
  });
  expect(messages.map((message) => message.split(" ")[0]).join(" ")).toBe(
    "games best restore watch preview machine",
  );
  for (const message of messages) expect(message).toMatch(FULL_ENTRY);
  expect(await page.$eval("falling-blocks", (game) => game.input("left"))).toBe(true);
});

test("it takes a whole language pack, and refuses bad values in the usual words", async () => {
  const page = await openCore("<falling-blocks></falling-blocks>");
  const german = JSON.parse(read("dist/locales/de.json"));
  await page.$eval("falling-blocks", (game, strings) => void (game.strings = strings), german);
  expect([await textOf(page, ".error"), await textOf(page, "[value=left]")]).toEqual(["", "Links"]);
  await page.$eval("falling-blocks", (game) => void (game.level = 0));
  expect(await textOf(page, ".error")).toContain("a whole number from 1 to 99");
});

test("its actor can be observed, and the inspector follows it", async () => {
  const page = await openCore(
    '<falling-blocks id="game"></falling-blocks><falling-blocks-inspector for="game"></falling-blocks-inspector>',
    "inspector",
  );
  const seen = await page.$eval("#game", (game) => {
    const seen = [];
    game.actor.subscribe((snapshot) => seen.push(JSON.parse(JSON.stringify(snapshot)).value));
    game.pause();
    return seen;
  });
  expect(seen).toEqual(["paused"]);
  await page.waitForSelector(
    'falling-blocks-inspector >>> [data-state="paused"][aria-current="true"]',
  );
});
