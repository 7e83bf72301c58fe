// What a guide pays for each picture, beside what it would pay for a game in its place, and
// for exercises and long fumens.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { encoder } from "tetris-fumen";
import { puzzleFromFumen, toFumen } from "../../src/fumen/index.ts";
import { ourScript } from "./browser.ts";
import { compare, heading, interleaved, row } from "./measure.ts";

const scriptOf = (name) => readFileSync(new URL(`../../dist/${name}.js`, import.meta.url), "utf8");
const diagramScript = scriptOf("diagram");

const BOARD = "LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT";
const GAME = `<falling-blocks start-paused board="${BOARD}"></falling-blocks>`;
const DIAGRAMS = {
  "from `board`": `board="${BOARD}"`,
  "from a fumen of three pages": `fumen="v115@vhCxOJTtB1wB"`,
};

const OPENER = "v115@vhHRQJKpBTtBUmBvsBGhBFqBAAA";

/** An opener that ends in a T-spin, as placed pieces and as a picture, and a painted perfect clear. */
const EXERCISES = [
  OPENER,
  toFumen({ board: puzzleFromFumen(OPENER).target }),
  "v115@9gD8zhF8i0G8RpH8Rpg0C8JeAgH",
];

/** Five O pieces to every two rows. */
const THOUSAND_PAGES = encoder.encode(
  Array.from({ length: 1000 }, (_, page) => ({
    operation: { type: "O", rotation: "spawn", x: 2 * (page % 5), y: 0 },
  })),
);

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

/** Ten exercises from fumens, beside the same ten written out as attributes, with no coach. */
async function benchExercises(visit) {
  const fumens = Array.from({ length: 10 }, (_, index) => EXERCISES[index % EXERCISES.length]);
  const coached = (fumen) =>
    `<falling-blocks-coach fumen="${fumen}"><falling-blocks></falling-blocks></falling-blocks-coach>`;
  function writtenOut(fumen) {
    const fields = Object.entries({ ...puzzleFromFumen(fumen), rows: 8 });
    const attributes = fields.map(([name, value]) => `${name}="${[value].flat().join(" ")}"`);
    return `<falling-blocks ${attributes.join(" ")}></falling-blocks>`;
  }
  const script = `${ourScript};${scriptOf("coach")}`;
  const [ours, plain] = await interleaved([coached, writtenOut], (tagOf) =>
    costOfEach(visit, { script, tag: fumens.map(tagOf).join(""), count: 1 }),
  );
  row("Ten exercises from fumens, to first paint", ours.ms);
  row("The same ten as bare games", plain.ms);
}

async function benchStepping(visit) {
  const html = `<falling-blocks-diagram fumen="${THOUSAND_PAGES}"></falling-blocks-diagram>`;
  const stepThrough = (diagram) => {
    for (let page = 1; page <= 1000; page++) diagram.page = page;
  };
  const [{ ms }] = await interleaved([{ script: diagramScript, html }], (contents) =>
    visit(contents, async ({ page, cpuMs }) => ({
      ms: await cpuMs(() => page.$eval("falling-blocks-diagram", stepThrough)),
    })),
  );
  row("Setting `page` to each of 1,000 pages", ms);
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
  heading("Figure", "Main-thread ms");
  await benchExercises(visit);
  await benchStepping(visit);
}
