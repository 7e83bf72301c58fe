// For tests of whole pages: a browser, and a loopback server for a folder.
import { join } from "node:path";
import * as esbuild from "esbuild";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";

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

/**
 * Connects to Chromium for the tests of one file. Returns a function that opens a page.
 * The pages of one test share their storage, and an uncaught error in any of them fails it.
 */
export function useBrowser() {
  let browser, context;
  const errors = [];
  beforeAll(async () => {
    browser = await puppeteer.connect({ browserWSEndpoint: inject("browserAddress") });
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.disconnect());
  return async (url, viewport = { width: 1280, height: 800 }) => {
    context ??= await browser.createBrowserContext();
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport(viewport);
    if (url) await page.goto(url);
    return page;
  };
}
