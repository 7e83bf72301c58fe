// Faults that players and page authors have met.
import { expect } from "chai";
import { FallingBlocks } from "falling-blocks";
import "falling-blocks/coach";
import { manualClock } from "falling-blocks/testing";
import { setViewport } from "@web/test-runner-commands";
import {
  button,
  cellsIn,
  centreOf,
  click,
  clock,
  devtools,
  frames,
  itInChromium,
  part,
  play,
  press,
  stage,
  whileHidden,
} from "./support.ts";

const REPLAY = {
  version: 1,
  setup: { seed: "replay" },
  inputs: [1000, 2000, 3000].map((time) => [time, "hardDrop"]),
};

/** One click of a real mouse. `clickCount` 2 is the second of a double click. */
async function clickAt([x, y], clickCount) {
  await devtools("Input.dispatchMouseEvent", { type: "mouseMoved", x, y });
  for (const type of ["mousePressed", "mouseReleased"])
    await devtools("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount });
}

describe("the second click of a double click", () => {
  itInChromium("doesn't go to the move that takes the place of Back to Game", async () => {
    await setViewport({ width: 390, height: 700 });
    const game = play('gravity="off"');
    game.input("left");
    const { active } = game.state;
    game.watch(REPLAY, { controls: true });
    await frames();
    const place = centreOf(button(game, "Back to Game"));
    await clickAt(place, 1);
    expect(game.shadowRoot.elementFromPoint(...place).closest(".pad button")).to.exist;
    await clickAt(place, 2);
    expect(game.state).to.deep.include({ active, occupancy: 0, held: null });
  });

  itInChromium("goes to a move that the first one was on too", async () => {
    const game = play('queue="T" gravity="off"');
    await frames();
    for (const count of [1, 2, 3]) await clickAt(centreOf(button(game, "Left")), count);
    expect(game.state.active.column).to.equal(0);
  });
});

describe("a game", () => {
  ("moveBefore" in document.body ? it : it.skip)("plays on after moveBefore()", async () => {
    const game = play();
    await press("ArrowLeft");
    stage().moveBefore(game, null);
    await frames();
    clock.tick(25_000);
    expect(game.state).to.include({ status: "falling", occupancy: 4 });
  });

  it("keeps the keys after a click, inside a label that has a radio button", async () => {
    const label = stage(
      '<label><input type="radio"><falling-blocks queue="T"></falling-blocks></label>',
    );
    const game = label.querySelector("falling-blocks");
    await click(part(game, "board"));
    await press("ArrowLeft");
    expect([document.activeElement, game.state.active.column]).to.deep.equal([game, 2]);
  });

  it("pauses when a player who has only had it read out leaves", async () => {
    const page = stage('<input><falling-blocks show="board"></falling-blocks><input>');
    const game = page.querySelector("falling-blocks");
    page.firstChild.focus();
    await press("Tab", "i", "Tab");
    expect([document.activeElement, game.state.status]).to.deep.equal([page.lastChild, "paused"]);
  });

  it("with a tag of its own is found by the coach around it", async () => {
    customElements.define("my-own-blocks", class extends FallingBlocks {});
    const puzzle = 'board="XXX....XXX" queue="I" goal="clear" pieces="1"';
    const coach = stage(
      `<falling-blocks-coach><my-own-blocks ${puzzle}></my-own-blocks></falling-blocks-coach>`,
    ).firstChild;
    await frames();
    expect(coach.shadowRoot.textContent).to.include("Hint").and.not.include('"for"');
  });
});

describe("Home and End", () => {
  for (const controls of [true, false]) {
    it(`go to the ends of a replay ${controls ? "with" : "without"} controls, and scroll nothing`, async () => {
      const game = play();
      stage('<div style="height: 3000px"></div>');
      game.watch(REPLAY, { controls });
      const blocks = [];
      for (const key of ["End", "Home"]) {
        await press(key);
        await frames();
        blocks.push(cellsIn(game, "stack").length);
        expect(scrollY).to.equal(0);
      }
      expect([blocks, game.matches(":state(watching)")]).to.deep.equal([[12, 0], true]);
    });
  }
});

describe("a manual clock", () => {
  it("runs a game in a page that a test runner keeps hidden", async () => {
    await whileHidden(() => {
      const game = stage("<falling-blocks></falling-blocks>").firstChild;
      game.clock = manualClock();
      game.focus();
      game.clock.tick(25_000);
      expect(game.state).to.include({ status: "falling", occupancy: 4 });
      game.clock = null;
      expect(game.state.status).to.equal("hidden");
    });
  });

  it("says why its game stands still, if the page is hidden later", async () => {
    const game = play();
    game.clock = manualClock();
    const { warn } = console;
    const warnings = [];
    await whileHidden(() => {
      console.warn = (text) => warnings.push(text);
      game.clock.tick(1000);
      game.clock.tick(1000);
      console.warn = warn;
      expect(game.state).to.include({ status: "hidden", elapsed: 0 });
    });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include("hidden");
  });
});
