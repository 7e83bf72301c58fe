// toChartSvg draws any XState machine, and not only a game's.
import { toChartSvg } from "falling-blocks/inspector";
import { machine } from "falling-blocks/machine";
import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { and, createMachine, fromPromise, not, or, stateIn } from "xstate";

const parser = new new JSDOM().window.DOMParser();

/** The picture as an XML document. A file that isn't well formed fails here. */
function pictureOf(config) {
  const file = parser.parseFromString(toChartSvg(createMachine(config)), "image/svg+xml");
  expect(file.querySelector("parsererror")?.textContent).toBeUndefined();
  return file;
}

const namesOf = (picture, selector = "[data-state]") =>
  [...picture.querySelectorAll(selector)].map((state) => state.getAttribute("data-state"));
const textsOf = (picture, selector = "text") =>
  [...picture.querySelectorAll(selector)].map((text) => text.textContent);

test("the picture needs no other file, and styles nothing around it", () => {
  const svg = toChartSvg(machine);
  expect(svg).not.toMatch(/href|url\(|@import|<script|var\(/);
  const selectors = /<style>(.*)<\/style>/s.exec(svg)[1].match(/^[^@}\n].*?(?={)/gm);
  const all = selectors.flatMap((list) => list.split(", "));
  expect(all.length).toBeGreaterThan(10);
  expect(all.filter((selector) => !selector.startsWith(".statechart "))).toEqual([]);
});

test("a machine with no states is drawn as one", () => {
  const picture = pictureOf({ id: "counter" });
  expect(namesOf(picture)).toEqual(["counter"]);
  expect(Number(picture.documentElement.getAttribute("width"))).toBeGreaterThan(0);
});

test("regions, final states and deep history are marked", () => {
  const picture = pictureOf({
    id: "upload",
    type: "parallel",
    states: {
      file: { initial: "sending", states: { sending: {}, sent: { type: "final" } } },
      view: { initial: "list", states: { list: {}, last: { type: "history", history: "deep" } } },
    },
  });
  expect(namesOf(picture, ".region")).toEqual(["file", "view"]);
  expect(namesOf(picture, "g:has(> .final)")).toEqual(["sent"]);
  expect(namesOf(picture, "g:has(> .initial)")).toEqual(["sending", "list"]);
  expect(textsOf(picture, ".history text")).toEqual(["last (deep)"]);
});

test("a small region is drawn above a large one", () => {
  const picture = pictureOf({ type: "parallel", states: { game: machine.config, floor: {} } });
  const topOf = (name) =>
    Number(picture.querySelector(`[data-state=${name}] rect`).getAttribute("y"));
  expect(topOf("floor")).toBeLessThan(topOf("game"));
});

test("delays, actors, wildcards and combined guards are written as their author would say them", () => {
  const picture = pictureOf({
    initial: "loading",
    states: {
      loading: {
        entry: "spin",
        invoke: [
          { src: "getUser", onDone: "ready", onError: "failed" },
          { id: "log", src: fromPromise(async () => {}) },
        ],
        after: { 0.5: "slow" },
      },
      ready: { on: { "mouse.*": { guard: and(["a", not(or(["b", () => true]))]) } } },
      failed: { always: { guard: stateIn({ failed: {} }), target: "slow" } },
      slow: {},
    },
  });
  expect(textsOf(picture)).toEqual(
    expect.arrayContaining([
      "invoke getUser · invoke log",
      "done",
      "error",
      "after 0.5",
      "mouse.* [a and not (b or inline)]",
      "[in failed]",
    ]),
  );
  expect(textsOf(picture, "[data-state=loading] title")).toEqual(["entry / spin"]);
});

test("any name stays text", () => {
  const name = `</text><script>"&'`;
  const on = { "]]><!--\u0000\ud800": "constructor" };
  const picture = pictureOf({
    id: name,
    initial: name,
    states: { [name]: { on }, constructor: {} },
  });
  expect(namesOf(picture)).toEqual([name, "constructor"]);
  expect(picture.querySelector("script")).toBeNull();
});

test("long names are broken into lines, and lose nothing", () => {
  const [name, event] = ["x".repeat(200), "USER_CLICKED_THE_VERY_LONG_SUBMIT_BUTTON"];
  const picture = pictureOf({ initial: "a", states: { a: { on: { [event]: name } }, [name]: {} } });
  expect(textsOf(picture, ".arrow text")).toEqual(["USER_CLICKED_THE_VERY_", "LONG_SUBMIT_BUTTON"]);
  expect(textsOf(picture, ".name").join("")).toBe(`a${name}`);
  expect(Number(picture.documentElement.getAttribute("width"))).toBeLessThan(500);
});

test("a long guard breaks at a space, and not inside a name", () => {
  const move = { guard: and(["isGameOnBoard", "isVisible"]), target: "b" };
  const picture = pictureOf({ initial: "a", states: { a: { on: { move } }, b: {} } });
  expect(textsOf(picture, ".arrow text")).toEqual(["move [isGameOnBoard and", "isVisible]"]);
});

test("a Japanese name gets twice the room of a Latin one", () => {
  const widthOf = (id) => pictureOf({ id }).documentElement.getAttribute("width");
  expect(widthOf("待機中です")).toBe(widthOf("abcdefghij"));
});

test("an arrow that has to run behind a state is dotted there", () => {
  const names = ["a", "b", "c", "d", "e"];
  const on = Object.fromEntries(names.map((name) => [name, name]));
  const states = Object.fromEntries(names.map((name) => [name, { on }]));
  expect(pictureOf({ initial: "a", states }).querySelector(".behind")).not.toBeNull();
  expect(toChartSvg(machine)).not.toContain('class="behind"');
});

test.each([undefined, machine.config, "game"])("what isn't a machine is refused (%#)", (given) => {
  expect(() => toChartSvg(given)).toThrow("toChartSvg needs a machine");
});
