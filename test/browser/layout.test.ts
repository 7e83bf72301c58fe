import { setViewport } from "@web/test-runner-commands";
import { expect } from "chai";
import { LOCALES } from "../support/locales.ts";
import { boxOf, brokenWords, buttonsOf, gap, spilledTexts } from "./geometry.ts";
import { gameThatIs } from "./samples.ts";
import { button, cellsIn, clock, part, play } from "./support.ts";

const SETUPS = [
  "",
  'rules="teaching"',
  'goal="lines:40" pieces="99" previews="5" allow-undo storage-key="layout"',
];
const SCREENS = {
  "a phone": [360, 640],
  "a phone on its side": [640, 360],
  "a small phone on its side, with the address bar": [640, 280],
  "the smallest, in a page with margins": [536, 270],
  "a wider one": [740, 304],
  "the widest": [844, 290],
  "a laptop at 200% zoom": [640, 400],
  "a laptop": [1280, 720],
};

/** Ten upright Is clear four rows each time, at the highest level. */
const longGame = {
  version: 1,
  setup: { level: 99, clearDelay: 0, gravity: "off", queue: "I".repeat(1200) },
  inputs: Array.from({ length: 1200 }, (_, piece) => (piece % 10) - 5)
    .flatMap((steps) => [
      "rotateCw",
      ...Array(Math.abs(steps)).fill(steps < 0 ? "left" : "right"),
      "hardDrop",
    ])
    .map((action) => [0, action]),
};

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  describe(`on ${screen}`, () => {
    beforeEach(() => setViewport({ width, height }));

    for (const attributes of SETUPS) {
      it(`the board and buttons of 44 px fit one screen, with Reset apart (${attributes || "modern"})`, () => {
        const game = play(attributes);
        const boxes = [part(game, "board"), ...buttonsOf(game)].map(boxOf);
        expect(
          Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top)),
        ).to.be.at.most(height);
        expect(game.offsetHeight).to.be.at.most(height);
        expect(document.documentElement.scrollWidth).to.be.at.most(width);
        for (const [index, box] of boxes.entries()) {
          expect(Math.min(box.width, box.height)).to.be.at.least(44);
          for (const other of boxes.slice(0, index)) expect(gap(box, other)).to.be.at.least(0);
        }
        for (const name of ["Left", "Right", "Down", "Rotate", "Hard Drop"]) {
          expect(gap(boxOf(button(game, "Reset")), boxOf(button(game, name))), name).to.be.at.least(
            44,
          );
        }
      });

      it(`nothing moves from the first piece to the end (${attributes || "modern"})`, () => {
        const game = play(`seed="1" ${attributes}`);
        const fixed = [game, part(game, "board"), part(game, "next"), ...buttonsOf(game)];
        const places = () => JSON.stringify(fixed.map(boxOf));
        const before = places();
        for (const action of ["hold", "pause", "resume", ...Array(20).fill("hardDrop")]) {
          game.input(action);
          clock.tick(300);
          expect(places(), action).to.equal(before);
        }
        expect(game.state.status).to.equal("gameOver");
      });
    }

    it("a short score is as large as the cells, and a long one fits its column", () => {
      const game = play();
      const value = part(game, "score").querySelector('[part~="value"]');
      expect(parseFloat(getComputedStyle(value).fontSize)).to.be.at.least(
        boxOf(part(game, "well")).width / 10,
      );
      game.load(longGame);
      expect(game.state.score).to.be.above(10_000_000);
      expect(value.scrollWidth).to.be.at.most(value.clientWidth);
    });

    it("the words over a paused or finished game leave most of the board in sight", () => {
      const game = gameThatIs("paused");
      const [message, board] = ["message", "board"].map((name) => boxOf(part(game, name)));
      expect((message.width * message.height) / (board.width * board.height)).to.be.within(
        0.01,
        0.4,
      );
      const { backgroundColor } = getComputedStyle(part(gameThatIs("gameOver"), "message"));
      expect(backgroundColor).to.equal("rgba(0, 0, 0, 0)");
    });
  });
}

it("a game whose panel is taller than its board keeps its height as it loses focus", async () => {
  await setViewport({ width: 1280, height: 720 });
  const game = play(
    'show="hold next score lines level time pad" style="width: 560px; --falling-blocks-cell-size: 12px"',
  );
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const height = game.offsetHeight;
  expect(height).to.be.above(boxOf(part(game, "board")).height + 30);
  game.blur();
  expect(game.offsetHeight).to.equal(height);
});

it("a puzzle with a long goal fits a phone on its side, under a page's header", async () => {
  await setViewport({ width: 640, height: 280 });
  const puzzle = 'rows="8" queue="JOI" pieces="3" goal="clear" clears="4" gravity="off" allow-undo';
  expect(play(`${puzzle} style="--falling-blocks-max-height: 236px"`).offsetHeight).to.be.at.most(
    236,
  );
});

describe("a stacked game keeps within the height that it is given", () => {
  const puzzle = 'goal="clear" gravity="off" board="XXX....XXX"';
  const setups = [
    'rows="10"',
    'rows="12"',
    'show="bar pad"',
    `${puzzle} queue="I" pieces="1"`,
    `${puzzle} queue="ILOJ" pieces="4" rows="8" allow-undo`,
  ];
  for (const [width, height] of [
    [240, 520],
    [360, 400],
    [700, 290],
    [700, 400],
    [700, 520],
  ])
    it(`${width} px wide and ${height} px high`, async () => {
      await setViewport({ width: 1000, height: 800 });
      for (const setup of setups) {
        const game = play(
          `${setup} style="width: ${width}px; --falling-blocks-max-height: ${height}px"`,
        );
        expect(game.offsetHeight, setup).to.be.within(height / 2, height);
      }
    });
});

describe("the board", () => {
  it("draws the stack, the piece and the ghost where the state has them", () => {
    const game = play('queue="IOTSZJL" board="IOTSZJLX.. X........." gravity="off"');
    const well = boxOf(part(game, "well"));
    const cellOf = ({ x, y, width }) =>
      [y - well.y, x - well.x].map((offset) =>
        Math.floor(((offset + width / 2) * 10) / well.width),
      );
    const drawn = (name) =>
      cellsIn(game, name)
        .map(boxOf)
        .map(cellOf)
        .filter(([row]) => row >= 0);
    const turn = ["rotateCw", "left", "rotateCw", "rotateCw", "down", "rotateCw"];
    for (const action of Array(7)
      .fill([...turn, "hardDrop"])
      .flat()) {
      game.input(action);
      const { active, ghost, board } = game.state;
      expect(drawn("piece")).to.have.deep.members(active.cells);
      expect(drawn("ghost")).to.have.deep.members(ghost);
      const fixed = board.flatMap((text, row) =>
        [...text].flatMap((block, column) => (block === "." ? [] : [[row, column]])),
      );
      expect(drawn("stack")).to.have.deep.members(fixed);
    }
  });
});

describe("no text spills out of its place, breaks in a word or parts Left from Right", () => {
  const GAMES = [
    'allow-undo storage-key="spill"',
    'rules="teaching"',
    'goal="lines:40" storage-key="spill"',
    'goal="clear" board="X........." pieces="2" rows="6"',
    'show="board" rows="6" storage-key="spill"',
  ];
  const STEPS = {
    begun: (game) => game.blur(),
    paused: (game) => game.pause(),
    over: (game) => ["resume", ...Array(25).fill("hardDrop")].forEach((each) => game.input(each)),
    watched: (game) => void game.watch(game.recording),
    "set aside": (game) => {
      game.reset();
      ["hardDrop", "hardDrop", "hardDrop"].forEach((each) => game.input(each));
      game.reset();
    },
  };

  for (const [lang, strings] of Object.entries({ en: {}, ...LOCALES })) {
    it(`in ${lang}, at any width from 240 px`, async () => {
      const spills = [];
      for (const attributes of GAMES) {
        const game = play(`lang="${lang}" seed="1" ${attributes}`);
        game.strings = strings;
        for (const [step, take] of Object.entries(STEPS)) {
          await take(game);
          for (const width of [240, 270, 300, 344, 549, 550, 700]) {
            game.style.width = `${width}px`;
            const where = `(${attributes}, ${step}, ${width} px)`;
            spills.push(...spilledTexts(game).map((text) => `${text} ${where}`));
            spills.push(...brokenWords(game).map((word) => `broken: ${word} ${where}`));
            const [left, right] = ["left-button", "right-button"].map((name) => part(game, name));
            if (left && boxOf(left).top !== boxOf(right).top) spills.push(`the pad ${where}`);
            if (game.scrollWidth > width) spills.push(`the frame ${where}`);
          }
        }
        game.remove();
        localStorage.clear();
      }
      expect(spills.join("\n")).to.equal("");
    });
  }

  it("on a board of 92 px", () => {
    const game = play('show="board" rules="teaching" start-paused style="width: 92px"');
    game.blur();
    expect([game.scrollWidth, ...spilledTexts(game)]).to.eql([92]);
  });
});
