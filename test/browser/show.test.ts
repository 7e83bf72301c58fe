import { expect } from "chai";
import { PARTS } from "../../src/element/config/show.ts";
import { boxOf, buttonsOf, cellsUnder, gap, isWithin } from "./geometry.ts";
import { cellsIn, clock, figure, isShown, part, play } from "./support.ts";

const PUZZLE = 'board="XXXX..XXXX XXXX..XXXX" goal="clear" gravity="off"';
const EVERYTHING = 'goal="lines:9" pieces="9" storage-key="show"';
const shownParts = (game) => PARTS.filter((name) => isShown(part(game, name))).join(" ");
const inColumn = (width, attributes) => play(`style="width: ${width}px" ${attributes}`);

describe("without show, a game has what it needs", () => {
  const games = {
    "": "status hold next score lines level bar pad",
    'storage-key="a" previews="0"': "status hold score lines level best bar pad",
    'rules="teaching"': "status next lines rules bar pad",
    'goal="lines:40" storage-key="a"': "status goal hold next lines time best bar pad",
    'goal="time:60"': "status goal hold next score lines time bar pad",
    [PUZZLE]: "status goal hold next blocks bar pad",
    [`${PUZZLE} queue="OT" pieces="2"`]: "status goal hold next pieces bar pad",
    [`${PUZZLE} queue="O" pieces="1" storage-key="a"`]: "status goal pieces bar pad",
    [`${PUZZLE} queue="T" held="O" pieces="1"`]: "status goal hold pieces bar pad",
  };
  for (const [attributes, parts] of Object.entries(games)) {
    it(attributes || "a free game", () => expect(shownParts(play(attributes))).to.equal(parts));
  }
});

describe("show", () => {
  for (const width of [240, 700]) {
    it(`draws each part alone, in the frame and off the board, ${width} px wide`, () => {
      for (const name of PARTS) {
        const rules = name === "rules" ? "teaching" : "modern";
        for (const rows of [20, 6]) {
          const more = `rules="${rules}" rows="${rows}" show="${name}"`;
          const game = inColumn(width, `${EVERYTHING} ${more}`);
          const box = boxOf(part(game, name));
          expect(shownParts(game)).to.equal(name);
          expect(box.width, more).to.be.at.least(40);
          expect(isWithin(box, boxOf(part(game, "frame"))), more).to.be.true;
          expect(gap(box, boxOf(part(game, "board"))), more).to.be.above(0);
          game.remove();
        }
      }
    });

    it(`"board" leaves nothing but a margin around the board, ${width} px wide`, () => {
      const game = inColumn(width, 'show="board"');
      const [frame, board] = ["frame", "board"].map((name) => boxOf(part(game, name)));
      expect(board.width).to.be.at.least(200);
      expect(Math.max(frame.width - board.width, frame.height - board.height)).to.be.at.most(24);
      expect(buttonsOf(game)).to.be.empty;
    });
  }

  it("changes without touching the game", async () => {
    const game = play();
    game.input("hardDrop");
    const { state } = game;
    game.show = "score";
    await null;
    expect([shownParts(game), figure(game, "score")]).to.eql(["score", `${state.score}`]);
    expect(game.state).to.eql(state);
  });

  it("can give a free game a clock", () => {
    const game = play('show="time" gravity="off"');
    clock.tick(61_000);
    expect(figure(game, "time")).to.equal("1:01");
  });
});

describe("a short board", () => {
  const SHORT = `${PUZZLE} rows="6" queue="TOI" pieces="3"`;

  it("draws its rows alone, with the piece on the first", () => {
    const game = play(SHORT);
    const well = boxOf(part(game, "well"));
    expect(well.height / well.width).to.be.closeTo(0.6, 0.001);
    expect(cellsIn(game, "piece").every((cell) => isWithin(boxOf(cell), well))).to.be.true;
    expect(cellsUnder(game, "cell")).to.include.deep.members(game.state.active.cells);
  });

  it("makes a short game, with its position near the top", () => {
    expect(inColumn(700, SHORT).offsetHeight).to.be.at.most(270);
    expect(inColumn(344, SHORT).offsetHeight).to.be.at.most(450);
  });

  it("keeps its rows' numbers under the teaching rules", () => {
    const rulers = part(play('rules="teaching" rows="6"'), "rulers");
    expect(rulers.firstChild.textContent).to.equal("141516171819");
  });
});

describe("outlines", () => {
  it("mark the cells of a target that are still to fill", () => {
    const game = play('goal="shape" target="X..IIII..T" board="X........." queue="I" rows="6"');
    const columns = () => cellsUnder(game, "target").map(([row, column]) => `${row},${column}`);
    expect(columns()).to.have.members(["19,3", "19,4", "19,5", "19,6", "19,9"]);
    game.input("hardDrop");
    expect(columns()).to.eql(["19,9"]);
  });

  it("mark the page's cells until the next lock", () => {
    const game = play('rows="8"');
    // prettier-ignore
    game.outline = [[19, 0], [12, 9], [2, 2]];
    // prettier-ignore
    expect(cellsUnder(game, "outline")).to.have.deep.members([[19, 0], [12, 9]]);
    game.input("hardDrop");
    expect(cellsUnder(game, "outline")).to.be.empty;
  });
});
