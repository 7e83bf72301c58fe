// The list of games and the best, as a page and a player reach them.
import { expect } from "chai";
import { run } from "falling-blocks/machine";
import { button, click, listen, play, press } from "./support.ts";

/** Drops pieces, leaves the game for a new one, and returns its board. */
function playAndReset(game, pieces) {
  for (let count = 0; count < pieces; count++) game.input("hardDrop");
  const { board } = game.state;
  game.reset();
  return board;
}

describe("games", () => {
  it("lists the others, latest first, and restore() takes any of them", () => {
    const game = play();
    const boards = [playAndReset(game, 4), playAndReset(game, 40)];
    const [finished, unfinished] = game.games;
    expect(finished).to.have.keys("recording", "score", "lines", "result", "playedAt");
    expect(run(finished.recording)).to.deep.include({ board: boards[1], score: finished.score });
    expect([finished.result, unfinished.result]).to.deep.equal(["top-out", null]);
    expect(unfinished.playedAt).to.be.closeTo(Date.now(), 60_000);

    expect(game.restore(finished)).to.be.true;
    expect([game.state.board, game.games]).to.deep.equal([boards[1], [unfinished]]);
    expect([game.restore(), game.state.board]).to.deep.equal([true, boards[0]]);
    expect(game.restore(unfinished)).to.be.false;
    expect(() => game.restore("first")).to.throw(/^game is "first"/);
  });

  it("are on the Paused card: Last Game, and a list of the rest", async () => {
    const game = play();
    const boards = [playAndReset(game, 40), playAndReset(game, 5)];
    for (const action of ["hardDrop", "hardDrop", "hardDrop", "pause"]) game.input(action);
    await click(button(game, "Last Game"));
    expect(game.state).to.deep.include({ board: boards[1], status: "paused" });

    const list = game.shadowRoot.querySelector("select[name=games]");
    list.selectedIndex = list.length - 1;
    list.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    expect(game.state).to.deep.include({ board: boards[0], status: "gameOver" });
    expect(button(game, "Watch")).to.exist;
  });
});

describe("the list, by keyboard", () => {
  it("is looked through with the arrows and chosen from with Enter, and P still resumes", async () => {
    const game = play();
    const boards = [playAndReset(game, 4), playAndReset(game, 5)];
    const focusList = () => game.shadowRoot.querySelector("select[name=games]").focus();
    game.pause();
    focusList();
    await press("ArrowDown", "ArrowDown");
    expect(game.state.occupancy).to.equal(0);
    await press("Enter");
    expect(game.state.board).to.deep.equal(boards[0]);
    focusList();
    await press("p");
    expect(game.state.status).to.equal("falling");
  });
});

describe("the list of a game without focus", () => {
  it("outlasts the focus that comes to it", () => {
    const game = play('storage-key="a"');
    playAndReset(game, 4);
    game.pause();
    game.blur();
    const list = game.shadowRoot.querySelector("select[name=games]");
    list.focus();
    expect(game.shadowRoot.activeElement).to.equal(list);
  });
});

describe("best", () => {
  it("is null without a key or a result, and new for the game that set it", () => {
    const [kept, unkept] = [play('storage-key="a" queue="T"'), play()];
    const bests = [kept.best];
    for (const game of [kept, unkept]) game.input("hardDrop");
    bests.push(unkept.best, kept.best);
    kept.reset();
    expect([...bests, kept.best]).to.deep.equal([
      null,
      null,
      { value: 36, isNew: true },
      { value: 36, isNew: false },
    ]);
  });
});

describe("config-change", () => {
  it("fires once for all that changes together, and not for equal values", async () => {
    const game = play();
    const changes = listen(game, "config-change");
    for (let count = 0; count < 2; count++) {
      Object.assign(game, { previews: 1, keys: { left: "J" }, strings: { left: "Port" } });
      await Promise.resolve();
    }
    expect(changes).to.have.length(1);
  });
});

describe("a fumen attribute", () => {
  it("on the game is told where it belongs", async () => {
    const game = play();
    const errors = listen(game, "game-error");
    game.setAttribute("fumen", "v115@vhAAgH");
    await Promise.resolve();
    expect(errors[0].message).to.include("<falling-blocks-coach>");
  });
});
