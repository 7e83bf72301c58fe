import { expect } from "chai";
import { cellsUnder } from "./geometry.ts";
import { ONE_ROW } from "./samples.ts";
import { clock, play, timerCount } from "./support.ts";

describe("the light on a lock", () => {
  it("stays on the last piece, with no timer, until the stack changes", () => {
    const game = play('gravity="off" allow-undo');
    for (const step of ["left", "right"]) {
      const { ghost } = game.state;
      game.input("hardDrop");
      game.input(step);
      expect(cellsUnder(game, "spark")).to.have.deep.members(ghost);
      expect(timerCount()).to.equal(0);
    }
    game.undo();
    expect(cellsUnder(game, "spark")).to.be.empty;
  });

  it("leaves a cleared row when the next piece comes", () => {
    const game = play(ONE_ROW);
    game.input("hardDrop");
    expect(cellsUnder(game, "spark")).to.have.length(10);
    clock.tick(200);
    expect(cellsUnder(game, "spark")).to.be.empty;
  });
});
