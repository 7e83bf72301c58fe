// For tests that need a whole page around the built element.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { ROOT } from "../support/pages.ts";

export const SCRIPT = '<script src="/falling-blocks.js"></script>';
export const HEAD =
  '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';

/** Serves the built script on loopback. Returns a function that serves a page beside it, and gives its address. */
export function usePages() {
  const pages = new Map();
  const server = createServer(({ url }, response) => {
    if (url === "/falling-blocks.js")
      return response
        .setHeader("content-type", "text/javascript")
        .end(readFileSync(join(ROOT, "dist", url)));
    const { html, headers } = pages.get(url) ?? {};
    response.writeHead(html ? 200 : 404, { "content-type": "text/html", ...headers }).end(html);
  });
  beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return (html, headers) => {
    const path = `/${pages.size}.html`;
    pages.set(path, { html, headers });
    return `http://127.0.0.1:${server.address().port}${path}`;
  };
}

export const stateOf = (page) => page.$eval("falling-blocks", (game) => game.state);
export const actionsOf = (page) =>
  page.$eval("falling-blocks", (game) => game.recording.inputs.map(([, action]) => action));

/** Where a part, or a button with this name, is in the viewport. */
export const boxOf = (page, name) =>
  page.$eval(
    "falling-blocks",
    (game, name) => {
      return game.shadowRoot
        .querySelector(`[part~="${name}"], button[aria-label="${name}"]`)
        .getBoundingClientRect()
        .toJSON();
    },
    name,
  );

export const frames = (page) =>
  page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
