import { expect } from "chai";
import { frames, part, stage, until } from "./support.ts";

const GAME = "<falling-blocks></falling-blocks>";
const farGame = () => stage(`<p style="height: 5000px"></p>${GAME}`).lastElementChild;
const cellsOf = (game) => [...game.shadowRoot.querySelectorAll(".stack i, .slot i")];
const isDrawn = (element) => element.checkVisibility({ contentVisibilityAuto: true });

it("a page's only game can be read before its first frame", () => {
  expect(part(farGame(), "score").innerText).to.include("Score");
});

describe("one of many games, far out of view", () => {
  beforeEach(() => void stage(`<div hidden>${GAME.repeat(3)}</div>`));

  it("isn't drawn until it comes near, and keeps its box", async () => {
    const game = farGame();
    await frames();
    const height = game.offsetHeight;
    expect(isDrawn(part(game, "well"))).to.be.false;
    game.scrollIntoView();
    await until(() => isDrawn(part(game, "well")));
    expect(game.offsetHeight).to.equal(height);
  });

  it("can be given focus", () => {
    const game = farGame();
    game.focus();
    expect(game.shadowRoot.activeElement).to.equal(part(game, "board"));
  });

  // With `content-visibility` on the frame instead of the stage, Chromium loses them now and then.
  it("shows every block that it got meanwhile, even if a script has asked for its styles", async () => {
    const STEPS = {
      ask: (game) => cellsOf(game).forEach((cell) => cell.checkVisibility()),
      layOut: (game) => game.offsetWidth,
      rebuild: (game) => Object.assign(game, { allowUndo: !game.allowUndo }).state,
      fill: (game) => Object.assign(game, { board: "XXX.XXX..." }).state,
      drop: (game) => ["show", "resume", "hardDrop"].forEach((action) => game.input(action)),
    };
    const ORDERS = [
      "ask fill layOut rebuild drop",
      "ask drop ask drop fill rebuild",
      "ask rebuild fill layOut rebuild",
    ];
    for (const steps of Array(8).fill(ORDERS).flat()) {
      scrollTo(0, 0);
      const game = farGame();
      for (const name of steps.split(" ")) STEPS[name](game);
      await frames();
      game.scrollIntoView();
      await until(() => isDrawn(part(game, "well")));
      expect(cellsOf(game).length, steps).to.be.above(12);
      expect(cellsOf(game).filter((cell) => cell.offsetWidth === 0).length, steps).to.equal(0);
      game.parentElement.remove();
    }
  });
});
