// The element at its busiest: many on one page, and a fast game with a high stack.
import { setTimeout as sleep } from "node:timers/promises";
import { ourScript } from "./browser.ts";
import { interleaved, row } from "./measure.ts";
import { pressKeys } from "./playing.ts";

async function measureFifty({ page, cpuMs, heapBytes }) {
  const before = await heapBytes();
  const mount = await cpuMs(async () => {
    await page.evaluate(
      `document.querySelector("main").innerHTML = "<falling-blocks></falling-blocks>".repeat(50)`,
    );
    await sleep(500);
  });
  return {
    "50 games: from markup to first paint, main-thread ms": mount,
    "50 games: a second of play, main-thread ms": (await cpuMs(() => sleep(4000))) / 4,
    "50 games: JS heap that they add, MB": ((await heapBytes()) - before) / 1e6,
  };
}

/** Fourteen rows that can't be cleared. Reset keeps the game going. */
const HIGH_STACK = `<falling-blocks id="game" autofocus level="15" board="${".IOTSZJLIO ".repeat(14)}"></falling-blocks>`;

async function measureHighStack({ page, cpuMs }) {
  await page.evaluate(`game.addEventListener("game-over", () => game.reset())`);
  await sleep(1500);
  const keys = Array(10).fill(["ArrowRight", "ArrowUp", "ArrowLeft", "Space"]).flat();
  const idle = (await cpuMs(() => sleep(4000))) / 4;
  return {
    "Level 15, high stack: a second with no input, main-thread ms": idle,
    "Level 15, high stack: a key press, every fourth a hard drop, main-thread ms":
      (await cpuMs(() => pressKeys(page, keys))) / keys.length,
  };
}

export async function benchBusyPages({ visit }) {
  const [figures] = await interleaved(
    [ourScript],
    async (script) => ({
      ...(await visit({ script }, measureFifty)),
      ...(await visit({ script, html: HIGH_STACK }, measureHighStack)),
    }),
    3,
  );
  for (const [name, value] of Object.entries(figures)) row(name, value);
}
