// A host app's unit tests render our elements in a DOM that draws nothing.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../support/pages.ts";

const WINDOWS = {
  jsdom: `new (await import("jsdom")).JSDOM("", { url: "http://localhost" }).window`,
  "happy-dom": `new (await import("happy-dom")).Window({ url: "http://localhost" })`,
};

const MARKUP = `
  <falling-blocks id="game" queue="TI" storage-key="unit" autofocus></falling-blocks>
  <falling-blocks-inspector for="game"></falling-blocks-inspector>
  <falling-blocks-coach for="game"></falling-blocks-coach>
  <falling-blocks-autoplay for="game"></falling-blocks-autoplay>
  <falling-blocks-settings for="game"></falling-blocks-settings>
  <falling-blocks-diagram fumen="v115@vhCxOJTtB1wB"></falling-blocks-diagram>`;

/** The window's names become globals, as a test runner makes them. Any error ends the process. */
const programFor = (window) => `
  const window = ${window};
  for (const name of Object.getOwnPropertyNames(window)) {
    const isWanted = /Event|^window$/.test(name) || !(name in globalThis);
    if (isWanted) Object.defineProperty(globalThis, name, { get: () => window[name], configurable: true });
  }
  window.addEventListener("error", ({ error }) => process.nextTick(() => { throw error; }));
  for (const entry of ["element", "inspector", "coach", "settings", "diagram"]) await import("./dist/lib/" + entry + ".js");
  document.body.innerHTML = ${JSON.stringify(MARKUP)};
  const game = document.querySelector("falling-blocks");
  const locked = [];
  document.addEventListener("piece-lock", ({ detail }) => locked.push(detail.type));
  game.input("hardDrop");
  await new Promise((resolve) => setTimeout(resolve, 50));
  console.log(JSON.stringify([game.state.status, game.state.active.type, locked]));
  document.body.replaceChildren();`;

test.each(Object.entries(WINDOWS))(
  "under %s every element mounts, and the game plays",
  (_, window) => {
    const options = { cwd: ROOT, encoding: "utf8", timeout: 60_000 };
    const output = execFileSync(
      process.execPath,
      ["--input-type=module", "-e", programFor(window)],
      options,
    );
    expect(JSON.parse(output)).toEqual(["falling", "I", ["T"]]);
  },
);
