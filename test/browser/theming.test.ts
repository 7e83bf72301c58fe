import { expect } from "chai";
import { drawnRows } from "./drawn-rows.ts";
import { screenshot } from "./pixels.ts";
import { gameThatIs, STATUSES } from "./samples.ts";
import { cellsIn, centreOf, part, play, stage } from "./support.ts";

const COLOUR = "rgb(1, 2, 3)";
const styleOf = (game, name) => getComputedStyle(part(game, name));

describe("theming", () => {
  const properties = [
    ["background", COLOUR, "frame", "backgroundColor"],
    ["color", COLOUR, "status", "color"],
    ["accent", COLOUR, "board", "outlineColor"],
    ["well", COLOUR, "well", "backgroundColor"],
    ["font", "monospace", "button", "fontFamily"],
    ["radius", "3px", "frame", "borderTopLeftRadius"],
    ["cell-size", "15px", "well", "width", "150px"],
  ];
  for (const [name, value, partName, style, expected = value] of properties) {
    it(`--falling-blocks-${name} reaches the ${partName} from an ancestor`, () => {
      const game = play();
      game.parentNode.style.setProperty(`--falling-blocks-${name}`, value);
      expect(styleOf(game, partName)[style]).to.equal(expected);
    });
  }

  it("--falling-blocks-max-height shrinks the game to fit", () => {
    expect(play('style="--falling-blocks-max-height: 450px"').offsetHeight).to.be.within(350, 450);
  });

  it("each piece has a colour of its own to set", async () => {
    const game = play('gravity="off"');
    for (const letter of "IOTSZJL") {
      game.style.cssText = `--falling-blocks-${letter.toLowerCase()}: rgb(0, 200, 0)`;
      game.queue = letter;
      expect((await screenshot())(...centreOf(cellsIn(game, "piece")[0])), letter).to.deep.equal([
        0, 200, 0,
      ]);
    }
  });

  it("the guides' colours are the player's to choose, over the page's", async () => {
    const game = play('queue="O" style="--falling-blocks-o: rgb(0, 200, 0)"');
    game.settings = { colours: "guides" };
    await null;
    expect(getComputedStyle(cellsIn(game, "piece")[0]).color).to.equal("rgb(255, 221, 51)");
  });

  it("follows the colour scheme of the page around it", () => {
    const game = play();
    const papers = ["light", "dark"].map((scheme) => {
      game.parentNode.style.colorScheme = scheme;
      return styleOf(game, "frame").backgroundColor;
    });
    expect(papers).to.eql(["rgb(246, 241, 231)", "rgb(35, 37, 46)"]);
  });

  it("lets the page style each part", () => {
    const names = `frame status board well stack piece ghost cell T message hint panel goal box hold next
      slots figure lines label value bar pad button hardDrop-button rules error`;
    const games = ['board="T........." goal="lines:4" start-paused', 'rules="teaching"'].map(play);
    for (const name of names.split(/\s+/)) {
      const game = games.find((each) => part(each, name));
      expect(styleOf(game, name).caretColor, name).not.to.equal(COLOUR);
      const sheet = stage(
        `<style>falling-blocks::part(${name}) { caret-color: ${COLOUR} }</style>`,
      );
      expect(styleOf(game, name).caretColor, name).to.equal(COLOUR);
      sheet.remove();
    }
  });

  it("keeps a themed cell upright as the piece turns", async () => {
    stage("<style>::part(cell) { background: linear-gradient(#f00 50%, #00f 0) }</style>");
    const game = play('queue="T" gravity="off"');
    for (const action of ["down", "rotateCw", "rotateCw"]) {
      game.input(action);
      const colourAt = await screenshot();
      for (const [x, y] of cellsIn(game, "piece").map(centreOf))
        expect([colourAt(x, y - 5)[0], colourAt(x, y + 5)[2]], action).to.eql([255, 255]);
    }
  });

  it("keeps the piece whole, whatever margin or transform the page gives a cell", () => {
    stage("<style>::part(cell) { margin: 3px; transform: scale(0.8) }</style>");
    const game = play('queue="T" gravity="off"');
    game.input("rotateCw");
    expect(drawnRows(game, "piece").slice(0, 3)).to.eql(["....T.....", "....TT....", "....T....."]);
  });

  for (const status of Object.keys(STATUSES)) {
    it(`has :state(${status}) then, and no other state`, () => {
      const game = gameThatIs(status);
      expect(Object.keys(STATUSES).filter((name) => game.matches(`:state(${name})`))).to.deep.equal(
        [status],
      );
    });
  }
});
