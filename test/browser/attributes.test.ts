import { expect } from "chai";
import { ATTRIBUTES } from "./samples.ts";
import { clock, frames, isShown, listen, part, play, press, stage, textOf } from "./support.ts";

describe("attributes and properties", () => {
  for (const { attribute, property, text, value, absent } of ATTRIBUTES) {
    it(`${attribute} and its property follow each other, and go back to the default`, () => {
      const game = play();
      expect(game[property]).to.deep.equal(absent);
      game.setAttribute(attribute, text);
      expect(game[property]).to.deep.equal(value);
      game.removeAttribute(attribute);
      expect(game[property]).to.deep.equal(absent);
      game[property] = value;
      expect(game.getAttribute(attribute)).to.equal(text);
      game[property] = undefined;
      expect(game.hasAttribute(attribute)).to.be.false;
    });
  }

  it("opens a modern game with a piece falling", () => {
    expect(play().state).to.include({ status: "falling", rules: "modern", level: 1, score: 0 });
  });

  it("reads a setup as people type it", () => {
    const game = play(`rules=" Modern " queue="i, o t" held="l" level=" 3 " gravity="OFF" board="
      x#_.....tt /
      ZZ........
    "`);
    expect(game.state).to.include({ held: "L", level: 3 });
    expect([game.state.active.type, ...game.state.next.slice(0, 2)]).to.deep.equal(["I", "O", "T"]);
    expect(game.state.board.slice(18)).to.deep.equal(["XX......TT", "ZZ........"]);
    expect(game.state.timers.gravity).to.be.null;
  });

  it('takes an empty attribute as absent, and "false" or the like as a flag that is off', () => {
    const game = play('level="" rules=" " goal="" start-paused="false" allow-undo="FALSE"');
    expect(game).to.include({
      level: 1,
      rules: "modern",
      goal: null,
      startPaused: false,
      allowUndo: false,
    });
    expect(textOf(game, "error")).to.equal("");
    for (const text of ["off", "NO", "0"])
      expect(play(`patterns="${text}"`).patterns, text).to.be.false;
  });

  it("draws a new seed for each game, unless it is given one", () => {
    const seeds = (game) => new Set([1, 2, 3].map(() => (game.reset(), game.state.seed)));
    expect(seeds(play()).size).to.equal(3);
    expect([...seeds(play('seed="42"'))]).to.deep.equal(["42"]);
  });

  for (const { attribute, text, effect } of ATTRIBUTES) {
    it(`${attribute} ${effect === "game" ? "starts a new game" : "leaves a played game running"} when it changes`, async () => {
      const game = play();
      game.input("hardDrop");
      const starts = listen(game, "game-start");
      game.setAttribute(attribute, text);
      await null;
      expect(starts).to.have.length(effect === "game" ? 1 : 0);
      expect(game.state.score > 0).to.equal(effect !== "game");
    });
  }

  it("starts one game for several changes, and none for the same value written another way", async () => {
    const game = play();
    const starts = listen(game, "game-start");
    Object.assign(game, { seed: 42, queue: "IO", level: 2 });
    await null;
    Object.assign(game, { seed: "42", queue: "i o", rules: "modern" });
    await null;
    expect(starts).to.have.length(1);
  });

  it("applies das, arr and sdr at once to an unplayed game, and otherwise to the next", async () => {
    const game = play();
    clock.tick(3000);
    game.das = 50;
    expect(game.recording.setup.das).to.equal(50);
    await press("ArrowLeft");
    Object.assign(game, { das: 90, arr: 0, sdr: 5 });
    expect(game.recording.setup).to.include({ das: 50 }).and.not.have.any.keys("arr", "sdr");
    game.reset();
    expect(game.recording.setup).to.include({ das: 90, arr: 0, sdr: 5 });
  });

  it("shows as many next pieces as previews asks for, and one under teaching rules", () => {
    const cells = (attributes) =>
      [...(part(play(attributes), "next")?.querySelectorAll('[part~="cell"]') ?? [])].filter(
        isShown,
      ).length;
    expect(
      ["", 'previews="0"', 'previews="5"', 'rules="teaching" previews="5"'].map(cells),
    ).to.deep.equal([12, 0, 20, 4]);
  });

  it("waits with start-paused, through focus and after a reset", async () => {
    const game = play("start-paused");
    clock.tick(5000);
    expect(game.state).to.include({ status: "paused", elapsed: 0 });
    await press("p");
    expect(game.state.status).to.equal("falling");
    game.reset();
    expect(game.state.status).to.equal("paused");
  });

  it("hides its children, which are for when scripts are off", async () => {
    const fallback = stage(
      "<falling-blocks><p>Turn scripts on to play.</p></falling-blocks>",
    ).querySelector("p");
    await frames();
    expect(isShown(fallback)).to.be.false;
  });

  it("gives out copies, so that changing one leaves the game alone", () => {
    const game = play('board="XX........"');
    game.input("left");
    const read = () => [game.state, game.recording, game.keys, game.strings, game.board];
    const before = JSON.stringify(read());
    const spoil = (data) =>
      Object.entries(data).forEach(([key, value]) =>
        Object(value) === value ? spoil(value) : (data[key] = "?"),
      );
    spoil(read());
    expect(JSON.stringify(read())).to.equal(before);
  });

  it("has a read-only state, recording and actor", () => {
    const game = play();
    for (const name of ["state", "recording", "actor"])
      expect(Reflect.set(game, name, null), name).to.be.false;
  });
});
