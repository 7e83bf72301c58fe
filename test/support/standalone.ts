// For tests that write files and open them.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, vi } from "vitest";

/** A folder outside the checkout, for the tests of one file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), "falling-blocks-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (...parts) => join(folder, ...parts);
  const url = (...parts) => pathToFileURL(path(...parts)).href;
  const write = (name, data) => {
    writeFileSync(path(name), data);
    return path(name);
  };
  return { path, url, write };
}

/** A property of the game in a page or a frame. */
export const read = (page, property) =>
  page.$eval("falling-blocks", (game, name) => game[name], property);

/** Clicks a button by its name, wherever it is. */
export const press = (page, name) =>
  page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

/** Presses a button that downloads, by default Save as HTML, and returns the address of the file that came. */
export async function saveCopy(
  page,
  folder,
  button = "Save as HTML",
  name = "falling-blocks.html",
) {
  const session = await page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    downloadPath: folder,
    browserContextId: page.browserContext().id,
  });
  const file = join(folder, name);
  // An earlier test's download must not be taken for this one.
  rmSync(file, { force: true });
  await press(page, button);
  await vi.waitUntil(() => existsSync(file), { timeout: 30_000 });
  return pathToFileURL(file).href;
}
