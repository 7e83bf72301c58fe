// What a player feels on a slow phone: a fast game with its effects on, and the CPU slowed six times.
// DevTools slows the main thread by making it spin, so that takes a whole core. The compositor,
// the painting and this script need another, and the figures mean nothing on a busy machine.
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "../../dist/lib/machine.js";
import { ACTION_KEYS } from "../support/keys.ts";
import { ourScript } from "./browser.ts";
import { floorScript } from "./floor.ts";
import { heading, interleaved, median, ROUNDS, row } from "./measure.ts";
import { checkFollowed, NO_REPEATS, ourBoard, ourTurns } from "./turns.ts";

const PHONE = { width: 390, height: 780 };
const FRAME = 1000 / 60;
/** Enough to reach the next level. */
const PIECES = 32;
/** The ms from one key to the next, and those added after a clear, whose pause takes 200. */
const PACE = 80;
const CLEARING_PAUSE = 250;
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
    if ([60, PACE, 150].every((pace) => worksAtPace(game, pace))) return game;
  }
}

const ours = ({ seed, turns }, motion, attributes = "") => ({
  script: ourScript,
  html: `<falling-blocks autofocus start-paused level="15" seed="${seed}" ${NO_REPEATS} ${attributes}></falling-blocks>`,
  motion,
  turns,
  readBoard: ourBoard,
});

const floor = ({ turns }) => ({ script: floorScript, turns });

/** The board alone has no effects, previews or figures. The floor shows what the machine itself misses. */
const CONTENDERS = {
  "Effects on, CPU slowed 6x": (game) => ({ ...ours(game, "no-preference"), slowdown: 6 }),
  "Reduced motion, 6x": (game) => ({ ...ours(game, "reduce"), slowdown: 6 }),
  "The board alone, 6x": (game) => ({ ...ours(game, "reduce", 'show="board"'), slowdown: 6 }),
  "Floor, 6x": (game) => ({ ...floor(game), slowdown: 6 }),
  "Effects on, 3x": (game) => ({ ...ours(game, "no-preference"), slowdown: 3 }),
  "Effects on, 2x": (game) => ({ ...ours(game, "no-preference"), slowdown: 2 }),
};

/**
 * Notes for each key when the frame with its move began, and when that had been painted.
 * It asks for no frame that the key wouldn't cause anyway, because each would be slowed too.
 */
const WATCH_KEYS = `{
  window.keys = [];
  // A message that is posted in a frame arrives just after that frame's paint.
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = ({ data }) => keys.push({ ...data, paintedAt: performance.now() });
  addEventListener("keydown", ({ timeStamp: pressedAt }) => {
    performance.mark("key", { startTime: pressedAt });
    requestAnimationFrame((frameAt) => port1.postMessage({ pressedAt, frameAt }));
  }, true);
}`;

/** Whether a key's move was painted after the end of the first frame that was due after the key. */
function isLate({ pressedAt, frameAt, paintedAt }) {
  const nextFrame = frameAt + FRAME * Math.ceil((pressedAt - frameAt) / FRAME);
  return paintedAt > nextFrame + FRAME;
}

/** Chromium's trace of its frames and of the page's marks, while `during` runs. */
async function traceOf(page, during) {
  const categories = ["-*", "disabled-by-default-devtools.timeline.frame", "blink.user_timing"];
  await page.tracing.start({ categories });
  await during();
  return JSON.parse(Buffer.from(await page.tracing.stop()).toString()).traceEvents;
}

/**
 * Counts the frames that Chromium had something for, and those that it didn't finish in time.
 * It also tries to fit a key into the frame that is already under way. That frame isn't the key's
 * next one, so it doesn't count as missed.
 */
function countFrames(trace) {
  const named = (...names) => trace.filter(({ name }) => names.includes(name));
  const keyTimes = named("key").map(({ ts }) => ts);
  const hasKeyIn = ({ ts: start }) =>
    keyTimes.some((time) => time > start && time < start + 1000 * FRAME);
  const count = (frames) => new Set(frames.map(({ args }) => args.frameSeqId)).size;
  return {
    Frames: count(named("DrawFrame", "DroppedFrame")),
    "Frames missed": count(named("DroppedFrame").filter((frame) => !hasKeyIn(frame))),
  };
}

/** Keeps its pace however far behind the page is, as a player's fingers do. */
async function playTurns({ keyboard }, turns) {
  const sent = [];
  for (const { keys, clears } of turns) {
    for (const key of [...keys, "Space"]) {
      sent.push(keyboard.down(key));
      await sleep(PACE / 2);
      sent.push(keyboard.up(key));
      await sleep(PACE / 2);
    }
    if (clears) await sleep(CLEARING_PAUSE);
  }
  await Promise.all(sent);
}

async function measureFrames(page, game) {
  await page.setViewport(PHONE);
  await page.evaluate(WATCH_KEYS);
  await sleep(500);
  const trace = await traceOf(page, async () => {
    await page.emulateCPUThrottling(game.slowdown);
    await page.keyboard.press("p");
    await playTurns(page, game.turns);
    await page.keyboard.press("p");
    await page.emulateCPUThrottling(null);
  });
  // A page that falls far behind loses its bot. That is a result too.
  const hasFollowed = await checkFollowed(page, game).then(
    () => true,
    () => false,
  );

  // The first key and the last only resume and pause.
  const keys = (await page.evaluate("keys")).slice(1, -1);
  const waits = keys.map(({ pressedAt, paintedAt }) => paintedAt - pressedAt);
  return {
    Keys: keys.length,
    "Keys that missed the next frame": keys.filter(isLate).length,
    "Key to paint, median ms": median(waits),
    "Key to paint, worst ms": Math.max(...waits),
    ...countFrames(trace),
    "Followed its bot (1 is yes)": Number(hasFollowed),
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
  heading("Level 15", ...Object.keys(CONTENDERS));
  for (const name in results[0]) row(name, ...results.map((figures) => figures[name]));
}
