import { readFile } from "node:fs/promises";
import type { Status } from "../machine/state.ts";
import { type Send, withPage } from "./browser.ts";

const WINDOW = { width: 800, height: 900, deviceScaleFactor: 2, mobile: false };
const MEDIA = [
  { name: "prefers-color-scheme", value: "light" },
  { name: "prefers-reduced-motion", value: "reduce" },
];

/** Runs in the page, so it may use nothing from this file. Returns the area to photograph. */
function stage(recording: string, status: Status): object {
  const game = document.body.appendChild(document.createElement("falling-blocks"));
  document.body.style.cssText = "margin: 0; padding: 16px";
  game.load(recording);
  // `load` pauses, but the picture should have the status that the outcome has.
  if (status !== "paused") game.input(status === "hidden" ? "hide" : "resume");
  const snapshot = game.actor.getSnapshot();
  game.pause();
  game.preview(snapshot);
  return {
    x: 0,
    y: 0,
    width: document.body.offsetWidth,
    height: document.body.offsetHeight,
    scale: 1,
  };
}

async function evaluate(send: Send, expression: string): Promise<unknown> {
  type Reply = { result: { value?: unknown; description?: string }; exceptionDetails?: object };
  const { result, exceptionDetails } = await send<Reply>("Runtime.evaluate", {
    expression,
    returnByValue: true,
  });
  if (exceptionDetails)
    throw new Error(
      `The browser may be too old for the game: ${result.description?.split("\n")[0]}`,
    );
  return result.value;
}

/** A PNG of the real element at the end of a recording, with nothing over its board. `status` is the outcome's. */
export function screenshot(recording: string, status: Status): Promise<Buffer> {
  return withPage(async (send) => {
    await send("Emulation.setDeviceMetricsOverride", WINDOW);
    await send("Emulation.setEmulatedMedia", { features: MEDIA });
    // An empty page has no doctype, and would be laid out in quirks mode.
    await evaluate(send, `document.write("<!doctype html><body>"); document.close()`);
    await evaluate(send, await readFile(new URL("../falling-blocks.js", import.meta.url), "utf8"));
    const clip = await evaluate(send, `(${stage})(${JSON.stringify(recording)}, "${status}")`);
    const { data } = await send<{ data: string }>("Page.captureScreenshot", { clip });
    return Buffer.from(data, "base64");
  });
}
