import { expect } from "chai";
import { rowsNow } from "./drawn-rows.ts";
import { boxOf, cellsUnder } from "./geometry.ts";
import { cellsIn, clock, frames, part, play, textOf, timerCount } from "./support.ts";

/** An upright I clears the first and the third row from the floor, with blocks over and between. */
const SPLIT = 'queue="IOT" gravity="off" board="S......... JJJJJ.JJJJ ZZ........ LLLLL.LLLL"';

function make(attributes, actions) {
  const game = play(attributes);
  for (const action of actions) game.input(action);
  return game;
}

const clearSplit = (more = "") => make(`${SPLIT} ${more}`, ["rotateCw", "hardDrop"]);
const animationsOf = (game) => part(game, "well").getAnimations({ subtree: true });

function seek(game, ms) {
  for (const animation of animationsOf(game)) {
    animation.pause();
    animation.currentTime = ms;
  }
}

describe("a clear", () => {
  it("starts from the board as it was, and the stack falls to where the game has it", () => {
    const game = clearSplit();
    const floor = (name) => rowsNow(game, name).slice(-4).join(" ");
    seek(game, 0);
    expect(floor("stack")).to.equal("S....I.... .......... ZZ...I.... ..........");
    expect(floor("cleared")).to.equal(".......... JJJJJIJJJJ .......... LLLLLILLLL");
    seek(game, 199);
    expect(rowsNow(game, "stack")).to.eql(game.state.board);
    for (const row of part(game, "cleared").children)
      expect(getComputedStyle(row).opacity).to.equal("0");
  });

  it("animates only transform and opacity", () => {
    const names = animationsOf(clearSplit())
      .flatMap(({ effect }) => effect.getKeyframes())
      .flatMap(Object.keys);
    const timing = ["offset", "computedOffset", "easing", "composite"];
    expect([...new Set(names)]).to.have.members([...timing, "transform", "opacity"]);
  });

  const ENDINGS = {
    "the next piece comes early": ["", () => clock.tick(200)],
    "there is no clearing pause": ['clear-delay="0"', () => {}],
    "the rules have no pause": ['rules="teaching"', () => {}],
    "it is undone": ["allow-undo", (game) => game.undo()],
    "the game is reset": ["", (game) => game.reset()],
  };
  for (const [name, [attributes, end]] of Object.entries(ENDINGS)) {
    it(`shows the true board at once when ${name}`, () => {
      const game = clearSplit(attributes);
      end(game);
      expect(game.state.active).not.to.be.null;
      expect(rowsNow(game, "stack")).to.eql(game.state.board);
      expect(cellsIn(game, "cleared")).to.be.empty;
    });
  }

  it("is seen when it wins the game, too", () => {
    const game = clearSplit('goal="lines:2"');
    expect(game.state.result).to.equal("goal");
    expect(cellsIn(game, "cleared")).to.have.length(20);
  });
});

describe("a callout", () => {
  it("gives a clear's points at its row, and goes with an undo", () => {
    const game = clearSplit('level="3" allow-undo');
    seek(game, 200);
    const [points, well] = ["points", "well"].map((name) => boxOf(part(game, name)));
    expect(textOf(game, "points")).to.equal("+900");
    expect((20 * (points.bottom - well.top)) / well.height).to.be.within(16, 18);
    game.undo();
    expect(part(game, "callouts").children).to.be.empty;
  });

  it("outlasts the next piece, and goes at a step once it has faded", () => {
    const game = clearSplit();
    clock.tick(200);
    game.input("hardDrop");
    expect(textOf(game, "points")).to.equal("+300");
    seek(game, 1100);
    game.input("left");
    expect(animationsOf(game)).to.be.empty;
  });

  it("takes the place of the one before", () => {
    const game = make('queue="II" clear-delay="0" board="XXX....XXX XXX....XXX"', [
      "hardDrop",
      "hardDrop",
    ]);
    expect([game.state.lines, part(game, "callouts").children.length]).to.eql([2, 1]);
  });

  it("names no new level when the game is over", () => {
    const game = make(`goal="lines:10" board="${"XXXXXXXXXX ".repeat(10)}"`, ["hardDrop"]);
    expect([game.state.level, textOf(game, "level-up")]).to.eql([2, ""]);
  });

  it("takes its points away when no step follows, and leaves no timer", async () => {
    const game = clearSplit();
    clock.tick(1000);
    expect(textOf(game, "points")).to.equal("+300");
    for (const animation of animationsOf(game)) animation.finish();
    await frames();
    expect([textOf(game, "points"), animationsOf(game).length, timerCount()]).to.eql(["", 0, 0]);
  });

  it("names a new level, and gives no points in a race", () => {
    const game = make(`goal="lines:40" board="${"XXXXXXXXXX ".repeat(10)}"`, ["hardDrop"]);
    expect([textOf(game, "level-up"), textOf(game, "points")]).to.eql(["Level 2", ""]);
  });
});

describe("a lock", () => {
  it("lights the piece, with no timer or animation, until the stack changes", () => {
    const game = play('gravity="off" allow-undo');
    for (const step of ["left", "right"]) {
      const { ghost } = game.state;
      game.input("hardDrop");
      expect([timerCount(), animationsOf(game).length]).to.eql([0, 0]);
      game.input(step);
      expect(cellsUnder(game, "spark")).to.have.deep.members(ghost);
    }
    game.undo();
    expect(cellsUnder(game, "spark")).to.be.empty;
  });

  it("leaves a trail over each column of a piece that was dropped, until the next step", () => {
    const game = make('queue="TOI" gravity="off"', ["hardDrop"]);
    const streaks = () =>
      [...part(game, "trail").children].map(boxOf).filter(({ width }) => width > 1);
    expect(streaks()).to.have.length(3);
    game.input("left");
    expect(streaks()).to.be.empty;
    while (game.input("down"));
    game.input("hardDrop");
    expect(streaks()).to.be.empty;
  });
});

describe("the end card", () => {
  it("drops the counts that don't fit, and cuts none in half", async () => {
    const game = clearSplit('goal="lines:2" show="board" style="height: 240px"');
    const shownCounts = new Set();
    for (let words = 1; words <= 50; words += 2) {
      game.strings = { won: "Won ".repeat(words) };
      await Promise.resolve();
      const list = boxOf(part(game, "counts"));
      const shown = [...part(game, "counts").children]
        .map(boxOf)
        .filter(({ left }) => left < list.right - 1);
      if (shown.length > 1) expect(shown.at(-1).bottom).to.be.at.most(list.bottom + 1);
      shownCounts.add(shown.length);
    }
    expect([...shownCounts]).to.eql([2, 1]);
  });
});
