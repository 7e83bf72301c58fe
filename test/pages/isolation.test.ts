// The other tests of pages rely on this.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";

const [open, served] = [useBrowser(), useServer()];
const onDisk = (file) => pathToFileURL(join(ROOT, "dist", file)).href;

describe.each([
  ["a server", served],
  ["disk", onDisk],
])("a page from %s", (_, address) => {
  test.each([1, 2, 3])("finds nothing that an earlier test stored (%i)", async () => {
    const page = await open(address("falling-blocks.html"));
    expect(await page.evaluate("localStorage.length")).toBe(0);
    // One game is saved at once, and a move is left to be saved as the page closes.
    for (const key of ["Space", "p", "p", "Space"]) await page.keyboard.press(key);
    expect(await page.evaluate("localStorage.length")).toBeGreaterThan(0);
  });
});
