// The ways to play. Each is a setup for the one game, so each keeps its own games and its own best.
import type { FallingBlocks, Setup } from "falling-blocks";
import { attributesOf, createGameElement } from "../site/attributes.ts";
import { find, focusInPlace } from "../site/dom.ts";
import { recall, remember } from "../site/memory.ts";
import { game, PAGE, PAGE_ATTRIBUTES } from "./game.ts";

const HIGHEST_LEVEL = 15;

const levels = find<HTMLSelectElement>("#level");
const radios = [...document.querySelectorAll<HTMLInputElement>("[name=way]")];

/** By the values of their radio buttons. The races are the Puzzles page's, and share their bests. */
const WAYS = {
  modern: () => (levels.value === "1" ? {} : { level: Number(levels.value) }),
  sprint: () => ({ goal: "lines:40", clearDelay: 0 }),
  "two-minutes": () => ({ goal: "time:120" }),
  // The date is UTC's, so that everyone has the same pieces at the same moment.
  daily: () => ({ goal: "time:120", seed: new Date().toISOString().slice(0, 10) }),
  teaching: () => ({ rules: "teaching" }),
} satisfies Record<string, () => Setup>;

type Way = keyof typeof WAYS;

const NAMES = Object.keys(WAYS) as Way[];
const RANKED = NAMES.filter((way) => way !== "teaching");

/** Whether the game is set up as this way asks. */
function isInUse(way: Way): boolean {
  const textOf = (setup: Setup): string => JSON.stringify(Object.entries(setup).sort());
  return textOf(WAYS[way]()) === textOf(game.setup);
}

/** A race's best is a time in ms, and any other is a score. */
function bestText(way: Way, value: number): string {
  // As in the game, digits are grouped from 10,000 on.
  if (way !== "sprint") return value.toLocaleString("en", { useGrouping: value >= 10_000 });
  const seconds = (Math.floor((value % 60_000) / 10) / 100).toFixed(2);
  return `${Math.floor(value / 60_000)}:${seconds.padStart(5, "0")}`;
}

/** A game that is never shown, to ask for the best of a way that isn't on the board. */
function gameFor(way: Way): FallingBlocks {
  const attributes = { ...attributesOf(WAYS[way](), false), ...PAGE_ATTRIBUTES };
  return Object.assign(createGameElement(attributes), { settings: game.settings });
}

function drawBest(way: Way): void {
  const { best } = isInUse(way) ? game : gameFor(way);
  find(`#best-${way}`).textContent = best ? bestText(way, best.value) : "–";
}

function drawWays(): void {
  for (const radio of radios) radio.checked = isInUse(radio.value as Way);
  if (isInUse("teaching")) find<HTMLDetailsElement>("#more").open = true;
  RANKED.forEach(drawBest);
}

/** Gives the game this setup in place of its own. It then opens the game that was left there. */
export function useSetup(setup: Setup): void {
  const attributes = attributesOf(setup, false);
  for (const name in attributesOf(game.setup, false))
    if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  drawWays();
}

export function chooseWay(way: Way): void {
  remember("slot", way);
  // This entry of the history may have stood for a replay, or for a link's pieces.
  history.replaceState(null, "", PAGE);
  useSetup(WAYS[way]());
}

/** Turns to the way that the player chose last. Earlier releases stored such as "teaching-opened". */
export function useLastWay(): void {
  useSetup(WAYS[NAMES.find((way) => recall("slot")?.startsWith(way)) ?? "modern"]());
}

function bindLevels(): void {
  for (let level = 1; level <= HIGHEST_LEVEL; level++)
    levels.add(new Option(`Level ${level}`, `${level}`, false, recall("level") === `${level}`));
  // A keyboard moves through the list one level at a time, so it keeps its focus there.
  let isByPointer = false;
  levels.addEventListener("pointerdown", () => (isByPointer = true));
  levels.addEventListener("keydown", () => (isByPointer = false));
  levels.addEventListener("change", () => {
    remember("level", levels.value);
    chooseWay("modern");
    if (isByPointer) focusInPlace(game);
  });
}

export function bindWays(): void {
  bindLevels();
  for (const radio of radios) radio.addEventListener("change", () => chooseWay(radio.value as Way));
  const drawOwnBest = (): void => RANKED.filter(isInUse).forEach(drawBest);
  game.addEventListener("game-over", drawOwnBest);
  // A score can pass the best in the middle of a game.
  game.addEventListener("piece-lock", () => game.best?.isNew && drawOwnBest());
  // The player's own pace has its own bests, another tab may have set one, and the day may have changed.
  find("#settings").addEventListener("close", drawWays);
  document.addEventListener("visibilitychange", () => document.hidden || drawWays());
}
