// What the inspector shows, and how it finds and leaves its game.
import { setViewport } from "@web/test-runner-commands";
import axe from "axe-core";
import { expect } from "chai";
import { chartSetup, machine } from "falling-blocks/machine";
import countdown from "../../demo/examples/countdown.js";
import { LEARNERS } from "../support/learners-machine.ts";
import {
  act,
  all,
  currentOf,
  eventsOf,
  inspect,
  isWatching,
  one,
  seek,
  use,
} from "./inspector-support.ts";
import { click, clock, frames, part, press, stage, timerCount } from "./support.ts";

const SEVEN = ["spawning", "falling", "locking", "clearing", "paused", "hidden", "gameOver"];
const problemOf = (inspector) => part(inspector, "problem").innerText;

describe("the inspector's picture", () => {
  it("has all seven states, and marks the current one", async () => {
    const { game, inspector } = await inspect('queue="O" pieces="1"');
    expect(all(inspector, "[data-state]").map(({ dataset }) => dataset.state)).to.have.members([
      "playing",
      ...SEVEN,
      "willPlay",
      "willPause",
    ]);
    const walk = [
      [[], "falling"],
      [Array(18).fill("down"), "locking"],
      [["pause"], "paused"],
      [["hide"], "hidden"],
    ];
    for (const [actions, state] of [...walk, [["show", "resume", "hardDrop"], "gameOver"]]) {
      await act(game, ...actions);
      expect(currentOf(inspector)).to.eql([state]);
    }
  });

  it("lights the path just taken, through the states that pass at once", async () => {
    const { game, inspector } = await inspect('rules="teaching"');
    await act(game, "hardDrop");
    expect(part(inspector, "path").textContent).to.equal(
      "hardDrop: falling → clearing → spawning → falling",
    );
    expect(all(inspector, ".state.taken").map(({ dataset }) => dataset.state)).to.have.members([
      "spawning",
      "falling",
      "clearing",
    ]);
    expect(all(inspector, "tspan.taken").map(({ textContent }) => textContent)).to.have.members([
      "hardDrop",
      "[needsNoPause]",
      "always",
    ]);
    await act(game, "left");
    expect(all(inspector, ".arrow.taken")).to.eql([]);
  });

  it("keeps a lock's path lit when its key is let go", async () => {
    const { game, inspector } = await inspect('rules="teaching" queue="O"');
    await act(game, ...Array(18).fill("down"));
    await press("ArrowDown");
    await frames();
    expect(eventsOf(inspector).slice(0, 2)).to.eql(["release down", "press down"]);
    expect(part(inspector, "path").textContent).to.equal(
      "press down: falling → locking → clearing → spawning → falling",
    );
    expect(all(inspector, ".state.taken")).to.have.length(4);
  });

  it("has a key to its marks", async () => {
    const { inspector } = await inspect();
    expect(part(inspector, "chart").innerText)
      .to.contain("current state")
      .and.contain("last event's path");
  });

  it("leaves out the pause of a game that is loaded and resumed, but not a player's own", async () => {
    const { game, inspector } = await inspect();
    game.load({ version: 1, setup: { queue: "O" } });
    await act(game, "hide");
    await act(game, "resume", "show");
    expect([eventsOf(inspector), part(inspector, "path").textContent]).to.eql([
      ["start"],
      "start: spawning → falling",
    ]);
    clock.tick(10);
    await act(game, "pause", "resume", "left");
    expect(eventsOf(inspector)).to.eql(["left", "resume", "pause", "start"]);
    await seek(inspector, 3);
    await use(inspector, "Play on from here");
    expect(game.state).to.deep.nested.include({
      status: "falling",
      "active.column": 3,
      elapsed: 10,
    });
  });

  it("logs time, path, reason and change, newest first", async () => {
    const { game, inspector } = await inspect('queue="O"');
    clock.tick(250);
    await act(game, ...Array(5).fill("left"));
    expect(
      all(inspector, "li")
        .slice(0, 2)
        .map(({ firstChild }) => [...firstChild.children].map(({ textContent }) => textContent)),
    ).to.eql([
      ["left", "0:00.250", "falling", "Refused: cell (0,-1) would hit the left wall."],
      ["left", "0:00.250", "falling", "O #1 (0,1) → (0,0)"],
    ]);
    expect(part(inspector, "context").textContent)
      .to.contain("O #1 at (0,0)")
      .and.contain("gravity in 750 ms");
  });

  it("filters gravity ticks out, but not a stale one", async () => {
    const { game, inspector } = await inspect();
    const stale = {
      type: "gravity",
      at: 2000,
      gameId: game.actor.getSnapshot().context.gameId,
      pieceId: 1,
    };
    clock.tick(2000);
    game.input("hardDrop");
    game.actor.send(stale);
    await frames();
    expect(eventsOf(inspector)).to.eql(["gravity", "hardDrop", "gravity", "gravity", "start"]);
    await click(one(inspector, "[type=checkbox]"));
    await frames();
    expect(eventsOf(inspector)).to.eql(["gravity", "hardDrop", "start"]);
    expect(one(inspector, "li").textContent).to.contain(
      "Ignored: a stale timer, set for piece #1.",
    );
    expect(part(inspector, "path").textContent).to.equal("gravity: falling");
  });

  it("draws a learner's machine, logs its events and `after`, and seeks among them", async () => {
    const { game, inspector } = await inspect('queue="TO"');
    game.machine = LEARNERS;
    await act(game, "sonicDrop", "hardDrop");
    expect(currentOf(inspector)).to.eql(["resting"]);
    clock.tick(300);
    await act(game, "left");
    expect(eventsOf(inspector)).to.eql(["left", "after 300", "hardDrop", "sonicDrop", "start"]);
    await seek(inspector, 3);
    expect(all(inspector, "tspan.taken").map(({ textContent }) => textContent)).to.include(
      "after 300",
    );
    await use(inspector, "Step back", "Play on from here");
    clock.tick(299);
    expect(game.state.status).to.equal("resting");
    clock.tick(1);
    expect(game.state).to.deep.nested.include({ status: "falling", "active.type": "O" });
    game.machine = null;
    await frames();
    expect(one(inspector, "[data-state=resting]")).to.be.null;
  });

  it("agrees with the board about the past, in a state that takes no pause", async () => {
    const { game, inspector } = await inspect();
    game.machine = countdown;
    await frames();
    clock.tick(1500);
    await use(inspector, "Step back");
    const shown = () => [isWatching(game), currentOf(inspector), game.state.status];
    expect(shown()).to.eql([true, ["three"], "two"]);
    clock.tick(5000);
    await frames();
    expect(shown()).to.eql([true, ["three"], "two"]);
    await use(inspector, "Step forward", "Step back", "Latest");
    expect(shown()).to.eql([false, ["two"], "two"]);
    expect(one(inspector, "li .reason").textContent).to.equal(
      "Ignored: two takes no transition on pause.",
    );
    clock.tick(1500);
    await frames();
    expect(shown()).to.eql([false, ["falling"], "falling"]);
  });

  it("logs no release in a chart without key repeat", async () => {
    const { game, inspector } = await inspect();
    const { context } = machine.config;
    const falling = { entry: "spawnPiece", on: { left: { actions: "steer" } } };
    game.machine = chartSetup.createMachine({ context, initial: "falling", states: { falling } });
    await frames();
    await act(game, "+left", "-left");
    expect(eventsOf(inspector)).to.eql(["left", "start"]);
    expect(one(inspector, "li .reason")).to.be.null;
  });

  it("lights only the active one of parallel states that share a name, and shows new context", async () => {
    const { game, inspector } = await inspect();
    const { context, ...ours } = machine.config;
    const lamp = (initial) => ({ initial, states: { on: {}, off: {} } });
    game.machine = chartSetup.createMachine({
      context: (given) => ({ ...context(given), lives: 3 }),
      type: "parallel",
      states: { music: lamp("on"), sound: lamp("off"), ours },
    });
    await frames();
    const lit = all(inspector, ".innermost").map(({ dataset }) => dataset.state);
    expect([lit, currentOf(inspector)]).to.eql([["on", "off", "falling"], ["falling"]]);
    expect(one(inspector, "dl").textContent).to.match(/lives3$/);
  });

  it("reads a long game's past in slices, and shows its present meanwhile", async () => {
    const { game, inspector } = await inspect();
    const inputs = Array.from({ length: 1500 }, (_, time) => [time, "rotateCw"]);
    game.load({ version: 1, setup: { gravity: "off" }, inputs });
    await frames();
    const timeline = part(inspector, "timeline");
    expect([timeline.disabled, currentOf(inspector)]).to.eql([true, ["paused"]]);
    await clock.tickAsync(50);
    expect(timeline.ariaValueText).to.equal("0:01.499, event 1501 of 1501");
    expect([timeline.disabled, eventsOf(inspector)[0], timerCount()]).to.eql([false, "pause", 0]);
  });

  it("keeps its DOM bounded", async () => {
    const { game, inspector } = await inspect('gravity="off" queue="T"');
    const sizes = [];
    for (const count of [100, 3000]) {
      await act(game, ...Array(count).fill("rotateCw"));
      sizes.push(all(inspector, "*").length);
    }
    expect(sizes[1]).to.equal(sizes[0]);
  });

  it("shows a seed as text", async () => {
    const { inspector } = await inspect('seed="<img src=x>"');
    expect(part(inspector, "context").textContent).to.contain("seed <img src=x>");
  });

  for (const width of [360, 720, 1280]) {
    it(`fits ${width} px, with legible labels that don't overlap`, async () => {
      const { inspector } = await inspect();
      await setViewport({ width, height: 800 });
      if (width < 1280)
        Object.assign(inspector.parentNode.style, { display: "block", margin: "0 -4px" });
      await frames();
      await frames();
      const svg = one(inspector, ".statechart");
      const boxes = all(inspector, "text").map((text) => text.getBoundingClientRect());
      // A line's box has some empty room above and below its letters.
      const overlap = (a, b) =>
        a !== b &&
        a.left < b.right &&
        b.left < a.right &&
        a.top + a.height / 4 < b.bottom &&
        b.top + b.height / 4 < a.bottom;
      expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).to.eql([]);
      expect(11 * svg.getScreenCTM().a).to.be.at.least(10.5);
      for (const box of [svg.parentNode, document.documentElement])
        expect(box.scrollWidth).to.equal(box.clientWidth);
    });
  }

  for (const [colorScheme, paper] of [
    ["light", "rgb(246, 241, 231)"],
    ["dark", "rgb(35, 37, 46)"],
  ]) {
    it(`follows a ${colorScheme} page, and passes axe there`, async () => {
      const { game, inspector } = await inspect('queue="O"');
      inspector.parentNode.style.colorScheme = colorScheme;
      expect(getComputedStyle(part(inspector, "frame")).backgroundColor).to.equal(paper);
      await act(game, "rotateCw", "hardDrop", "left");
      await use(inspector, "Step back");
      // Axe waits on real timers.
      clock.uninstall();
      const { violations } = await axe.run(inspector);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
    });
  }
});

describe("the inspector's link to its game", () => {
  it("says what is wrong with `for`, until that is put right", async () => {
    const { game, inspector } = await inspect();
    stage('<p id="words"></p>');
    for (const [id, message] of [
      ["", "needs the id"],
      ["gaem", 'for="gaem", but no element'],
      ["words", "is a <p>"],
    ]) {
      inspector.setAttribute("for", id);
      await frames();
      expect(problemOf(inspector)).to.contain(message);
      expect([inspector.game, part(inspector, "chart").checkVisibility()]).to.eql([null, false]);
    }
    inspector.setAttribute("for", " #game ");
    await frames();
    expect([inspector.game === game, problemOf(inspector), currentOf(inspector)]).to.eql([
      true,
      "",
      ["falling"],
    ]);
  });

  it("finds a game that comes later, and notices when it goes", async () => {
    const inspector = stage(
      '<falling-blocks-inspector for="late"></falling-blocks-inspector>',
    ).firstChild;
    await frames();
    const game = Object.assign(document.createElement("falling-blocks"), {
      id: "late",
      startPaused: true,
    });
    inspector.before(game);
    await frames();
    expect(currentOf(inspector)).to.eql(["paused"]);
    game.remove();
    await frames();
    expect(problemOf(inspector)).to.contain("no element has that id");
  });

  it("shows the past of a game that it joins late, inside a shadow root too", async () => {
    const root = stage().attachShadow({ mode: "open" });
    root.innerHTML = '<falling-blocks id="game"></falling-blocks>';
    await act(root.firstChild, "left", "hardDrop");
    const inspector = root.appendChild(document.createElement("falling-blocks-inspector"));
    inspector.setAttribute("for", "game");
    await frames();
    expect(eventsOf(inspector)).to.eql(["hardDrop", "left", "start"]);
  });

  it("follows undo, reset, new attributes and load, also from the past", async () => {
    const { game, inspector } = await inspect("allow-undo");
    const changes = [
      [() => game.undo(), ["pause", "start"]],
      [() => game.reset(), ["start"]],
      [() => (game.rules = "teaching"), ["start"]],
      [() => game.load({ version: 1, inputs: [[5, "hold"]] }), ["pause", "hold", "start"]],
    ];
    for (const [change, events] of changes) {
      await act(game, "resume", "left", "hardDrop");
      await use(inspector, "Step back");
      change();
      await frames();
      expect(eventsOf(inspector)).to.eql(events);
      expect(isWatching(game)).to.be.false;
    }
  });

  it("leaves nothing behind when removed, and works again when put back", async () => {
    const { game, inspector } = await inspect();
    clock.tick(3000);
    await use(inspector, "Play back");
    inspector.remove();
    await frames();
    expect([timerCount(), inspector.game, part(game, "status").textContent]).to.eql([
      0,
      null,
      "Paused",
    ]);

    const touches = [];
    const observer = new MutationObserver((records) => touches.push(...records));
    observer.observe(inspector.shadowRoot, { subtree: true, childList: true, attributes: true });
    await act(game, "resume", "left");
    game.reset();
    await act(game, "right");
    expect(touches).to.eql([]);
    observer.disconnect();

    game.after(inspector);
    await frames();
    expect([eventsOf(inspector), currentOf(inspector)]).to.eql([["right", "start"], ["falling"]]);
  });

  for (const selector of ["[type=checkbox]", "label", "dl", ".statechart"]) {
    it(`leaves the keys with a running game after a click on its ${selector}`, async () => {
      const { game, inspector } = await inspect('queue="O"');
      await click(one(inspector, selector));
      await press("ArrowLeft");
      expect(game.state).to.deep.nested.include({ status: "falling", "active.column": 3 });
      expect(game.recording.inputs.flat()).not.to.include("pause");
      expect(one(inspector, "[type=checkbox]").checked).to.equal(!/checkbox|label/.test(selector));
    });
  }

  it("keeps the keys for a control that is reached without a click, and the game waits", async () => {
    const { game, inspector } = await inspect('queue="O"');
    one(inspector, "[type=checkbox]").focus();
    await press("Space");
    clock.tick(600_000);
    expect(game.state).to.include({ status: "paused", occupancy: 0 });
    expect(one(inspector, ":focus").checked).to.be.false;
  });
});
