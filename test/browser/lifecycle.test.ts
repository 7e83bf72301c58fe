import { expect } from "chai";
import { FallingBlocks } from "falling-blocks";
import {
  actionsOf,
  button,
  click,
  clock,
  expectAgreement,
  frames,
  keyDown,
  listen,
  part,
  play,
  press,
  stage,
  timerCount,
  until,
} from "./support.ts";

/** Checks that a game is styled, and answers each key once. */
async function expectToPlay(game) {
  game.focus();
  await until(() => game.state.status === "falling");
  const { column, row } = game.state.active;
  await press("ArrowLeft");
  clock.tick(1000);
  expect(game.state.active).to.include({ column: column - 1, row: row + 1 });
  const { width, height } = part(game, "well").getBoundingClientRect();
  expect(height)
    .to.be.above(200)
    .and.closeTo(2 * width, 1);
  expectAgreement(game);
}

async function iframe() {
  const frame = stage(
    '<iframe width="700" height="650" srcdoc="<!doctype html>"></iframe>',
  ).firstChild;
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  return frame;
}

describe("an element", () => {
  const makers = {
    createElement: () => document.createElement("falling-blocks"),
    new: () => new FallingBlocks(),
    cloneNode: () => stage("<falling-blocks hidden></falling-blocks>").firstChild.cloneNode(true),
    "a template": () =>
      stage("<template><falling-blocks></falling-blocks></template>").firstChild.content.firstChild,
  };
  for (const [name, make] of Object.entries(makers)) {
    it(`made by ${name} keeps the properties that it is given before it is on the page`, async () => {
      const game = Object.assign(make(), {
        hidden: false,
        queue: "J",
        previews: 1,
        keys: { hold: "Q" },
      });
      stage().append(game);
      expect([game.state.active.type, game.getAttribute("previews"), game.keys.hold]).to.deep.equal(
        ["J", "1", ["Q"]],
      );
      await expectToPlay(game);
    });
  }

  it("can be used before it is on the page, and runs no timer until then", () => {
    const game = document.createElement("falling-blocks");
    game.load({ version: 1, inputs: [[0, "hardDrop"]] });
    game.resume();
    expect([game.state.status, timerCount(), game.attributes.length]).to.deep.equal([
      "hidden",
      0,
      0,
    ]);
    stage().append(game);
    expect(game.state).to.include({ status: "falling", occupancy: 4 });
  });

  const places = {
    "another parent": () => stage(),
    "a shadow root": () => stage().attachShadow({ mode: "closed" }),
    "a dialog": () => stage("<dialog open style='top: 0'></dialog>").firstChild,
    "a form": () => stage("<form></form>").firstChild,
    "an iframe": async () => (await iframe()).contentDocument.body,
  };
  for (const [name, place] of Object.entries(places)) {
    it(`keeps its game when it is moved into ${name}, and back`, async () => {
      const game = play('queue="TT"');
      const [home, starts] = [game.parentNode, listen(game, "game-start")];
      game.input("hardDrop");
      for (const parent of [await place(), home]) {
        parent.append(game);
        await expectToPlay(game);
      }
      expect([game.state.occupancy, starts.length, timerCount()]).to.deep.equal([4, 0, 1]);
    });
  }

  it("submits no form", async () => {
    const form = stage("<form><falling-blocks allow-undo></falling-blocks></form>").firstChild;
    let submits = 0;
    form.onsubmit = form.onreset = () => (submits++, false);
    for (const name of ["Hard Drop", "Undo", "Reset"]) await click(button(form.firstChild, name));
    await press("Enter");
    expect([submits, form.elements.length]).to.deep.equal([0, 0]);
  });

  it("stops when the iframe around it is removed", async () => {
    const [game, frame] = [play(), await iframe()];
    frame.contentDocument.body.append(game);
    frame.remove();
    await until(() => game.state.status === "hidden");
    expect(timerCount()).to.equal(0);
  });

  it("may be removed, or moved, by its own listener", async () => {
    const container = stage();
    container.addEventListener("game-start", ({ target }) => target.remove(), { once: true });
    const game = container.appendChild(document.createElement("falling-blocks"));
    expect([game.state.status, timerCount()]).to.deep.equal(["hidden", 0]);
    game.addEventListener("state-change", () => container.append(game), { once: true });
    container.append(game);
    await expectToPlay(game);
  });

  it("leaves no timer, listener or event when it is removed in play", async () => {
    const { addEventListener, removeEventListener } = EventTarget.prototype;
    const live = new Set();
    const note = (original, change) =>
      function (type, listener, options) {
        if (!(this instanceof WebSocket)) live[change](listener);
        original.call(this, type, listener, options);
      };
    EventTarget.prototype.addEventListener = note(addEventListener, "add");
    EventTarget.prototype.removeEventListener = note(removeEventListener, "delete");
    let game;
    try {
      game = play('storage-key="removed"');
      await keyDown("ArrowDown");
      expect(live.size).to.be.above(0);
      game.remove();
    } finally {
      Object.assign(EventTarget.prototype, { addEventListener, removeEventListener });
    }
    const [states, actions] = [listen(game, "state-change"), actionsOf(game)];
    expect([live.size, timerCount()]).to.deep.equal([0, 0]);
    clock.tick(60_000);
    await frames();
    expect([states, actionsOf(game)]).to.deep.equal([[], actions]);
  });
});

describe("50 on a page", () => {
  it("run only while they are in view", async () => {
    const games = [...stage("<falling-blocks></falling-blocks>".repeat(50)).children];
    const isInView = (game) => {
      const { top, height } = part(game, "board").getBoundingClientRect();
      return top + height / 2 > 0 && top + height / 2 < innerHeight;
    };
    for (const shown of [games[0], games[30]]) {
      shown.scrollIntoView({ block: "center" });
      await until(() =>
        games.every((game) => isInView(game) === (game.state.status === "falling")),
      );
      expect(timerCount()).to.equal(games.filter(isInView).length).and.be.within(1, 3);
      clock.tick(1000);
    }
    expect([0, 10, 30].map((index) => games[index].state.elapsed)).to.deep.equal([1000, 0, 1000]);
  });
});
