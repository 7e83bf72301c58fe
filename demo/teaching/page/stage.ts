// The game beside the editor, and the buttons under it. The chart follows the game by itself.
import type { FallingBlocks, KeysInput } from "falling-blocks";
import type { Setup } from "falling-blocks/engine";
import { ACTIONS, actionsOf, type GameMachine } from "falling-blocks/machine";
import { sendStaleTimer } from "../../inspector/stale-timer.ts";
import { create, find } from "../../site/dom.ts";
import type { Lesson, Work } from "../lessons/lesson.ts";

/** Every field that a lesson's setup may have, unset. */
const NO_SETUP = {
  rules: null,
  queue: null,
  board: null,
  gravity: null,
  clearDelay: null,
  hold: null,
};
/** The game is small, so it leaves out the buttons unless there may be no keys. */
const PARTS = `status hold next score ${matchMedia("(pointer: coarse)").matches ? "bar pad" : ""}`;
/** How long Hide for a second hides the game, in ms. */
const HIDDEN_FOR = 1000;

export const game = find<FallingBlocks>("#game");

/** Says something under the game, until the next game starts. */
export function tell(...words: (Node | string)[]): void {
  find("#game-note").replaceChildren(...words);
}

/** A button that leaves the keys with the game, which would pause if it lost them. */
function gameButton(name: string, press: () => void): HTMLElement {
  const button = create("button", {}, name);
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", press);
  return button;
}

const restartButton = gameButton("Restart", () => {
  game.reset();
  game.focus();
});

const TOOLS: Readonly<Record<NonNullable<Lesson["tool"]>, () => HTMLElement>> = {
  staleTimer: () => gameButton("Send a stale timer", () => tell(sendStaleTimer(game))),
  hide: () =>
    gameButton("Hide for a second", () => {
      game.input("hide");
      setTimeout(() => game.input("show"), HIDDEN_FOR);
    }),
};

/** A button for each event of the chart's own that has a key, as a tablet has no keys. */
function eventButtons(machine: GameMachine): HTMLElement[] {
  const own = actionsOf(machine).filter((action) => !ACTIONS.includes(action));
  return Object.entries(game.keys)
    .filter(([action, keys]) => own.includes(action) && keys.length > 0)
    .map(([action, [key]]) => gameButton(`${action} (${key})`, () => game.input(action)));
}

/** Starts a game on a machine. */
export function play({ machine, exports }: Work, setup: Setup, tool?: Lesson["tool"]): void {
  // The last machine's keys may name events that this one lacks.
  game.keys = {};
  Object.assign(game, NO_SETUP, setup, { machine });
  // The teaching rules have no score, and count lines.
  game.setAttribute("show", setup.rules === "teaching" ? `${PARTS} lines` : PARTS);
  game.keys = (exports.keys ?? {}) as KeysInput;
  game.reset();
  find("#tools").replaceChildren(
    restartButton,
    tool ? TOOLS[tool]() : "",
    ...eventButtons(machine),
  );
  markAsOld(false);
  // The editor measures its lines in the next frame.
  requestAnimationFrame(() => find("main").classList.add("is-ready"));
}

/** Says that the game and the chart aren't those of the text in the editor. */
export function markAsOld(isOld: boolean): void {
  find("main").classList.toggle("is-old", isOld);
  find("#old").hidden = !isOld;
}

game.addEventListener("game-start", ({ detail }) => {
  if (detail.reason === "new") tell();
});
