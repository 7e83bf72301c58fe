// The custom-elements manifest against the elements that it describes.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";
import { useBrowser } from "../support/pages.ts";

const { modules } = JSON.parse(readFileSync(inRoot("dist/custom-elements.json"), "utf8"));
const open = useBrowser();
const names = (list = []) => list.map(({ name }) => name).sort();
const distinct = (list) => [...new Set(list)].sort();

/** Every element, in the forms that between them have all of its parts. */
const MARKUP = `
  <falling-blocks id="game" board="XXXX......" start-paused></falling-blocks>
  <falling-blocks id="puzzle" rules="teaching" goal="shape" target="XXXX......" pieces="1" queue="I" allow-undo></falling-blocks>
  <falling-blocks id="watched" show="board"></falling-blocks>
  <falling-blocks id="studied"></falling-blocks>
  <falling-blocks id="listed"></falling-blocks>
  <falling-blocks id="four" queue="I" board="${"XXXXX.XXXX ".repeat(4)}"></falling-blocks>
  <falling-blocks id="level" board="${"XXXXXXXXXX ".repeat(10)}"></falling-blocks>
  <falling-blocks-inspector for="game"></falling-blocks-inspector>
  <falling-blocks-diagram fumen="v115@vhCxOJTtB1wB" autoplay></falling-blocks-diagram>
  <falling-blocks-diagram board="wrong"></falling-blocks-diagram>
  <falling-blocks-diagram fumen="v115@vhAAgWDAFbBAA"></falling-blocks-diagram>
  <falling-blocks-coach for="puzzle"></falling-blocks-coach>
  <falling-blocks-settings for="game"></falling-blocks-settings>
  <falling-blocks-autoplay for="game"></falling-blocks-autoplay>`;

/** Has each style sheet keep its text, because a parsed rule hides some values. It runs in the page. */
function keepSources() {
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (source) {
    replaceSync.call(Object.assign(this, { source }), source);
  };
}

/** What the real elements of one tag have. It runs in the page. */
function observe(elements) {
  const { constructor } = elements[0];
  const roots = elements.flatMap(({ shadowRoot }) => shadowRoot ?? []);
  const sheets = roots.flatMap((root) => root.adoptedStyleSheets);
  const own = [];
  for (let base = constructor; base !== HTMLElement; base = Object.getPrototypeOf(base))
    own.push(...Object.getOwnPropertyNames(base.prototype));
  return {
    attributes: [...constructor.observedAttributes].sort(),
    members: own.filter((name) => !/^constructor$|Callback$/.test(name)).sort(),
    parts: roots
      .flatMap((root) => [...root.querySelectorAll("[part]")])
      .flatMap(({ part }) => [...part]),
    css: sheets.map(({ source }) => source).join(),
  };
}

/** The events that a folder's sources fire. */
function firedIn(folder) {
  const folders = folder === "element" ? [folder, "features"] : [folder];
  const sources = folders.flatMap((name) =>
    readdirSync(inRoot("src", name), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(inRoot("src", name, file), "utf8")),
  );
  return distinct(sources.join().match(/(?<=(?:emit|Event)\(")[\w-]+/g) ?? []);
}

describe.each([
  ["falling-blocks", "element"],
  ["falling-blocks-inspector", "inspector"],
  ["falling-blocks-diagram", "diagram"],
  ["falling-blocks-coach", "coach"],
  ["falling-blocks-autoplay", "coach"],
  ["falling-blocks-settings", "settings"],
])("the manifest of <%s>", (tag, folder) => {
  const module = modules.find(({ path }) => path === `dist/lib/${folder}.js`);
  const declared = module?.declarations.find(({ tagName }) => tagName === tag);

  test("has every attribute, member and custom property, and only parts that exist", async () => {
    const page = await open();
    await page.setContent(MARKUP);
    await page.evaluate(keepSources);
    for (const script of distinct(["falling-blocks", folder.replace("element", "falling-blocks")]))
      await page.addScriptTag({ path: inRoot(`dist/${script}.js`) });
    await page.$eval("#puzzle", (game) => (game.outline = [[19, 9]]));
    await page.$eval("#watched", (game) => void game.watch({ version: 1 }, { loop: true }));
    await page.$$eval("falling-blocks", (games) => {
      // Each is laid over the others, as one that is out of view takes no move.
      for (const game of games) game.style.cssText = "position: fixed; inset: 0";
    });
    await page.waitForFunction('document.querySelector("#four").state.status === "falling"');
    await page.$eval("#studied", (game) => void game.watch({ version: 1 }, { controls: true }));
    await page.$eval("#listed", (game) => {
      for (let count = 0; count < 3; count++) game.input("hardDrop");
      game.reset();
      game.shadowRoot.querySelector("[part~=games-button]").click();
    });
    await page.$eval("#four", (game) =>
      ["rotateCw", "hardDrop"].forEach((move) => game.input(move)),
    );
    await page.$eval("#level", (game) => game.input("hardDrop"));
    const real = await page.$$eval(tag, observe);
    expect(names(module.exports)).toContain(tag);
    expect.soft(names(declared.attributes)).toEqual(real.attributes);
    expect.soft(names(declared.members)).toEqual(real.members);
    expect
      .soft(names(declared.cssProperties))
      .toEqual(distinct(real.css.match(/--falling-blocks-[\w-]+/g) ?? []));
    expect.soft(names(declared.cssParts).filter((part) => !real.parts.includes(part))).toEqual([]);
    expect(names(declared.cssParts).length > 0).toBe(real.parts.length > 0);
  });

  test("has every event that is fired", () => {
    expect(names(declared.events)).toEqual(firedIn(folder));
  });
});
