// What the browser tests share. Each test gets a clock that moves only when it says so, and leaves an empty page.
import { install } from "@sinonjs/fake-timers";
import { executeServerCommand, resetMouse, sendKeys, sendMouse, setViewport } from "@web/test-runner-commands";
import "falling-blocks";

export const isChromium = navigator.userAgent.includes("Chrome");
export let clock;

beforeEach(async () => {
  await setViewport({ width: 800, height: 700 });
  clock = install({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"] });
});

afterEach(async () => {
  document.querySelectorAll("[data-stage]").forEach((stage) => stage.remove());
  clock.uninstall();
  localStorage.clear();
  scrollTo(0, 0);
  await resetMouse();
});

/** Two frames: long enough for the browser to lay out, and to report what is in view. */
export const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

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

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const click = (element) => sendMouse({ type: "click", position: centreOf(element) });

const visibilityChange = () => new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** "hide" brings a second tab to the front, and "show" closes it. */
export const switchTab = (action) => Promise.all([visibilityChange(), executeServerCommand(`${action}-tab`)]);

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
