// The presence chart, with a real game under it and no browser.
import { beforeEach, describe, expect, test } from "vitest";
import { script, times } from "./support.ts";
import { fixDraws, Tab } from "./tabs.ts";

beforeEach(fixDraws);

const FOCUS = { type: "focus", isTouchScreen: false };
const REPLAY = script({ seed: "replay" }, [[1000, "hardDrop"]]);

/** A game that has been told these things, in order. */
function after(reports, attributes = {}) {
  const tab = new Tab(undefined, { queue: "TT", ...attributes });
  const { controller } = tab;
  const does = {
    focus: () => controller.send(FOCUS),
    phoneFocus: () => controller.send({ ...FOCUS, isTouchScreen: true }),
    key: () => controller.send({ type: "press", device: "keys" }),
    tap: () => controller.send({ type: "press", device: "touch" }),
    left: () => controller.input("left", "player"),
    pause: () => controller.input("pause"),
    P: () => controller.input("resume", "player"),
    wait: () => tab.clock.tick(60_000),
    reset: () => controller.reset(),
    back: () => controller.closeScreen(),
    interrupt: () => controller.screen.press("left"),
    watchOnly: () => controller.members.watch(REPLAY),
    watch: () => controller.members.watch(REPLAY, { controls: true }),
    preview: () => controller.members.preview(controller.game.snapshot),
  };
  for (const type of reports.split(" ")) (does[type] ?? (() => controller.send({ type })))();
  return tab;
}

test.each([
  ["focus left blur", "paused"],
  ["focus left leaveBoard", "paused"],
  ["focus blur", "falling"],
  ["focus left blur focus", "falling"],
  ["focus left blur tabIn", "falling"],
  ["focus left blur leaveBoard", "paused"],
  ["focus left blur left", "falling"],
  ["focus left blur hide left show", "paused"],
  ["focus left hide blur show", "paused"],
  ["focus left hide show", "falling"],
  ["focus left pause blur focus left", "paused"],
  ["focus left blur pause focus", "paused"],
  ["wait", "paused"],
  ["wait focus", "locking"],
  ["wait pause focus", "paused"],
  ["focus left watch focus", "paused"],
  ["focus left watch left", "paused"],
  ["focus left watch back left", "falling"],
  ["focus left watchOnly interrupt", "paused"],
  ["focus left pause watch back left", "paused"],
  ["watchOnly interrupt", "falling"],
  ["preview interrupt focus", "paused"],
])("%s: %s", (reports, status) => {
  expect(after(reports).state.status).toBe(status);
});

test.each([
  ["focus", true],
  ["tabIn", false],
  ["tabIn key", true],
  ["focus leaveBoard", false],
  ["focus leaveBoard key", true],
  ["key", false],
  ["phoneFocus", false],
  ["phoneFocus tap", true],
  ["phoneFocus tap blur phoneFocus", true],
])("after %s, whether a timer locks a piece is %s", (reports, locks) => {
  expect(after(`${reports} wait`).state.occupancy > 0).toBe(locks);
});

test("leaving spends no time and lets nothing fall, and the move that comes back counts", () => {
  const { state } = after("focus left blur wait left", { goal: "time:30" });
  expect(state).toMatchObject({ elapsed: 0, active: { row: 0, column: 1 } });
});

test("a player who ends a pause before any move goes back to Ready", () => {
  const tab = after("focus pause P wait", { goal: "time:120" });
  expect([tab.controller.scene.isReady, tab.state.elapsed]).toEqual([true, 0]);
});

test("a new game isn't in the last one's wait", () => {
  expect(after("focus left blur reset focus", { "start-paused": "" }).state.status).toBe("paused");
});

test("a move in the middle of play sends the chart nothing", () => {
  const { controller } = after("focus key left");
  const before = controller.presence;
  times(3, () => controller.input("right", "player"));
  expect(controller.presence).toBe(before);
});

describe.each(["back", "Esc", "reset", "P", "preview", "watch"])("%s", (type) => {
  test("resolves the promise of what was on show", async () => {
    const { controller } = after("focus left");
    const ended = controller.members.watch(REPLAY, { controls: true });
    const ways = {
      back: () => controller.closeScreen(),
      Esc: () => controller.screen.press("close"),
      reset: () => controller.reset(),
      P: () => controller.input("resume"),
      preview: () => controller.members.preview(controller.game.snapshot),
      watch: () => controller.members.watch(REPLAY),
    };
    expect(await Promise.race([ended, "on show"])).toBe("on show");
    ways[type]();
    expect(await Promise.race([ended, "on show"])).toBeUndefined();
  });
});
