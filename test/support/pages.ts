// For tests of whole pages: a browser, and a loopback server for a folder.
import { join } from "node:path";
import * as esbuild from "esbuild";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { lastingContext } from "./lasting-context.ts";
import { withQuickQueries } from "./quick-queries.ts";

export const ROOT = join(import.meta.dirname, "../..");

/** Serves a folder for the tests of one file. Returns a function from a path in it to its address. */
export function useServer(folder = join(ROOT, "dist")) {
  let context, port;
  beforeAll(async () => {
    context = await esbuild.context({ logLevel: "silent" });
    ({ port } = await context.serve({ host: "127.0.0.1", port: 0, servedir: folder }));
  });
  afterAll(() => context.dispose());
  return (path) => `http://127.0.0.1:${port}/${path}`;
}

function refuseTabs() {
  throw new Error("This needs real tabs: open its pages with useBrowser({ tabs: true }).");
}

/**
 * Returns a function that opens a page in Chromium.
 * The pages that it opens in one test share their storage, and an uncaught error in any fails it.
 *
 * A page costs half as much in the headless shell, but there no tab hides another, and Back keeps
 * no page alive. For those, `tabs` asks for the full browser.
 * With `keepsPages`, pages stay open until the last test of the suite, so that its tests can share one.
 */
export function useBrowser({ tabs = false, keepsPages = false } = {}) {
  const errors = [];
  let browser, ownContext, lasting;

  async function closePages() {
    await Promise.all([ownContext?.close(), lasting?.empty()]);
    ownContext = undefined;
  }

  afterEach(async () => {
    if (!keepsPages) await closePages();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    if (keepsPages) await closePages();
    await lasting?.close();
    await browser?.disconnect();
  });

  async function newPage() {
    const browserWSEndpoint = inject("browsers")[tabs ? "full" : "light"];
    browser ??= await puppeteer.connect({
      browserWSEndpoint,
      defaultViewport: null,
      issuesEnabled: false,
    });
    if (tabs) return (ownContext ??= await browser.createBrowserContext()).newPage();
    lasting ??= await lastingContext(browser);
    return Object.assign(await lasting.newPage(), { bringToFront: refuseTabs });
  }

  return async (url, viewport = { width: 1280, height: 800 }) => {
    const page = withQuickQueries(await newPage());
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport(viewport);
    if (url) await page.goto(url);
    return page;
  };
}
