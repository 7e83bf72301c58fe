// falling-blocks/stately against the package's real receiver. The page and the viewer are two loopback origins.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, useBrowser, useServer } from "../support/pages.ts";

const folder = mkdtempSync(join(tmpdir(), "stately-"));
const [open, atHost, atViewer, elsewhere] = [
  useBrowser(),
  useServer(folder),
  useServer(folder),
  useServer(folder),
];

async function writePage(name, html, contents) {
  await esbuild.build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    logLevel: "error",
    outfile: join(folder, `${name}.js`),
  });
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><link rel="icon" href="data:,">${html}<script src="${name}.js"></script>`,
  );
}

beforeAll(async () => {
  await writePage(
    "host",
    '<falling-blocks id="game" gravity="off" queue="OT" board="JJ......LL"></falling-blocks>',
    `
    import "./dist/lib/element.js";
    import { connectToStately } from "./dist/lib/stately.js";
    import { chartSetup, machine } from "./dist/lib/machine.js";
    window.mine = chartSetup.createMachine({ ...machine.config, states: { ...machine.config.states, resting: {} } });
    window.connectToStately = connectToStately;`,
  );
  await writePage(
    "viewer",
    "",
    `
    import { createBrowserReceiver } from "@statelyai/inspect";
    window.received = [];
    createBrowserReceiver().subscribe((event) => received.push(event));
    addEventListener("message", ({ data }) => (window.lastMessage = data.type ?? data));`,
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

/** All that a viewer has received, once everything posted so far has reached it. */
async function receivedBy(page, viewer) {
  const marker = `${performance.now()}`;
  await page.$eval("iframe", (frame, text) => frame.contentWindow.postMessage(text, "*"), marker);
  await viewer.waitForFunction((text) => window.lastMessage === text, { polling: 20 }, marker);
  return viewer.evaluate("received.splice(0)");
}

async function connect(page, options = "") {
  await page.evaluate(
    `void (window.disconnect = connectToStately(game, { url: "${atViewer("viewer.html")}", ${options} }))`,
  );
  const viewer = await page.waitForFrame(atViewer("viewer.html"));
  await viewer.waitForFunction("window.received?.length >= 2", { polling: 20 });
  return viewer;
}

test("nothing leaves the page before the call", async () => {
  const page = await open();
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith("data:") || requests.push(request.url()),
  );
  await page.goto(atHost("host.html"));
  await page.evaluate('game.input("hardDrop")');
  expect([requests, page.frames().length]).toEqual([[atHost("host.html"), atHost("host.js")], 1]);
});

test("the receiver gets the chart, each event, and snapshots with the whole board", async () => {
  const page = await open(atHost("host.html"));
  const viewer = await connect(page);
  await page.evaluate('game.input("hardDrop")');
  const received = await receivedBy(page, viewer);
  const [actor, last] = [received[0], received.at(-1)];
  expect(JSON.parse(actor.definition).states).toEqual(
    await page.evaluate("JSON.parse(JSON.stringify(game.actor.logic.config.states))"),
  );
  expect(received.slice(-2).map(({ type, event }) => `${type} ${event.type}`)).toEqual([
    "@xstate.event hardDrop",
    "@xstate.snapshot hardDrop",
  ]);
  expect(last).toMatchObject({
    sessionId: actor.sessionId,
    snapshot: { status: "active", value: { playing: "falling" } },
  });
  expect(last.snapshot.context).toEqual(
    await page.evaluate(
      "JSON.parse(JSON.stringify({ ...game.actor.getSnapshot().context, state: game.state }))",
    ),
  );
  expect(last.snapshot.context.state.board.slice(18)).toEqual(["....OO....", "JJ..OO..LL"]);
});

test("the viewer has one actor through a reset, a load and an undo, and is greeted anew when reloaded", async () => {
  const page = await open(atHost("host.html"));
  await page.evaluate("game.allowUndo = true");
  const viewer = await connect(page);
  const [{ sessionId }] = await receivedBy(page, viewer);
  for (const [change, reason] of [
    ["game.reset()", "new"],
    ['game.load({ version: 1, inputs: [[0, "hardDrop"]] })', "load"],
    ["game.undo()", "undo"],
  ]) {
    await page.evaluate(`${change}; game.resume(); game.input("left")`);
    const received = await receivedBy(page, viewer);
    expect(
      received.filter((each) => each.sessionId !== sessionId || each.type === "@xstate.actor"),
    ).toEqual([]);
    expect(received.filter(({ event }) => event.type === "game-start")).toMatchObject([
      { type: "@xstate.event", event: { reason } },
      { type: "@xstate.snapshot", snapshot: { status: "active" } },
    ]);
    expect(received.at(-1).event.type).toBe("left");
    expect(received.at(-1).snapshot.context.state).toEqual(await page.evaluate("game.state"));
  }
  await viewer.goto(atViewer("viewer.html?again"));
  await viewer.waitForFunction('window.received?.[0]?.type === "@xstate.actor"', { polling: 20 });
});

test("a machine of one's own reaches the viewer, with its states", async () => {
  const page = await open(atHost("host.html"));
  const viewer = await connect(page);
  await page.evaluate("void (game.machine = mine)");
  await viewer.waitForFunction('window.received?.[0]?.definition.includes("resting")', {
    polling: 20,
  });
  await page.evaluate('game.input("left")');
  expect((await receivedBy(page, viewer)).at(-1).event.type).toBe("left");
});

test("it sends nothing to another origin that the frame goes on to", async () => {
  const page = await open(atHost("host.html"));
  const viewer = await connect(page);
  await viewer.goto(elsewhere("viewer.html"));
  await page.evaluate('game.input("left")');
  expect(await receivedBy(page, viewer)).toEqual([]);
});

test("disconnecting stops the events, and removes only a frame that it made", async () => {
  const page = await open(atHost("host.html"));
  const viewer = await connect(
    page,
    'iframe: document.body.appendChild(document.createElement("iframe"))',
  );
  await page.evaluate("disconnect()");
  await viewer.waitForFunction('window.lastMessage === "@statelyai.disconnected"', { polling: 20 });
  await receivedBy(page, viewer);
  await page.evaluate('game.input("left"); game.reset()');
  expect(await receivedBy(page, viewer)).toEqual([]);
  await page.evaluate(`connectToStately(game, { url: "${atViewer("viewer.html")}" })()`);
  expect(await page.$$("iframe")).toHaveLength(1);
});

test("a wrong game, address or option is refused, and adds no frame", async () => {
  const page = await open(atHost("host.html"));
  await expect(
    page.evaluate(`connectToStately(document.body, { url: "${atViewer("viewer.html")}" })`),
  ).rejects.toThrow("needs a <falling-blocks>");
  await expect(page.evaluate('connectToStately(game, { url: "about:blank" })')).rejects.toThrow(
    "must be an http or https address",
  );
  await expect(
    page.evaluate(`connectToStately(game, { url: "${atViewer("viewer.html")}", frame: 1 })`),
  ).rejects.toThrow("frame is 1, but must be left out");
  expect(await page.$$("iframe")).toEqual([]);
});

test("the entry loads in Node", async () => {
  expect((await import(join(ROOT, "dist/lib/stately.js"))).connectToStately).toBeTypeOf("function");
});
