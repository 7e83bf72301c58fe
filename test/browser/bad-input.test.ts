import { expect } from "chai";
import { clock, expectAgreement, listen, part, play, stage, textOf } from "./support.ts";

const BAD_ATTRIBUTES = [
  ["rules", "classic", "modern"],
  ["seed", "s".repeat(201), "200"],
  ["queue", "IOQ", "I, O, T"],
  ["held", "IO", "I, O, T"],
  ["board", "XXX", "10 cells wide"],
  ["level", "100", "1 to 99"],
  ["gravity", "fast", "off"],
  ["das", "-1", "0 to 5000"],
  ["arr", "1.5", "0 to 5000"],
  ["sdr", "NaN", "0 to 5000"],
  ["clear-delay", "1s", "0 to 5000"],
  ["goal", "lines:0", "lines:N"],
  ["pieces", "0", "from 1"],
  ["previews", "6", "0 to 5"],
];

function playedGame(attributes = "") {
  const game = play(attributes);
  game.input("hardDrop");
  return game;
}

describe("a bad attribute", () => {
  for (const [attribute, text, allowed] of BAD_ATTRIBUTES) {
    it(`${attribute}: is named with its value and what is allowed, and the game goes on`, async () => {
      const game = playedGame();
      const [before, errors] = [game.state, listen(game, "game-error")];
      game.setAttribute(attribute, text);
      await null;
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.match(new RegExp(`^${attribute}`));
      expect(errors[0].message).to.include(text.slice(0, 20)).and.include(allowed);
      expect(textOf(game, "error")).to.equal(errors[0].message);
      expect(game.state).to.deep.equal(before);

      game.removeAttribute(attribute);
      await null;
      expect(textOf(game, "error")).to.equal("");
      expect(game.state).to.deep.equal(before);
    });
  }

  it("keeps its last good value, for the next game too, and is reported once", async () => {
    const game = playedGame('level="5"');
    const errors = listen(game, "game-error");
    game.level = "high";
    await null;
    game.previews = 1;
    game.reset();
    expect([game.level, game.state.level, errors.length]).to.deep.equal([5, 5, 1]);
  });

  it("in the first markup leaves a game that plays, with the good attributes", () => {
    const container = stage();
    const errors = listen(container, "game-error");
    container.innerHTML = '<falling-blocks level="x" goal="win" queue="I"></falling-blocks>';
    expect(errors).to.have.length(2);
    expect(container.firstChild.state)
      .to.include({ status: "falling", level: 1 })
      .and.nested.include({ "active.type": "I" });
  });

  it("is shown as text, whatever it holds", () => {
    const game = play('rules="<b>bold</b>"');
    expect(textOf(game, "error")).to.include("<b>bold</b>");
    expect(part(game, "error").querySelector("b")).to.be.null;
  });

  it("can be a board that is too tall for the rules that come later", () => {
    const game = play(`board="${"X......... ".repeat(22)}"`);
    game.rules = "teaching";
    expect(game.state.rules).to.equal("teaching");
    expect(textOf(game, "error")).to.include("board");
  });
});

describe("bad keys or strings", () => {
  const cases = [
    ["keys", { jump: "J" }],
    ["keys", { left: 4 }],
    ["keys", { left: "Tab" }],
    ["keys", { left: "Q", right: "q" }],
    ["keys", { left: "ArowLeft" }],
    ["keys", { left: "J,K" }],
    ["keys", { hold: "Ctrl" }],
    ["keys", { hold: "" }],
    ["keys", "wasd"],
    ["strings", { score: 1 }],
    ["strings", []],
  ];
  for (const [property, value] of cases) {
    it(`${property} = ${JSON.stringify(value)} is reported, and the last good value stays`, async () => {
      const game = Object.assign(playedGame(), {
        keys: { left: "J" },
        strings: { score: "Points" },
      });
      const read = () => [game.keys, game.strings, game.state];
      const [before, errors] = [read(), listen(game, "game-error")];
      game[property] = value;
      await null;
      expect(errors).to.have.length(1);
      expect(textOf(game, "error")).to.include(property);
      expect(read()).to.deep.equal(before);
    });
  }
});

describe("a bad argument", () => {
  it("to load() throws, and the game goes on", () => {
    const game = playedGame();
    const before = game.state;
    expect(() => game.load("{")).to.throw("JSON");
    expect(() => game.load()).to.throw("recording");
    expect(() => game.load({ version: 2 })).to.throw("version is 2");
    expect(() => game.load({ version: 1, setup: { speed: 1 } })).to.throw("speed");
    expect(() => game.load({ version: 1, inputs: [[0, "jump"]] })).to.throw('"jump"');
    expect(game.state).to.deep.equal(before);
    clock.tick(1000);
    expect(game.state.active.row).to.equal(1);
  });

  it("to input() throws, and leaves no trace", () => {
    const game = play();
    for (const action of ["jump", undefined, 5])
      expect(() => game.input(action)).to.throw("hardDrop");
    clock.tick(1000);
    expectAgreement(game);
    game.das = 0;
    expect(game.recording.setup.das, "the game still counts as unplayed").to.equal(0);
  });
});
