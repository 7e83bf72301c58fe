import { expect } from "chai";
import { NEARLY_OVER, T_SLOT, T_SPIN } from "./samples.ts";
import {
  button,
  cellsIn,
  click,
  clock,
  figure,
  frames,
  listen,
  part,
  play,
  press,
  spoken,
  textOf,
} from "./support.ts";

const PUZZLE = 'board="XXXX..XXXX XXXX..XXXX" queue="O" pieces="1" goal="clear" gravity="off"';

describe("a goal", () => {
  it("of lines shows progress and time, and ends with the time and the rate", async () => {
    const game = play('goal="lines:2" queue="II" board="XXX....XXX XXX....XXX" clear-delay="0"');
    const outcomes = listen(game, "game-over");
    expect(textOf(game, "goal")).to.include("2");
    game.resume();
    clock.tick(3000);
    await press("Space");
    expect([figure(game, "lines"), figure(game, "time")]).to.deep.equal(["1/2", "0:03.0"]);
    clock.tick(100);
    expect(figure(game, "time")).to.equal("0:03.1");
    clock.tick(1150);
    await press("Space");
    expect(outcomes.map(({ result, elapsed }) => [result, elapsed])).to.deep.equal([
      ["goal", 4250],
    ]);
    expect(textOf(game, "message")).to.match(
      /^0:04\.25 You won 0\.47 pieces a second Pieces 2 .* Press R/,
    );
  });

  it("of time counts down each second, with gravity off too, and stops for a pause", () => {
    const game = play('goal="time:62" gravity="off"');
    game.resume();
    const after = (ms) => (clock.tick(ms), figure(game, "time"));
    expect([0, 999, 1, 2000].map(after)).to.deep.equal(["1:02", "1:02", "1:01", "0:59"]);
    game.pause();
    expect(after(60_000)).to.equal("0:59");
    game.resume();
    expect(after(59_000)).to.equal("0:00");
    expect(game.state).to.include({ status: "gameOver", result: "goal", elapsed: 62_000 });
    expect(textOf(game, "message")).to.include("won");
  });

  it("that the last piece meets is a win", async () => {
    const game = play(`${PUZZLE} show="blocks pieces"`);
    expect([figure(game, "blocks"), figure(game, "pieces")]).to.deep.equal(["16", "1"]);
    await press("Space");
    expect([game.state.result, figure(game, "blocks"), figure(game, "pieces")]).to.deep.equal([
      "goal",
      "0",
      "0",
    ]);
    expect(textOf(game, "message"))
      .to.include("won")
      .and.not.match(/NaN|Infinity/);
  });

  it("counts down from the pieces that there are, where the limit is higher", () => {
    const setups = [
      'queue="TI" pieces="5"',
      'queue="TI" held="O" pieces="5"',
      'queue="TIO" pieces="2"',
      'pieces="5"',
    ];
    expect(setups.map((setup) => figure(play(setup), "pieces"))).to.deep.equal([
      "2",
      "3",
      "2",
      "5",
    ]);
    expect(figure(play('rules="teaching" queue="TI" held="O" pieces="5"'), "pieces")).to.equal("2");
  });

  it("is lost when the pieces run out, and Reset tries again", async () => {
    const game = play(PUZZLE);
    const start = game.state.board;
    await press("a", "Space");
    expect(game.state.result).to.equal("out-of-pieces");
    expect(textOf(game, "message")).to.match(/lost.*Out of pieces/);
    await click(button(game, "Reset"));
    expect(game.state).to.deep.include({ status: "falling", board: start });
  });

  it("is lost at a top-out", async () => {
    const game = play(`${NEARLY_OVER} goal="lines:40"`);
    await press("Space");
    expect(textOf(game, "message")).to.include("lost");
  });

  const WORDS = {
    'clears="tsd"': "Make a T-spin double",
    'clears="4 4 4 1"': "Make a four-row clear 3 times, then a one-row clear",
    'goal="clear" clears="tst"': "Clear the board. Make a T-spin triple",
    'goal="shape" target="XXXX......"': "Build the outlined shape",
    'goal="shape" target="XX........"': "Clear the right rows",
    'goal="shape" target="XX........" clears="tss"': "Make a T-spin single",
  };
  for (const [attributes, words] of Object.entries(WORDS)) {
    it(`reads "${words}"`, () => expect(textOf(play(attributes), "goal")).to.equal(words));
  }

  it("that is lost by the wrong clear says what was needed", async () => {
    const game = play(`${PUZZLE} clears="tsd"`);
    await press("Space");
    expect(textOf(game, "headline")).to.equal("You lost. It needed a T-spin double");
  });

  it("takes no room in a game without one", () => {
    const game = play();
    expect(
      [
        textOf(game, "goal"),
        ...["time", "pieces", "blocks", "best"].map((name) => figure(game, name)),
      ].filter(Boolean),
    ).to.be.empty;
  });
});

describe("a feat", () => {
  it("is named on the board, until its moment is over", async () => {
    const game = play(T_SLOT);
    T_SPIN.forEach((action) => game.input(action));
    expect(textOf(game, "feat")).to.equal("T-SPIN DOUBLE");
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await frames();
    expect(textOf(game, "feat")).to.equal("");
  });

  it("is named a mini if it is one, on the board, in speech and at the end", () => {
    const game = play('board=".XXXXXXXXX" queue="T" gravity="off" pieces="1"');
    const toWall = ["left", "left", "left", ...Array(18).fill("down")];
    for (const action of [...toWall, "rotateCw", "hardDrop"]) game.input(action);
    expect(textOf(game, "feat")).to.equal("MINI T-SPIN SINGLE");
    expect(spoken(game)).to.match(/^mini T-spin single\./);
    expect(textOf(game, "counts")).to.match(/^Pieces 1 mini T-spin 1$/i);
  });

  it("is a clear of four rows too, but not of three", () => {
    const feats = [4, 3].map((rows) => {
      const game = play(`queue="I" board="${"XXXXX.XXXX ".repeat(rows)}"`);
      ["rotateCw", "hardDrop"].forEach((action) => game.input(action));
      return textOf(game, "feat");
    });
    expect(feats).to.eql(["FOUR-ROW CLEAR", ""]);
  });
});

describe("a puzzle's previews", () => {
  const letterOf = ({ part }) => [..."IOTSZJL"].find((letter) => part.contains(letter));
  const previewed = (game) =>
    cellsIn(game, "next")
      .map(letterOf)
      .join("")
      .replace(/(.)\1{3}/g, "$1");

  it("run out with its queue", async () => {
    const game = play('queue="TIO" pieces="3" previews="5"');
    const shown = [previewed(game)];
    for (let count = 0; count < 2; count++) shown.push((await press("Space"), previewed(game)));
    expect(shown).to.deep.equal(["IO", "O", ""]);
  });

  it("leave out pieces that can't be reached, even by Hold", () => {
    expect(previewed(play('queue="TIOSZ" pieces="2" previews="5"'))).to.equal("IO");
    expect(part(play('queue="TIOSZ" pieces="1" rules="teaching"'), "next")).to.be.null;
  });
});
