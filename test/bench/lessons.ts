// How long the teaching page takes from a key to the new game, chart and verdict, and to open.
import { heading, median, ROUNDS, row } from "./measure.ts";

const PAGE = new URL("../../dist/teaching.html", import.meta.url).href;

/** The smallest chart, the lesson with the most checks, and the largest chart. */
const LESSONS = ["states", "hidden", "game-avalanche"];

/** How many times slower than this computer a school's laptop is taken to be. */
const SLOW = 4;

/** Runs in the page. Gives the ms from the next key to the frame after the game has restarted. */
const AWAIT_RESULT = `window.result = new Promise((resolve) => {
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
  const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
  addEventListener("game-start", afterFrame, { once: true });
}); 0`;

async function measure({ page, cpuMs }, id, slowdown) {
  await page.setViewport({ width: 1366, height: 768 });
  await page.emulateCPUThrottling(slowdown);
  await page.goto(`${PAGE}#${id}`);
  await page.waitForSelector("#verdict[data-verdict]");
  const opening = await page.evaluate("performance.now()");
  await page.waitForFunction("document.querySelector('#summary').textContent.includes('just now')");
  await page.focus("#code [role=textbox]");
  const [waits, costs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(AWAIT_RESULT);
    const edit = async () => {
      await page.keyboard.press("Space");
      waits.push(await page.evaluate("window.result"));
    };
    costs.push(await cpuMs(edit));
  }
  return [opening, median(waits), Math.max(...waits), median(costs)];
}

export async function benchLessons({ visit }) {
  heading("Lesson, ms", "Open", "Key to result, median", "Worst", "CPU for an edit");
  for (const slowdown of [1, SLOW]) {
    for (const id of LESSONS) {
      const name = slowdown > 1 ? `${id}, CPU slowed ${slowdown} times` : id;
      row(name, ...(await visit({ script: "" }, (tools) => measure(tools, id, slowdown))));
    }
  }
}
