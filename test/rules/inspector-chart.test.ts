// The diagram comes from the machine's definition, for the game's own chart and for charts that a student might make of it.
import { readFileSync } from "node:fs";
import { machine } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { CHART_FILE, chartSvg } from "../../docs/scripts/chart.ts";
import { bestLayout, drawChart } from "../../src/inspector/drawing.ts";

function edited(edit) {
  const config = JSON.parse(JSON.stringify(machine.config));
  edit(config, config.states.playing.states);
  return createMachine(config);
}

const CHARTS = {
  "the game's own chart": machine,
  "a new state in play": edited((_, playing) => {
    playing.celebrating = { after: { 300: "spawning" } };
    playing.clearing.on.cheer = { guard: { type: "clearedFour" }, target: "celebrating" };
  }),
  "a new state outside, and a loop": edited(({ states }, { falling }) => {
    states.help = { on: { resume: "paused" } };
    Object.assign(falling.on, { help: "#game.help", again: "falling" });
  }),
  "a countdown first": edited((config) => {
    Object.assign(config, {
      initial: "countdown",
      states: { countdown: { on: { go: "playing" } }, ...config.states },
    });
    config.states.gameOver.on = { again: "countdown" };
  }),
  "deeper nesting, and a state that nothing reaches": edited((_, playing) => {
    Object.assign(playing.falling, {
      initial: "slow",
      states: { slow: { on: { hurry: "fast" } }, fast: {} },
    });
    playing.lost = {};
  }),
  "transitions of the root, and of a parent to itself": edited((config) => {
    config.on = { quit: ".gameOver", ping: {} };
    Object.assign(config.states.playing.on, { respawn: ".spawning", restart: "playing" });
  }),
  "parallel states": edited(({ states }) => {
    Object.assign(states.paused, {
      type: "parallel",
      states: {
        music: { initial: "on", states: { on: { on: { mute: "off" } }, off: {} } },
        menu: {},
      },
    });
  }),
};

const within = (figure) =>
  typeof figure === "string" ? [] : [figure, ...figure.children.flatMap(within)];
const overlap = (a, b) =>
  a.x < b.x + b.width - 1 &&
  b.x < a.x + a.width - 1 &&
  a.y < b.y + b.height - 1 &&
  b.y < a.y + a.height - 1;
const holds = (box, { x, y, width = 0, height = 0 }) =>
  box.x - 1 <= x &&
  box.y - 1 <= y &&
  x + width <= box.x + box.width + 1 &&
  y + height <= box.y + box.height + 1;

describe.each(
  Object.entries(CHARTS).flatMap(([name, logic]) => [
    [name, "wide", logic],
    [name, "narrow", logic],
  ]),
)("%s, %s", (_, size, logic) => {
  const nodes = [...logic.idMap.values()];
  const { width, height, states, arrows } = bestLayout(logic.root, size === "narrow");
  const boxOf = (node) =>
    states.find(({ state }) => state === node)?.box ?? { x: 0, y: 0, width, height };

  test("has every state, and every transition with its event and guard", () => {
    const figures = within(drawChart(logic.root, size === "narrow"));
    const names = nodes
      .filter(({ type, parent }) => parent && type !== "history")
      .map(({ key }) => key);
    expect(figures.map(({ attributes }) => attributes["data-state"])).toEqual(
      expect.arrayContaining(names),
    );
    for (const transition of nodes.flatMap((node) => [
      ...(node.always ?? []),
      ...Object.values(node.on).flat(),
    ])) {
      const text = figures
        .filter(({ tag, subjects }) => tag === "tspan" && subjects[0] === transition)
        .flatMap(({ children }) => children)
        .join(" ");
      const { eventType, guard, delay } = transition;
      const words = [delay ? `after ${delay}` : eventType, guard && `[${guard.type ?? guard}]`];
      expect(text).toBe(words.filter(Boolean).join(" ") || "always");
    }
    expect(JSON.stringify(figures.map(({ attributes }) => attributes))).not.toMatch(
      /NaN|null|Infinity/,
    );
  });

  test("nests its states, joins its arrows to them, and lets no text overlap", () => {
    for (const { state, box } of states)
      expect(holds(boxOf(state.parent), box), state.id).toBe(true);
    for (const { source, target, legs } of arrows) {
      expect(
        [holds(boxOf(source), legs[0][0]), holds(boxOf(target), legs[1].at(-1))],
        `${source.id} to ${target.id}`,
      ).toEqual([true, true]);
    }
    const texts = [...states.map(({ head }) => head), ...arrows.map(({ label }) => label)];
    expect(
      texts.filter((text) => texts.some((other) => other !== text && overlap(text, other))),
    ).toEqual([]);
  });
});

test("the game's own arrows are all straight", () => {
  const { arrows } = bestLayout(machine.root, true);
  expect(arrows.filter(({ legs }) => new Set(legs.flat().map(({ x }) => x)).size > 1)).toEqual([]);
});

test("docs/images/chart.svg is up to date; `npm run docs:chart` redraws it", () => {
  expect(readFileSync(CHART_FILE, "utf8").replaceAll("\r", "")).toBe(
    chartSvg().replaceAll("\r", ""),
  );
});
