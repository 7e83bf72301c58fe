// The examples of docs/element.md, run in a page as they are written there.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, useBrowser } from "../support/pages.ts";
import { useFolder } from "../support/standalone.ts";

const open = useBrowser();
const folder = useFolder();
const docs = readFileSync(join(ROOT, "docs/element.md"), "utf8");
const examplesIn = (language) =>
  docs.match(new RegExp(`(?<=\`\`\`${language}\n).*?(?=\`\`\`)`, "gs"));

function pageWith(html) {
  copyFileSync(join(ROOT, "dist/falling-blocks.js"), folder.path("falling-blocks.js"));
  folder.write("docs.html", `<!doctype html>${html}`);
  return open(folder.url("docs.html"));
}

test("only the tag with a bad value is refused, in the words that the page quotes", async () => {
  const tags = examplesIn("html").filter((html) => !html.includes("core.js"));
  const page = await pageWith(tags.join(""));
  const errors = await page.$$eval("falling-blocks", (games) =>
    games.map((game) => game.shadowRoot.querySelector("[part=error]").textContent),
  );
  expect(errors.filter(Boolean)).toEqual([examplesIn("text")[0].trim()]);
});

test("the scripts, one after another, do what the page says", async () => {
  const page = await pageWith(examplesIn("html")[0]);
  // The replay stays open until its viewer leaves, so don't wait for it.
  await page.evaluate(examplesIn("js").join("").replace("await ", "void "));
  const found = await page.evaluate(`({
    attributes: [game.getAttribute("level"), game.getAttribute("clear-delay")],
    state: [game.state.status, game.state.occupancy],
    overrides: [game.keys.hardDrop, game.keys.pause, game.strings.score],
    isWatching: game.matches(":state(watching)"),
  })`);
  expect(found).toEqual({
    attributes: ["3", "100"],
    state: ["paused", 4],
    overrides: [["Enter"], ["P"], "Points"],
    isWatching: true,
  });
});
