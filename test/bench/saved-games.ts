// What a full list of saved games costs: a page's load, a save, and opening the list.
import { botRecording } from "../support/bot.ts";
import { ourScript } from "./browser.ts";
import { heading, interleaved, row } from "./measure.ts";

/** Each list is filled with games of this many minutes. Long games reach the site's limit. */
const MINUTES = { "No games": 0, "20 games of 1 minute": 1, "Storage full of 15-minute games": 15 };

const ADD_GAME = `document.body.innerHTML = '<falling-blocks id="game" storage-key="bench"></falling-blocks>'`;
const MOVE = 'game.resume(); game.input("left")';

async function measure({ page, cpuMs }, recording) {
  const time = (code) => cpuMs(() => page.evaluate(`${code}; document.body.offsetHeight`));
  await page.evaluate(ADD_GAME);
  if (recording) {
    await page.evaluate(`window.text = ${JSON.stringify(JSON.stringify(recording))}; 0`);
    // The earlier games are as good as the later ones, so they stay as the ten best.
    await page.evaluate(`for (let n = 0; n < 20; n++) { game.load(text); ${MOVE} } game.reset()`);
  }
  await page.reload();
  const figures = { "Adding the element to a page, ms": await time(ADD_GAME) };
  await page.evaluate(`${MOVE}; game.pause(); ${MOVE}`);
  figures["Pausing, which saves, ms"] = await time("game.pause()");
  figures["Opening the list, ms"] = await time(
    'game.shadowRoot.querySelector("[part~=games-button]")?.click()',
  );
  figures["Reading `games`, ms"] = await time("game.games");
  figures["Games in the list"] = await page.evaluate("game.games.length");
  figures["Characters stored"] = await page.evaluate('Object.values(localStorage).join("").length');
  return figures;
}

export async function benchSavedGames({ visit }, script = ourScript) {
  const recordings = Object.values(MINUTES).map(
    (minutes) => minutes && botRecording(minutes * 60_000, { seed: `${Date.now()}`, gravity: 500 }),
  );
  const columns = await interleaved(
    recordings,
    (recording) => visit({ script }, (tools) => measure(tools, recording)),
    3,
  );
  heading("Main-thread time with", ...Object.keys(MINUTES));
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((figures) => figures[name]));
}
