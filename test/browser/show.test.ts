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
    'hold="off"': "status next score lines level bar pad",
    'clears="tsd"': "status goal hold next lines bar pad",
    'rules="teaching"': "status next lines rules bar pad",
    'goal="lines:40" storage-key="a"': "status goal hold next lines time best bar pad",
    'goal="time:60"': "status goal hold next score lines time bar pad",
    [PUZZLE]: "status goal hold next blocks bar pad",
    [`${PUZZLE} queue="OT" pieces="2"`]: "status goal hold next pieces bar pad",
    [`${PUZZLE} queue="O" pieces="1" storage-key="a"`]: "status goal bar pad",
    [`${PUZZLE} queue="T" held="O" pieces="1"`]: "status goal hold bar pad",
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
          expect(box.width, more).to.be.at.least(36);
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

  it("keeps three previews when Hold is off", () => {
    expect(cellsIn(play('hold="off"'), "next")).to.have.length(12);
  });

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

  it("makes a figure that is mostly board, in a column of any width", () => {
    for (const width of [360, 700]) {
      const game = inColumn(width, `${PUZZLE} rows="6" queue="T" pieces="1"`);
      const [frame, board] = ["frame", "board"].map((name) => boxOf(part(game, name)));
      expect(frame.width - board.width).to.be.at.most(16);
      expect(board.height / frame.height).to.be.above(0.6);
    }
  });

  it("keeps its rows' numbers under the teaching rules", () => {
    const rulers = part(play('rules="teaching" rows="6"'), "rulers");
    expect(rulers.firstChild.textContent).to.equal("141516171819");
  });
});

describe("outlines", () => {
  it("mark the cells of a target that are still to fill", () => {
    const game = play(
      'goal="shape" target="X..IIII... X..XXXX..." board="X......... X........." queue="I" rows="6"',
    );
    const columns = () => cellsUnder(game, "target").map(([row, column]) => `${row},${column}`);
    expect(columns()).to.have.length(8);
    game.input("hardDrop");
    expect(columns()).to.have.members(["18,3", "18,4", "18,5", "18,6"]);
  });

  it("lead to the win where a row must go first", () => {
    const game = play(
      'board="XXXXXX...." queue="IO" pieces="2" goal="shape" target="......OO../......OO.."',
    );
    const onFloor = cellsUnder(game, "target").filter(([row]) => row === 19);
    expect(onFloor.map(([, column]) => column)).to.have.members([6, 7, 8, 9]);
    expect(cellsUnder(game, "target")).to.deep.include([17, 6]);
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
