import { expect } from "chai";
import { clock, liveText, play, timerCount } from "./support.ts";

const litCells = (game) => game.shadowRoot.querySelectorAll('[part~="spark"]').length;

describe("the light on a lock", () => {
  it("outlasts a quick move, and goes with a later one", () => {
    const game = play('gravity="off"');
    game.input("hardDrop");
    clock.tick(100);
    game.input("left");
    expect(litCells(game)).to.equal(4);
    clock.tick(60);
    game.input("left");
    expect([litCells(game), timerCount()]).to.eql([0, 0]);
  });

  it("goes with the announcement, so that both take one frame", () => {
    const game = play('gravity="off"');
    game.input("hardDrop");
    clock.tick(199);
    expect([litCells(game), liveText(game)]).to.eql([4, ""]);
    clock.tick(1);
    expect([litCells(game), liveText(game) !== ""]).to.eql([0, true]);
  });

  it("goes by itself if nothing else happens", () => {
    const game = play('gravity="off"');
    game.blur();
    game.input("hardDrop");
    expect(litCells(game)).to.equal(4);
    clock.tick(250);
    expect(litCells(game)).to.equal(0);
  });
});
