// What version 1 left in players' browsers. Every later release must open it, so never change these names or texts.
import { expect } from "chai";
import { figure, play } from "./support.ts";

const GAME =
  '{"version":1,"setup":{"seed":"138anit"},"inputs":[[0,"hold"],[0,"+left"],[400,"-left"],[400,"hardDrop"],[1900,"rotateCw"],' +
  '[1900,"hide"]],"until":1900}';
const RACE =
  '{"version":1,"setup":{"rules":"teaching","seed":"7","queue":"IT","held":"O","board":["XXX....XXX"],"level":2,"gravity":900,' +
  '"clearDelay":0,"goal":"lines:1","pieces":2},"inputs":[[1000,"right"],[1000,"hide"]],"until":1000}';

describe("what version 1 stored", () => {
  it("opens as a game and a best score", () => {
    Object.assign(localStorage, {
      "falling-blocks:site:nf0rvp:game": GAME,
      "falling-blocks:site:nf0rvp:best": "4200",
    });
    const game = play('storage-key="site"');
    expect(game.state).to.deep.include({
      status: "paused",
      held: "Z",
      score: 36,
      elapsed: 1900,
      next: [..."OILTS"],
    });
    expect(game.state.active.cells).to.deep.equal([
      [1, 4],
      [1, 5],
      [2, 4],
      [3, 4],
    ]);
    expect(figure(game, "best")).to.equal("4200");
  });

  it("opens as a race with every field of a setup, and a best time", () => {
    Object.assign(localStorage, {
      "falling-blocks:site:cfcjz2:game": RACE,
      "falling-blocks:site:cfcjz2:best": "1234",
    });
    const game =
      play(`storage-key="site" rules="teaching" seed="7" queue="IT" held="O" board="XXX....XXX" level="2" gravity="900"
      clear-delay="0" goal="lines:1" pieces="2" show="best"`);
    expect(game.state).to.deep.include({
      status: "paused",
      occupancy: 6,
      elapsed: 1000,
      next: ["T"],
    });
    expect(game.state.active.cells).to.deep.equal([
      [2, 4],
      [2, 5],
      [2, 6],
      [2, 7],
    ]);
    expect(figure(game, "best")).to.equal("0:01.23");
  });

  it("opens as a game that may set no best score", () => {
    Object.assign(localStorage, {
      "falling-blocks:site:nf0rvp:game": GAME,
      "falling-blocks:site:nf0rvp:game:unranked": "1",
    });
    const game = play('storage-key="site"');
    expect([game.state.score, figure(game, "best")]).to.deep.equal([36, "–"]);
  });
});
