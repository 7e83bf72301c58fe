// Runs the snippets in docs/recipes.md as they are written there.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { lend, snippets } from "../support/consumer.ts";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";
import { expectText, playKeys, reaches } from "../support/site.ts";
import { press, read, useFolder } from "../support/standalone.ts";

const folder = useFolder();
const served = useServer(folder.path());
const open = useBrowser();

/** Opens a page that must log no error. */
async function openHtml(html) {
  folder.write("page.html", html);
  const page = await open();
  page.on("console", (message) => {
    if (message.type() === "error" && !message.location().url?.endsWith("favicon.ico"))
      page.emit("pageerror", new Error(message.text()));
  });
  await page.goto(served("page.html"));
  return page;
}

/** Opens a page with the lazy script, and waits until each game that shows has been loaded. */
async function openBody(body, head = "") {
  const start = `<!doctype html><meta charset="utf-8">${head}${snippets("Recipes")[0]}`;
  const page = await openHtml(`${start}<body>${body}`);
  const hasLoaded = () =>
    [...document.querySelectorAll("falling-blocks:not(:defined)")].every(
      (game) => !game.checkVisibility(),
    );
  await page.waitForFunction(hasLoaded, { polling: 20 });
  return page;
}

const openRecipe = (heading) => openBody(snippets(heading)[0]);
const styleOf = (page, part, property) =>
  page.$eval(
    `falling-blocks >>> [part~=${part}]`,
    (element, property) => getComputedStyle(element)[property],
    property,
  );
const inNode = (file) => execFileSync(process.execPath, [folder.path(file)], { encoding: "utf8" });

async function playFirst(page, actions) {
  await reaches(page, "falling");
  await page.click("falling-blocks >>> [part~=board]");
  await playKeys(page, actions);
}

beforeAll(() => {
  for (const file of ["falling-blocks.js", "falling-blocks.html", "lazy.js", "placeholder.css"])
    copyFileSync(join(ROOT, "dist", file), folder.path(file));
  lend(folder.path(), "falling-blocks", "react", "react-dom", "focus-trap");
});

test("In an article", async () => {
  const page = await openRecipe("In an article");
  await playFirst(page, ["right", "right", "right", "hardDrop"]);
  expect((await read(page, "state")).result).toBe("goal");
  expect(
    await page.$eval("falling-blocks", ({ offsetHeight }) => offsetHeight),
  ).toBeLessThanOrEqual(520);
});

test("a tag that isn't closed hides the rest of the article, as the recipe warns", async () => {
  const page = await openBody("<falling-blocks /><p>The rest</p>");
  expect(await (await page.$("p")).isVisible()).toBe(false);
});

test("In a sidebar", async () => {
  const page = await openRecipe("In a sidebar");
  await playFirst(page, ["hardDrop"]);
  expect((await read(page, "state")).occupancy).toBe(4);
  expect(parseFloat(await styleOf(page, "well", "width"))).toBeGreaterThanOrEqual(200);
  expect(await page.$eval("aside", ({ scrollWidth }) => scrollWidth)).toBe(240);
});

test("Twice on a page", async () => {
  const page = await openRecipe("Twice on a page");
  await playFirst(page, ["hardDrop"]);
  await page.type("input", "a s d");
  await page.reload();
  await page.waitForSelector("falling-blocks:defined");
  expect(
    await page.$$eval("falling-blocks", (games) => games.map(({ state }) => state.occupancy)),
  ).toEqual([4, 0]);
});

test("In a dialog", async () => {
  const page = await openRecipe("In a dialog");
  await press(page, "Take a break");
  await reaches(page, "falling");
  await playKeys(page, ["hardDrop"]);
  await page.keyboard.press("Escape");
  expect(await page.$("dialog[open]")).toBeNull();
  expect((await read(page, "state")).occupancy).toBe(4);
});

test("the dialog may be closed before the game's script arrives", async () => {
  const page = await openHtml(`<!doctype html>${snippets("In a dialog")[0]}`);
  await press(page, "Take a break");
  await page.evaluate(
    `window.hasClosed = new Promise((resolve) => dialog.addEventListener("close", resolve)); 0`,
  );
  await page.keyboard.press("Escape");
  await page.evaluate("hasClosed.then(() => {})");
  expect(await page.$("dialog[open]")).toBeNull();
});

test("In another kind of overlay", async () => {
  await bundle("In another kind of overlay", "overlay.js", { outfile: "trapped.js" });
  const page = await openBody(`<a href="#">Outside</a>
    <div id="overlay"><falling-blocks></falling-blocks></div><script src="trapped.js"></script>`);
  const focused = () => page.evaluate(() => document.activeElement.localName);
  await expect.poll(focused).toBe("falling-blocks");
  for (let presses = 0; presses < 15; presses++) {
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("falling-blocks");
  }
  await page.keyboard.press("Escape");
  expect(await page.$eval("#overlay", ({ hidden }) => hidden)).toBe(true);
});

test("Listening for the score", async () => {
  const page = await openRecipe("Listening for the score");
  await playFirst(page, ["hardDrop"]);
  await expectText(page, "body > p", /^Score: 1\d\d Well done$/);
});

test("Theming", async () => {
  const page = await openRecipe("Theming");
  await reaches(page, "paused");
  expect(await styleOf(page, "frame", "backgroundColor")).toBe("rgb(228, 238, 245)");
  expect(await styleOf(page, "button", "borderRadius")).toBe("0px");
  expect(await styleOf(page, "board", "filter")).toBe("grayscale(1)");
});

test("The colours of players' guides", async () => {
  const [html] = snippets("The colours of players' guides");
  const page = await openBody(html);
  await reaches(page, "paused");
  for (const letter of "iotszjlx") {
    const cell = await page.$(`falling-blocks >>> [part~=stack] [part~=${letter.toUpperCase()}]`);
    const before = await cell.screenshot();
    await page.addStyleTag({ content: `falling-blocks { --falling-blocks-${letter}: initial }` });
    expect(await cell.screenshot(), letter).not.toEqual(before);
  }
});

test("In another language", async () => {
  copyFileSync(join(ROOT, "dist/locales/de.json"), folder.path("de.json"));
  const { resume } = JSON.parse(readFileSync(folder.path("de.json"), "utf8"));
  await bundle("In another language", "german.js", { outfile: "bundled.js" });
  const bundled =
    '<falling-blocks start-paused></falling-blocks><script src="bundled.js"></script>';
  for (const body of [snippets("In another language")[0], bundled]) {
    const page = await openBody(body);
    await press(page, resume);
    await reaches(page, "falling");
  }
  expect(resume).not.toBe("Resume");
});

test("Your own words", async () => {
  const page = await openRecipe("Your own words");
  await expectText(page, "falling-blocks >>> [part~=message]", "Zum Spielen klicken");
  await press(page, "Weiter");
  await reaches(page, "falling");
});

test("In an iframe", async () => {
  const page = await openRecipe("In an iframe");
  const frame = await (await page.$("iframe")).contentFrame();
  await reaches(frame, "paused");
  expect(await read(frame, "goal")).toBe("lines:40");
});

test("allow-same-origin lets a frame of the same origin reach its page, as the recipe warns", async () => {
  const [html] = snippets("In an iframe");
  const reachesPage = async (sandbox) => {
    const page = await openBody(html.replace("allow-scripts", sandbox));
    const frame = await (await page.$("iframe")).contentFrame();
    return frame.evaluate(() => frameElement?.hasAttribute("sandbox") ?? false);
  };
  expect(await reachesPage("allow-scripts")).toBe(false);
  expect(await reachesPage("allow-scripts allow-same-origin")).toBe(true);
});

test("Under a strict content security policy", async () => {
  const page = await openBody(
    "<falling-blocks></falling-blocks>",
    snippets("Under a strict content security policy")[0],
  );
  await playFirst(page, ["hardDrop"]);
  expect((await read(page, "state")).occupancy).toBe(4);
  expect(await styleOf(page, "frame", "display")).toBe("grid");
});

/** Writes each snippet under a heading to the file that it names, and bundles one of them. */
function bundle(heading, entry, options) {
  for (const code of snippets(heading)) {
    const name = code.match(/^\/\/ (\S+)/)?.[1];
    if (name) folder.write(name, code);
  }
  return esbuild.build({
    absWorkingDir: folder.path(),
    entryPoints: [entry],
    bundle: true,
    logLevel: "error",
    jsx: "automatic",
    ...options,
  });
}

/** The render that shows the score must not restart the game. */
async function expectReactToFollow(page) {
  await playFirst(page, ["hardDrop"]);
  await expectText(page, "#root > p", /^Score: [1-9]/);
  expect((await read(page, "state")).occupancy).toBe(4);
}

test("React 19", async () => {
  await bundle("React 19", "app.tsx", { outfile: "app.js" });
  await expectReactToFollow(
    await openHtml('<!doctype html><div id="root"></div><script src="app.js"></script>'),
  );
});

test("Server rendering", async () => {
  await bundle("Server rendering", "client.tsx", { outfile: "client.js" });
  await bundle("Server rendering", "server.tsx", {
    outfile: "server.mjs",
    format: "esm",
    packages: "external",
  });
  folder.write("render.mjs", 'console.log((await import("./server.mjs")).page)');
  const html = inNode("render.mjs");
  expect(html).toContain('<falling-blocks goal="lines:40" clear-delay="0">');

  const page = await openHtml(html);
  await expectReactToFollow(page);
  const heightIn = (each) => each.$eval("falling-blocks", ({ offsetHeight }) => offsetHeight);
  const height = await heightIn(page);
  expect(await heightIn(await openHtml(html.replace(/<script.*/, "")))).toBe(height);
});

test("A daily challenge", async () => {
  const page = await openRecipe("A daily challenge");
  await playFirst(page, ["hardDrop"]);
  await page.$eval("falling-blocks", async (game) => {
    while (!game.state.result) await new Promise(setTimeout, game.input("hardDrop"));
  });
  const { score, seed } = await read(page, "state");
  expect(seed).toMatch(/^\d{4}-\d\d-\d\d$/);
  await page.reload();
  await page.evaluate("navigator.share = async (message) => (window.shared = message)");
  await press(page, "Share");
  const { text, url } = await page.evaluate("shared");
  expect(text).toContain(`Score ${score}.`);
  await page.goto(url);
  await expectText(page, "falling-blocks >>> [part~=headline]", `Score ${score}`);
  await press(page, "Play These Pieces");
  expect(await read(page, "setup")).toEqual({ seed, goal: "time:120" });
});
