// What a player feels on a slow phone: a fast game with its effects on, and the CPU slowed six times.
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "../../dist/lib/machine.js";
import { ACTION_KEYS } from "../support/keys.ts";
import { ourScript } from "./browser.ts";
import { floorScript } from "./floor.ts";
import { heading, interleaved, median, ROUNDS, row } from "./measure.ts";
import { pressKeys } from "./playing.ts";
import { checkFollowed, NO_REPEATS, ourBoard, ourTurns } from "./turns.ts";

const SLOWDOWN = 6;
const FRAME = 1000 / 60;
/** Enough to reach the next level. */
const PIECES = 32;
const CLEARING_PAUSE = 200;
const ACTIONS = Object.fromEntries(Object.entries(ACTION_KEYS).map((pair) => pair.toReversed()));

/** Whether the turns still leave the bot's board at level 15, with a key every so many ms. */
function worksAtPace({ seed, turns }, pace) {
  const inputs = [];
  let time = 0;
  for (const { keys, clears } of turns) {
    for (const key of [...keys, "Space"]) inputs.push([(time += pace), ACTIONS[key]]);
    if (clears) time += CLEARING_PAUSE;
  }
  const { board } = run({ version: 1, setup: { seed, level: 15 }, inputs });
  return `${board}` === `${turns.at(-1).board}`;
}

/** The bot plans without gravity, so this finds a game whose plan holds even if the keys are late. */
function newGame() {
  for (;;) {
    const seed = Math.random();
    const game = { seed, turns: ourTurns(seed, PIECES) };
    if ([60, 100, 150].every((pace) => worksAtPace(game, pace))) return game;
  }
}

const ours = ({ seed, turns }, motion) => ({
  script: ourScript,
  html: `<falling-blocks autofocus start-paused level="15" seed="${seed}" ${NO_REPEATS}></falling-blocks>`,
  motion,
  turns,
  readBoard: ourBoard,
});

/** The floor shows how many frames the machine itself misses. */
const CONTENDERS = {
  "Effects on": (game) => ours(game, "no-preference"),
  "Reduced motion": (game) => ours(game, "reduce"),
  Floor: ({ turns }) => ({ script: floorScript, turns }),
};

/** Notes when each frame began, and for each key, when the frame with its move had been painted. */
const WATCH = `{
  const game = document.querySelector("falling-blocks");
  const board = game?.shadowRoot.querySelector("[part~=well]") ?? document.body;
  window.seen = { frames: [], keys: [] };
  const [pressed, moved] = [[], []];
  addEventListener("keydown", ({ timeStamp }) => pressed.push(timeStamp), true);
  new MutationObserver(() => moved.push(...pressed.splice(0)))
    .observe(board, { subtree: true, attributes: true, childList: true });
  // A message that is posted in a frame arrives just after that frame's paint.
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = ({ data }) => seen.keys.push({ pressedAt: data, paintedAt: performance.now() });
  requestAnimationFrame(function onFrame(time) {
    seen.frames.push(time);
    for (const pressedAt of moved.splice(0)) port1.postMessage(pressedAt);
    requestAnimationFrame(onFrame);
  });
}`;

/** Whether a key's move was painted after the end of the first frame that was due after the key. */
function isLate({ pressedAt, paintedAt }, frames) {
  const lastFrame = frames.findLast((time) => time <= pressedAt) ?? frames[0];
  const nextFrame = lastFrame + FRAME * Math.ceil((pressedAt - lastFrame) / FRAME);
  return paintedAt > nextFrame + FRAME;
}

async function measureFrames(page, game) {
  await sleep(500);
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.keyboard.press("p");
  await sleep(50);
  await page.evaluate(WATCH);
  for (const { keys, clears } of game.turns) {
    await pressKeys(page, [...keys, "Space"]);
    if (clears) await sleep(CLEARING_PAUSE);
  }
  const { frames, keys } = await page.evaluate("seen");
  await checkFollowed(page, game);

  const gaps = frames.slice(1).map((time, index) => Math.round((time - frames[index]) / FRAME));
  const waits = keys.map(({ pressedAt, paintedAt }) => paintedAt - pressedAt);
  return {
    Keys: keys.length,
    "Keys that missed the next frame": keys.filter((key) => isLate(key, frames)).length,
    "Key to paint, median ms": median(waits),
    "Key to paint, worst ms": Math.max(...waits),
    Frames: gaps.reduce((sum, gap) => sum + gap),
    "Frames missed": gaps.reduce((sum, gap) => sum + Math.max(0, gap - 1), 0),
    "Most frames missed in a row": Math.max(...gaps) - 1,
  };
}

export async function benchSlowDevice({ visit }) {
  const games = Array.from({ length: Math.ceil(ROUNDS / 3) }, newGame);
  const results = await interleaved(
    Object.values(CONTENDERS),
    (contender, round) => {
      const contents = contender(games[round]);
      return visit(contents, ({ page }) => measureFrames(page, contents));
    },
    games.length,
  );
  heading(`Level 15, with the CPU slowed ${SLOWDOWN} times`, ...Object.keys(CONTENDERS));
  for (const name in results[0]) row(name, ...results.map((figures) => figures[name]));
}
