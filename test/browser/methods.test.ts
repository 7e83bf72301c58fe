import { expect } from "chai";
import { run } from "falling-blocks/machine";
import { NEARLY_OVER } from "./samples.ts";
import {
  button,
  clock,
  expectAgreement,
  listen,
  isShown,
  part,
  play,
  press,
  timerCount,
} from "./support.ts";

const RECORDING = {
  version: 1,
  setup: { seed: "42", queue: "TI" },
  inputs: [
    [0, "rotateCw"],
    [100, "+left"],
    [700, "-left"],
    [800, "hardDrop"],
  ],
  until: 2000,
};

describe("methods", () => {
  it("input() moves the piece, without focus too", () => {
    const game = play('queue="T"');
    game.blur();
    for (const action of ["left", "rotateCw", "down"]) game.input(action);
    expect(game.state.active).to.include({ column: 2, orientation: 1, row: 1 });
  });

  it("preview() shows another moment until play goes on, and leaves the game as it is", () => {
    const game = play();
    const start = game.actor.getSnapshot();
    game.input("hardDrop");
    game.pause();
    const { state } = game;
    game.preview(start);
    expect(part(game, "stack").querySelector('[part~="cell"]')).to.be.null;
    expect(game.state).to.deep.equal(state);
    expect(["Pause", "Resume"].some((name) => isShown(button(game, name)))).to.be.false;
    game.resume();
    expect(part(game, "stack").querySelectorAll('[part~="cell"]')).to.have.length(4);
  });

  it("preview() refuses what isn't a snapshot, and the game goes on", () => {
    const game = play('queue="T"');
    game.pause();
    expect(() => game.preview(game.state)).to.throw(
      /^snapshot is an object, but must be a snapshot/,
    );
    game.input("left");
    game.resume();
    expect(game.state.status).to.equal("falling");
  });

  it("pause() stops time and moves, and resume() starts a full gravity interval", () => {
    const game = play('queue="T"');
    clock.tick(900);
    game.pause();
    clock.tick(60_000);
    game.input("left");
    expect(game.state).to.include({ status: "paused", elapsed: 900 });
    game.resume();
    clock.tick(999);
    expect(game.state.active).to.include({ row: 0, column: 3 });
    clock.tick(1);
    expect(game.state.active.row).to.equal(1);
  });

  it("reset() leaves nothing of the old game", () => {
    const game = play('seed="1"');
    const fresh = game.state;
    for (const action of ["hold", "hardDrop", "+left"]) game.input(action);
    clock.tick(700);
    game.reset();
    expect(game.state).to.deep.equal(fresh);
    expect(game.recording.inputs).to.be.empty;
    clock.tick(999);
    expect(game.state.active).to.deep.equal(fresh.active);
    expect(timerCount()).to.equal(1);
  });

  it("load() goes to the end of a recording, or of its text, and waits there", () => {
    const { board, active, score } = run(RECORDING);
    for (const recording of [
      RECORDING,
      `\ufeff${JSON.stringify(RECORDING, null, "\t").replaceAll("\n", "\r\n")}`,
    ]) {
      const game = play('rules="teaching"');
      game.load(recording);
      clock.tick(5000);
      expect(game.state).to.deep.include({
        status: "paused",
        rules: "modern",
        elapsed: 2000,
        board,
        active,
        score,
      });
      expectAgreement(game);
    }
  });

  for (const ending of ["hide", "pause", "close"]) {
    it(`load() of a recording that ends with ${ending} is paused, and plays on`, () => {
      const game = play();
      game.load({ ...RECORDING, inputs: [...RECORDING.inputs, [900, ending]] });
      expect(game.state.status).to.equal("paused");
      game.resume();
      clock.tick(1000);
      expect(game.state).to.include({ status: "falling", elapsed: 1900 });
      expectAgreement(game);
    });
  }

  it("load() of a finished game shows its end, and reset() goes back to the attributes", () => {
    const [finished, game] = [play(NEARLY_OVER), play('rules="teaching"')];
    finished.input("hardDrop");
    game.load(finished.recording);
    expect(game.state).to.deep.equal(finished.state);
    game.reset();
    expect(game.state).to.include({ status: "falling", rules: "teaching" });
  });

  it("close() pauses and returns the outcome, and asks nothing of the host", () => {
    const game = play('queue="TI"');
    const requests = listen(game, "close-request");
    expect(game.close()).to.deep.equal({
      ...game.state,
      activeType: "T",
      nextType: "I",
      inputCount: 1,
      closeReason: "host-close",
    });
    expect([game.state.status, game.isConnected, requests]).to.deep.equal(["paused", true, []]);
  });
});

describe("state and recording", () => {
  it("describe the last event, so reading them moves no clock", () => {
    const game = play();
    const before = [game.state, game.recording];
    clock.tick(600);
    expect([game.state, game.recording]).to.deep.equal(before);
  });

  for (const rules of ["modern", "teaching"]) {
    it(`agree after every key and every wait, to the end of a ${rules} game`, async () => {
      const game = play(`rules="${rules}" seed="agree"`);
      const keys = ["a", "x", "Space", "c", "d", "p", "p", "s", "z", "Space"];
      for (let step = 0; game.state.status !== "gameOver"; step++) {
        await press(keys[step % keys.length]);
        expectAgreement(game);
        clock.tick((step * 137) % 900);
        expectAgreement(game);
      }
    });
  }

  it("give the same state for the same 10 s at 60 and at 144 Hz", () => {
    const [slow, fast] = [60, 144].map((rate) => {
      const game = play('seed="1" level="9"');
      game.input("+left");
      // A jump makes each timer late, as it is when it waits for a frame.
      const at = (frame) => Math.round((frame * 1000) / rate);
      for (let frame = 0; frame < 10 * rate; frame++) clock.jump(at(frame + 1) - at(frame));
      return game.close();
    });
    expect(slow.occupancy).to.be.above(0);
    expect(fast).to.deep.equal(slow);
  });
});
