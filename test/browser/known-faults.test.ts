// Faults in the rules that other games have shipped, tried here through the keyboard.
import { expect } from "chai";
import { botRecording } from "../support/bot.ts";
import { clock, listen, play, press } from "./support.ts";

describe("the game", () => {
  it("locks a piece within about 2 s, however it is shuffled along the floor", async () => {
    const game = play('queue="T" sdr="0"');
    await press("s");
    for (let move = 0; move < 21 && game.state.occupancy === 0; move++) {
      clock.tick(100);
      await press(move % 2 ? "a" : "d");
    }
    expect(game.state.occupancy).to.equal(4);
    expect(game.state.elapsed).to.be.within(1900, 2100);
  });

  it("lets a piece fall on time while it is moved from side to side", async () => {
    const game = play('queue="T"');
    for (let move = 0; move < 15; move++) {
      clock.tick(200);
      await press(move % 2 ? "a" : "d");
    }
    clock.tick(100);
    expect(game.state.active.row).to.equal(3);
  });

  for (const rules of ["modern", "teaching"]) {
    it(`turns an I upright as it spawns, and clears three adjacent rows with it (${rules})`, async () => {
      const game = play(`rules="${rules}" queue="I" board="${"XXXXX.XXXX ".repeat(3)}"`);
      await press("x");
      expect(game.state.active.cells.map(([, column]) => column)).to.deep.equal([5, 5, 5, 5]);
      await press("Space");
      expect(game.state).to.include({ lines: 3, occupancy: 1, result: null });
    });
  }

  it("deals each piece once in every seven, for 700 pieces", () => {
    const { inputs } = botRecording(800_000, { rules: "teaching", seed: "bags", gravity: "off" });
    const game = play('rules="teaching" seed="bags" gravity="off"');
    const locks = listen(game, "piece-lock");
    for (const [, action] of inputs) game.input(action);
    const bags = locks
      .map(({ type }) => type)
      .join("")
      .match(/.{7}/g)
      .slice(0, 100);
    expect(bags.map((bag) => [...bag].sort().join(""))).to.deep.equal(Array(100).fill("IJLOSTZ"));
  });
});
