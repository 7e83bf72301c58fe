import { expect } from "chai";
import { NEARLY_OVER, ONE_ROW } from "./samples.ts";
import {
  button,
  cellsIn,
  click,
  clock,
  expectAgreement,
  figure,
  isShown,
  keyDown,
  listen,
  play,
  press,
} from "./support.ts";

const WAYS = {
  "the button": (game) => click(button(game, "Undo")),
  "the U key": () => press("u"),
  "undo()": (game) => game.undo(),
};

describe("undo", () => {
  for (const [way, undo] of Object.entries(WAYS)) {
    it(`by ${way} goes back to each locked piece's spawn in turn`, async () => {
      const game = play('allow-undo seed="undo"');
      const spawns = [];
      for (const key of ["a", "x", "d"]) {
        spawns.push(game.state);
        clock.tick(1300);
        await press(key, "Space");
      }
      await press("a");
      for (const spawn of [...spawns.toReversed(), spawns[0]]) {
        await undo(game);
        expect(game.state).to.deep.equal(spawn);
        expect(cellsIn(game, "stack")).to.have.length(spawn.occupancy);
        expectAgreement(game);
      }
    });
  }

  it("isn't offered, and does nothing, without allow-undo", async () => {
    const game = play();
    await press("Space", "u");
    game.undo();
    expect([game.state.occupancy, isShown(button(game, "Undo"))]).to.deep.equal([4, false]);
  });

  it("takes back a clear and its score", async () => {
    const game = play(`allow-undo ${ONE_ROW}`);
    await press("Space", "u");
    expect([figure(game, "score"), figure(game, "lines"), game.state.board[19]]).to.deep.equal([
      "0",
      "0",
      "XXX....XXX",
    ]);
  });

  it("works from game over, and the game can end again", async () => {
    const game = play(`allow-undo ${NEARLY_OVER}`);
    const [starts, ends] = [listen(game, "game-start"), listen(game, "game-over")];
    await press("Space", "u");
    expect([game.state.status, starts[0].reason]).to.deep.equal(["falling", "undo"]);
    clock.tick(1500);
    expect(ends).to.have.length(2);
  });

  it("leaves a paused game paused", async () => {
    const game = play("allow-undo");
    await press("Space", "p", "u");
    expect(game.state).to.include({ status: "paused", occupancy: 0 });
  });

  it("doesn't bring back a key that was held then", async () => {
    const game = play('allow-undo queue="TTT"');
    await keyDown("ArrowLeft");
    await press("Space", "ArrowLeft", "Space", "u");
    clock.tick(900);
    expect(game.state).to.nested.include({ "active.column": 3, occupancy: 4 });
    expectAgreement(game);
  });
});
