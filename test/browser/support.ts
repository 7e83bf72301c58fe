// What the browser tests share. Each test gets a clock that moves only when it says so, and leaves an empty page.
import { install } from "@sinonjs/fake-timers";
import {
  executeServerCommand,
  resetMouse,
  sendKeys,
  sendMouse,
  setViewport,
} from "@web/test-runner-commands";
import { expect } from "chai";
import "falling-blocks";
import { run } from "falling-blocks/machine";

export const isChromium = navigator.userAgent.includes("Chrome");
/** For a test that needs the DevTools protocol. */
export const itInChromium = isChromium ? it : it.skip;
export let clock;
const heldKeys = new Set();
let hasMouseMoved = false;

addEventListener("pointermove", () => (hasMouseMoved = true), true);

beforeEach(async () => {
  if (innerWidth !== 800 || innerHeight !== 700) await setViewport({ width: 800, height: 700 });
  clock = install({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"],
  });
});

afterEach(async () => {
  for (const key of heldKeys) await keyUp(key);
  document.querySelectorAll("[data-stage]").forEach((stage) => stage.remove());
  clock.uninstall();
  localStorage.clear();
  scrollTo(0, 0);
  if (hasMouseMoved) await resetMouse();
  hasMouseMoved = false;
});

/** The timers that are set, less the 20 s that the runner allows each command and never cancels. */
export const timers = () =>
  [...(clock.timers?.values() ?? [])].filter(({ delay }) => delay !== 20_000);

const isSpeechDelay = ({ func }) => func.name.endsWith("announceChanges");

/** How many timers are set, apart from the short wait before an announcement. */
export const timerCount = () => timers().filter((timer) => !isSpeechDelay(timer)).length;

/** Two frames: long enough for the browser to lay out, and to report what is in view. */
export const frames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** Puts markup on the page, and returns its container. */
export function stage(html = "") {
  const container = document.createElement("div");
  container.dataset.stage = "";
  container.innerHTML = html;
  return document.body.appendChild(container);
}

/** Puts a game with these attributes on the page, and gives it focus. */
export function play(attributes = "") {
  const game = stage(`<falling-blocks ${attributes}></falling-blocks>`).firstElementChild;
  game.focus();
  return game;
}

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
export const button = (game, name) => game.shadowRoot.querySelector(`button[aria-label="${name}"]`);

/** Collects the `detail` of each event of one type. */
export function listen(target, type) {
  const details = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

/** Firefox's driver knows the space bar only by its character. */
const sendKey = (how, key) => sendKeys({ [how]: key === "Space" ? " " : key });

export async function press(...keys) {
  for (const key of keys) await sendKey("press", key);
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Without focus, a game takes no click before the frame in which it is first painted. */
export async function whenDrawn(element) {
  const root = element.getRootNode();
  if (root instanceof ShadowRoot && !root.activeElement) await frames();
}

export async function click(element) {
  await whenDrawn(element);
  await sendMouse({ type: "click", position: centreOf(element) });
}

const visibilityChange = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** "hide" brings a second tab to the front, and "show" closes it. */
export const switchTab = (action) =>
  Promise.all([visibilityChange(), executeServerCommand(`${action}-tab`)]);

/** Really hides the page behind a second tab while `during` runs. */
export async function whileHidden(during) {
  await switchTab("hide");
  try {
    await during();
  } finally {
    await switchTab("show");
  }
}

/** One call of Chromium's DevTools protocol. */
export const devtools = (method, params) => executeServerCommand("devtools", { method, params });

export async function keyDown(key) {
  heldKeys.add(key);
  await sendKey("down", key);
}

export async function keyUp(key) {
  heldKeys.delete(key);
  await sendKey("up", key);
}

/** Presses a key while another is held. */
export async function chord(modifier, key) {
  await keyDown(modifier);
  await press(key);
  await keyUp(modifier);
}

/** Every action that a game has recorded. */
export const actionsOf = (game) => game.recording.inputs.map(([, action]) => action);

/** Waits, frame by frame, for a condition that the browser will bring about. */
export async function until(condition) {
  for (const end = Date.now() + 20_000; !condition(); await frames()) {
    if (Date.now() > end) throw new Error(`It never came about that ${condition}`);
  }
}

/** Whether an element takes up room on the page. */
export const isShown = (element) => Boolean(element?.checkVisibility({ visibilityProperty: true }));

/** The text of a part as it is shown, with its white space folded. */
export const textOf = (game, name) =>
  isShown(part(game, name)) ? part(game, name).innerText.replace(/\s+/g, " ").trim() : "";

/** The value of one of the panel's figures, or undefined if it isn't shown. */
export function figure(game, name) {
  const value = game.shadowRoot.querySelector(`[part~="figure"][part~="${name}"] [part~="value"]`);
  return isShown(value) ? value.textContent : undefined;
}

/** The game's recording, played again, must give every field of its state. */
export function expectAgreement(game) {
  expect(run(game.recording)).to.deep.include(game.state);
}

/** The blocks that a part draws. */
export const cellsIn = (game, name) =>
  [...part(game, name).querySelectorAll('[part~="cell"]')].filter(isShown);

/** The description that a screen reader gives of the play area. */
export function instructionsOf(game) {
  return game.shadowRoot.getElementById(part(game, "board").getAttribute("aria-describedby"))
    .textContent;
}

/** What is in the live region at this moment. */
export const liveText = (game) => game.shadowRoot.querySelector("[aria-live]").textContent.trim();

/** What a screen reader was last told, once the wait for more news is over. No game time passes. */
export function spoken(game) {
  for (const { id, func } of timers().filter(isSpeechDelay)) {
    clearTimeout(id);
    func();
  }
  return liveText(game);
}
