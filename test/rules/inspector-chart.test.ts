// The diagram comes from the machine's definition, for the game's own chart and for charts that a student might make of it.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { machine } from "falling-blocks/machine";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { PICTURES } from "../../docs/scripts/chart.ts";
import { drawChart } from "../../src/inspector/chart/drawing.ts";
import { layoutsOf } from "../../src/inspector/chart/layout.ts";
import { chartConfigs } from "../support/random-chart.ts";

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
  "arrows that can't all keep clear": edited(({ states }, { spawning, falling, locking }) => {
    spawning.on = { skip: "locking", stop: "#game.paused" };
    falling.on.quit = "#game.gameOver";
    locking.on.quit = "#game.gameOver";
    states.paused.on.again = "playing.falling";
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

function expectTidy(layout) {
  const { width, height, states, arrows } = layout;
  const boxOf = (node) =>
    states.find(({ state }) => state === node)?.box ?? { x: 0, y: 0, width, height };
  for (const { state, box } of states) expect(holds(boxOf(state.parent), box), state.id).toBe(true);
  for (const { source, target, x, from, to } of arrows) {
    expect(
      [holds(boxOf(source), { x, y: from }), holds(boxOf(target), { x, y: to })],
      `${source.id} to ${target.id}`,
    ).toEqual([true, true]);
  }
  const texts = [
    ...states.map(({ head, box }) => ({ ...head, x: box.x })),
    ...arrows.map(({ label, x }) => ({ ...label, x: x - label.width / 2 })),
  ];
  expect(texts.filter((text) => !holds({ x: 0, y: 0, width, height }, text))).toEqual([]);
  expect(
    texts.filter((text) => texts.some((other) => other !== text && overlap(text, other))),
  ).toEqual([]);
}

describe.each(
  Object.entries(CHARTS).flatMap(([name, logic]) =>
    layoutsOf(logic.root).map((layout, format) => [name, format, logic, layout]),
  ),
)("%s, in format %i", (_, format, logic, layout) => {
  const nodes = [...logic.idMap.values()];

  test("has every state, and every transition with its event and guard", () => {
    const figures = within(drawChart(layout));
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
        .filter(({ tag, transitions }) => tag === "tspan" && transitions.includes(transition))
        .flatMap(({ children }) => children)
        .join("")
        .replace(/,|→.*/g, "");
      const { eventType, guard, delay } = transition;
      const words = [delay ? `after ${delay}` : eventType, guard && `[${guard.type ?? guard}]`];
      expect(text).toBe(words.filter(Boolean).join("") || "always");
    }
    expect(JSON.stringify(figures.map(({ attributes }) => attributes))).not.toMatch(
      /NaN|null|Infinity/,
    );
  });

  test("nests its states, joins its arrows to them, and lets no text overlap", () => {
    expectTidy(layout);
  });
});

test("so does any chart, however its states are nested and joined", () => {
  const property = fc.property(chartConfigs(1, 14), (config) => {
    layoutsOf(createMachine(config).root).forEach(expectTidy);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("none of the game's own arrows runs behind a state or a label", () => {
  for (const { states, arrows } of layoutsOf(machine.root)) {
    for (const arrow of arrows) {
      const { x, from, to, source, target } = arrow;
      const line = { x: x - 2, y: Math.min(from, to), width: 4, height: Math.abs(to - from) };
      const isAround = (state) => [source, target].some(({ id }) => id.startsWith(`${state.id}.`));
      const obstacles = [
        ...states.map(({ state, head, box }) =>
          isAround(state) ? { ...head, x: box.x - 3 } : box,
        ),
        ...arrows
          .filter((other) => other !== arrow)
          .map(({ label, x }) => ({ ...label, x: x - label.width / 2 })),
      ];
      expect(
        obstacles.filter((box) => overlap(line, box)),
        `${source.id} to ${target.id}`,
      ).toEqual([]);
    }
  }
});

test("the game's chart fits a projector's height, and a phone's width at its full size", () => {
  const layouts = layoutsOf(machine.root);
  expect(layouts[0].height).toBeLessThanOrEqual(600);
  expect(layouts.at(-1).width).toBeLessThanOrEqual(334);
});

test("events that share a guard are written together", () => {
  const { head } = layoutsOf(machine.root)[0].states.find(({ state }) => state.key === "locking");
  expect(head.lines.map((line) => line.map(({ text }) => text).join(" "))).toEqual([
    "left, right, rotateCw, rotateCcw [canRestart]",
    "rotateCw, rotateCcw [goesLower]",
    "left, right, rotateCw, rotateCcw",
  ]);
});

test.each(PICTURES)("$name is up to date; `npm run docs:chart` redraws it", ({ file, draw }) => {
  expect(readFileSync(file, "utf8").replaceAll("\r", "")).toBe(draw());
});
