import { setViewport } from "@web/test-runner-commands";
import { expect } from "chai";
import { boxOf, buttonsOf, isWithin } from "./geometry.ts";
import { part, stage } from "./support.ts";

const PUZZLE =
  'rows="8" queue="JOIL" pieces="4" goal="clear" board="XXX....XXX" gravity="off" allow-undo';
const GAMES = ["", 'rules="teaching"', 'goal="lines:40"', 'show="board"', PUZZLE];

/** A game with this style, in a parent that is 700 px wide. */
function sized(style, attributes = "", parentStyle = "") {
  const game = `<falling-blocks ${attributes} style="${style}"></falling-blocks>`;
  return stage(`<div style="width: 700px; ${parentStyle}">${game}</div>`).querySelector(
    "falling-blocks",
  );
}

describe("the element is sized as an image is", () => {
  for (const [style, size, parentStyle] of [
    ["height: 400px", [700, 400]],
    ["height: 900px", [700, 900]],
    ["max-height: 280px", [700, 280]],
    ["--falling-blocks-max-height: 280px", [700, 280]],
    ["aspect-ratio: 2", [700, 350]],
    ["width: 320px; aspect-ratio: 4 / 5", [320, 400]],
    ["width: 300px; height: 400px; padding: 10px", [320, 420]],
    ["height: 100%", [700, 333], "height: 333px"],
    ["flex: 1; min-height: 0", [700, 300], "display: flex; flex-direction: column; height: 300px"],
  ]) {
    it(`${style} gives its box, and the game fits in it`, () => {
      for (const attributes of GAMES) {
        const game = sized(style, attributes, parentStyle);
        expect([game.offsetWidth, game.offsetHeight], attributes).to.eql(size);
        expect(boxOf(part(game, "well")).width, attributes).to.be.at.least(110);
        for (const each of [part(game, "frame"), part(game, "well"), ...buttonsOf(game)])
          expect(isWithin(boxOf(each), boxOf(game)), `${attributes} ${each.className}`).to.be.true;
        game.remove();
      }
    });
  }

  it("a --falling-blocks-max-height that isn't a length counts as none given", async () => {
    await setViewport({ width: 800, height: 500 });
    for (const value of ["none", "auto", "100%", "tall"])
      expect(sized(`--falling-blocks-max-height: ${value}`).offsetHeight, value).to.equal(500);
  });

  it("its natural height is enough for the cells that the page asks for", () => {
    for (const attributes of [
      "",
      'show="board"',
      'rows="8" show="board"',
      'rows="10" rules="teaching"',
    ]) {
      const game = sized("--falling-blocks-cell-size: 24px", attributes);
      expect(boxOf(part(game, "well")).width, attributes).to.equal(240);
    }
  });

  it("it is neither stretched nor squashed by a parent of another height", () => {
    for (const parentStyle of [
      "display: grid; height: 3000px",
      "display: flex; flex-direction: column; height: 100px",
    ])
      expect(sized("", "", parentStyle).offsetHeight, parentStyle).to.equal(624);
  });

  it("a replay with controls and another height of board leaves its box alone", () => {
    const game = sized("width: 340px", PUZZLE);
    const before = game.offsetHeight;
    void game.watch({ version: 1, inputs: [[0, "hardDrop"]] }, { controls: true });
    expect(game.offsetHeight).to.equal(before);
    expect(isWithin(boxOf(part(game, "position")), boxOf(game))).to.be.true;
  });

  it("an error message stands in the box, above the game", () => {
    const game = sized("height: 400px", 'level="wrong"');
    const [error, frame] = ["error", "frame"].map((name) => boxOf(part(game, name)));
    expect(error.bottom).to.be.at.most(frame.top);
    expect([error, frame].every((box) => isWithin(box, boxOf(game)))).to.be.true;
  });
});

describe("in a small box, the board comes first", () => {
  for (const [attributes, width, height, leastBoard] of [
    [PUZZLE, 312, 400, 200],
    ['goal="lines:40"', 367, 385, 150],
    ['goal="lines:40"', 359, 553, 220],
    ["", 300, 280, 130],
    ["", 300, 180, 80],
  ]) {
    it(`${width} x ${height} leaves it ${leastBoard} px (${attributes})`, () => {
      const game = sized(`width: ${width}px; height: ${height}px`, attributes);
      expect(boxOf(part(game, "well")).width).to.be.at.least(leastBoard);
    });
  }
});
