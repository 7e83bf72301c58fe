// What a guide pays for each picture, beside what it would pay for a game in its place.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ourScript } from "./browser.ts";
import { compare, heading, interleaved } from "./measure.ts";

const diagramScript = readFileSync(new URL("../../dist/diagram.js", import.meta.url), "utf8");

const BOARD = "LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT";
const GAME = `<falling-blocks start-paused board="${BOARD}"></falling-blocks>`;
const DIAGRAMS = {
  "from `board`": `board="${BOARD}"`,
  "from a fumen of three pages": `fumen="v115@vhCxOJTtB1wB"`,
};

/** The main thread's CPU ms for each of `count` tags, from markup to first paint. */
function costOfEach(visit, { script, tag, count }) {
  return visit({ script }, async ({ page, cpuMs }) => {
    const ms = await cpuMs(async () => {
      await page.$eval("main", (main, html) => (main.innerHTML = html), tag.repeat(count));
      await sleep(500);
    });
    return { ms: ms / count };
  });
}

export async function benchDiagrams({ visit }) {
  const contenders = Object.values(DIAGRAMS).map((attributes) => ({
    script: diagramScript,
    tag: `<falling-blocks-diagram ${attributes}></falling-blocks-diagram>`,
    count: 200,
  }));
  const [game, ...diagrams] = await interleaved(
    [{ script: ourScript, tag: GAME, count: 50 }, ...contenders],
    (contender) => costOfEach(visit, contender),
  );
  heading("To first paint, main-thread ms each", "200 diagrams", "50 games", "Ratio");
  Object.keys(DIAGRAMS).forEach((name, index) =>
    compare(`A diagram ${name}`, diagrams[index].ms, game.ms),
  );
}
