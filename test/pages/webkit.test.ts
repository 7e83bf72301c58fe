// A short real game in Safari's engine, on the real clock. Debian's packages: webkit2gtk-driver and xvfb.
import { copyFileSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";
import { run } from "../../dist/lib/machine.js";
import { useServer } from "../support/pages.ts";
import { useFolder } from "../support/standalone.ts";
import { useWebKit } from "../support/webkit.ts";
import { hasWebKit } from "../support/webkit-setup.ts";

/** WebDriver's codes for keys. */
const [LEFT, RIGHT] = ["\uE012", "\uE014"];

describe.runIf(hasWebKit)("in WebKitGTK", () => {
  const folder = useFolder();
  const served = useServer(folder.path());
  const send = useWebKit();

  /** Runs a function in the page, and gives it the game. */
  const onGame = (action, ...args) =>
    send("execute/sync", {
      script: `return (${action})(document.querySelector("falling-blocks"), ...arguments)`,
      args,
    });
  const state = () => expect.poll(() => onGame((game) => game.state), { timeout: 30_000 });
  const act = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const key = (type, value) => act("key", [{ type, value }]);

  async function press(...keys) {
    for (const value of keys)
      await act("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
  }

  const boxOf = (part) =>
    onGame(
      (game, name) =>
        game.shadowRoot.querySelector(`[part~="${name}"]`).getBoundingClientRect().toJSON(),
      part,
    );

  async function click(part) {
    const { x, y, width, height } = await boxOf(part);
    await act("pointer", [
      { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
  }

  async function open(attributes) {
    copyFileSync(inRoot("dist/falling-blocks.js"), folder.path("falling-blocks.js"));
    folder.write(
      "game.html",
      `<!doctype html><link rel="icon" href="data:,">
      <script>errors = []; addEventListener("error", ({ message }) => errors.push(message))</script>
      <script src="falling-blocks.js"></script><falling-blocks ${attributes}></falling-blocks>`,
    );
    await send("url", { url: served(`game.html?${encodeURIComponent(attributes)}`) });
    await onGame((game) => game.focus());
  }

  test("a game is played by keys and buttons, survives a reload, and is won", async () => {
    await open(`board="..XXXXXXXX ..XXXXXXXX XXXXXXXXX." queue="TOI" goal="lines:2"
      gravity="off" storage-key="webkit"`);
    await state().toMatchObject({ status: "falling" });
    const board = await boxOf("well");
    expect(board.width).toBeGreaterThan(100);
    expect(board.height / board.width).toBeCloseTo(2, 1);

    await press("x", RIGHT);
    await state().toMatchObject({ active: { type: "T", orientation: 1, column: 4 } });
    await click("hold-button");
    await state().toMatchObject({ held: "T", active: { type: "O" } });
    await key("keyDown", LEFT);
    await state().toMatchObject({ active: { column: 0 } });
    await key("keyUp", LEFT);

    await send("refresh");
    await state().toMatchObject({ status: "paused", held: "T", active: { column: 0 } });
    await onGame((game) => game.focus());
    await press("p", " ");
    await state().toMatchObject({ status: "gameOver", result: "goal", lines: 2 });

    const [recording, shown] = await onGame((game) => [game.recording, game.state]);
    expect(run(recording)).toMatchObject(shown);
    expect(await onGame(() => window.errors)).toEqual([]);
  });

  test("a short board has its buttons below it, or beside it when it is given little height", async () => {
    const isBeside = async () => (await boxOf("left-button")).y < (await boxOf("well")).bottom;
    await open('rows="10" style="width: 700px; --falling-blocks-max-height: 600px"');
    expect(await isBeside()).toBe(false);
    await open('rows="10" style="width: 700px; --falling-blocks-max-height: 400px"');
    expect(await isBeside()).toBe(true);
  });

  test.each([
    ["width: 700px; height: 400px", 400],
    ["width: 700px; max-height: 280px", 280],
    ["width: 700px; aspect-ratio: 2", 350],
    ["width: 300px; --falling-blocks-max-height: 900px", 546],
  ])("the game fits the box that %s gives it", async (style, height) => {
    await open(`style="${style}"`);
    expect(await onGame((game) => game.offsetHeight)).toBe(height);
    const well = await boxOf("well");
    expect(well.height).toBeLessThan(height);
    expect(well.height).toBeGreaterThan(height / 2);
  });

  test("a game whose script comes after its first frame keeps the placeholder's box", async () => {
    folder.write(
      "late.html",
      `<!doctype html><style>${readFileSync(inRoot("dist/placeholder.css"))}</style>
      <falling-blocks style="width: 300px"></falling-blocks>`,
    );
    await send("url", { url: served("late.html") });
    expect(await onGame((game) => game.offsetHeight)).toBe(546);
    await send("execute/sync", {
      script: readFileSync(inRoot("dist/falling-blocks.js"), "utf8"),
      args: [],
    });
    await state().toMatchObject({ status: "falling" });
    expect(await onGame((game) => game.offsetHeight)).toBe(546);
  });

  test("a piece falls and locks by itself", async () => {
    await open('queue="O" gravity="1"');
    await expect
      .poll(() => onGame((game) => game.state.board[19]), { timeout: 30_000 })
      .toContain("OO");
    expect(await onGame(() => window.errors)).toEqual([]);
  });
});
