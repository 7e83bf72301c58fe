// What the inspector's browser tests share.
import { setViewport } from "@web/test-runner-commands";
import "falling-blocks/inspector";
import { clock, frames, stage } from "./support.ts";

export const all = (inspector, selector) => [...inspector.shadowRoot.querySelectorAll(selector)];
export const one = (inspector, selector) => inspector.shadowRoot.querySelector(selector);
export const control = (inspector, name) =>
  all(inspector, "button").find(({ textContent }) => textContent === name);
export const currentOf = (inspector) =>
  all(inspector, '[aria-current="true"]').map(({ dataset }) => dataset.state);
export const eventsOf = (inspector) =>
  all(inspector, "li .event").map(({ textContent }) => textContent);

/** A focused game with its inspector beside it, on a laptop's screen. */
export async function inspect(attributes = "") {
  await setViewport({ width: 1280, height: 800 });
  // That command leaves a timeout of the runner's on the test's clock.
  clock.reset();
  const container = stage(
    `<falling-blocks id="game" ${attributes}></falling-blocks><falling-blocks-inspector for="game"></falling-blocks-inspector>`,
  );
  container.style.cssText = "display: grid; grid-template-columns: 360px 1fr; align-items: start";
  const [game, inspector] = container.children;
  game.focus();
  await frames();
  return { game, inspector };
}

/** Does some actions, and waits for the inspector to draw them. */
export async function act(game, ...actions) {
  for (const action of actions) game.input(action);
  await frames();
}

export const isWatching = (game) => game.matches(":state(watching)");
export const indexOf = (inspector) => one(inspector, "[part=timeline]").valueAsNumber;

export async function use(inspector, ...names) {
  for (const name of names) {
    control(inspector, name).click();
    await frames();
  }
}

export async function seek(inspector, index) {
  Object.assign(one(inspector, "[part=timeline]"), { value: index }).dispatchEvent(
    new Event("input"),
  );
  await frames();
}
