// The list of games and the best, as a page and a player reach them.
import { expect } from "chai";
import { run } from "falling-blocks/machine";
import {
  button,
  click,
  isShown,
  listen,
  part,
  play,
  press,
  stage,
  textOf,
  until,
} from "./support.ts";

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

  it("has Last Game on the Paused card", async () => {
    const game = play();
    const boards = [playAndReset(game, 5), playAndReset(game, 40)];
    for (const action of ["hardDrop", "hardDrop", "hardDrop", "pause"]) game.input(action);
    await click(button(game, "Last Game"));
    expect(game.state).to.deep.include({ board: boards[0], status: "paused" });
  });
});

describe("the list of games", () => {
  const rowsOf = (game) => [...part(game, "games-list").querySelectorAll("li")];
  const buttonIn = (row, name) => row.querySelector(`[aria-label=${name}]`);

  it("is offered on every card but that of a game in play", () => {
    for (const attributes of ['storage-key="a"', 'storage-key="a" goal="lines:40"']) {
      const earlier = play(attributes);
      expect(button(earlier, "Games")).to.be.null;
      playAndReset(earlier, 40);
      earlier.remove();
      const game = play(attributes);
      const steps = [[], ["left"], ["pause"], ["resume", ...Array(40).fill("hardDrop")]];
      const isOffered = steps.map((actions) => {
        for (const action of actions) game.input(action);
        return isShown(button(game, "Games"));
      });
      expect(isOffered, attributes).to.deep.equal([true, false, true, true]);
    }
  });

  it("isn't offered on a page that hides the part `games`", () => {
    stage("<style>.no-list::part(games) { display: none }</style>");
    const isOffered = ["", 'class="no-list"'].map((attributes) => {
      const game = play(attributes);
      playAndReset(game, 4);
      game.pause();
      return isShown(part(game, "games-button"));
    });
    expect(isOffered).to.deep.equal([true, false]);
  });

  it("marks the best, says what it keeps, and watches or opens any game", async () => {
    const game = play('storage-key="a" lang="de"');
    const boards = [playAndReset(game, 40), playAndReset(game, 3)];
    const [short, best] = game.games;
    await click(button(game, "Games"));
    expect(part(game, "games-list").textContent).to.include("ten latest and ten best");
    const [first, second] = rowsOf(game).map(({ textContent }) => textContent);
    const day = new Date(best.playedAt).toLocaleDateString("de", { dateStyle: "medium" });
    expect(first).to.include(`Score ${short.score}`).and.not.include("Best");
    expect(second)
      .to.include(`Score ${best.score} Best`)
      .and.include(day)
      .and.include("(finished)");

    await click(buttonIn(rowsOf(game)[0], "Watch"));
    expect([game.matches(":state(watching)"), game.state.occupancy]).to.deep.equal([true, 0]);
    await press("Escape");
    await click(button(game, "Games"));
    await click(buttonIn(rowsOf(game)[1], "Open"));
    expect(game.state).to.deep.include({ board: boards[0], status: "gameOver" });
    await click(button(game, "Games"));
    expect(rowsOf(game)[1].textContent).to.include("Best").and.include("On the board");
  });

  it("tells apart games that have no score", async () => {
    const game = play('rules="teaching"');
    for (const pieces of [3, 4, 5]) playAndReset(game, pieces);
    await click(button(game, "Games"));
    const pieces = rowsOf(game).map(({ textContent }) => /pieces (\d)/.exec(textContent)[1]);
    expect(pieces).to.deep.equal(["5", "4", "3"]);
  });

  it("changes nothing at Esc, after any keys, and gives the keys back", async () => {
    const game = play('storage-key="a"');
    playAndReset(game, 4);
    game.input("left");
    // This pause would end as soon as the board had focus again.
    game.blur();
    const { active, seed } = game.state;
    const heard = [listen(game, "close-request"), listen(game, "keydown")];
    await click(button(game, "Games"));
    await press("Tab", "ArrowDown", "r", "Tab", "Escape");
    await until(() => !part(game, "games-list"));
    expect(game.state).to.deep.include({ active, seed, status: "paused" });
    expect(heard.flat()).to.be.empty;
    await press("p");
    expect(game.state.status).to.equal("falling");
  });

  it("closes at Esc, and leaves the page's own dialog open", async () => {
    const dialog = stage("<dialog><falling-blocks autofocus></falling-blocks></dialog>").firstChild;
    const game = dialog.firstChild;
    dialog.showModal();
    await until(() => game.state.status === "falling");
    playAndReset(game, 4);
    await click(button(game, "Games"));
    await press("Escape");
    await until(() => !part(game, "games-list"));
    expect([dialog.open, document.activeElement === game]).to.deep.equal([true, true]);
  });

  it("is opened and chosen from with the keyboard", async () => {
    const game = play();
    const board = playAndReset(game, 4);
    game.pause();
    button(game, "Games").focus();
    await press("Enter", "Tab", "Tab", "Enter");
    expect(game.state).to.deep.include({ board, status: "paused" });
    await press("p");
    expect(game.state.status).to.equal("falling");
  });

  it("doesn't outlast its game's place on the page", async () => {
    const game = play();
    playAndReset(game, 4);
    await click(button(game, "Games"));
    game.remove();
    expect(part(game, "games-list")).to.be.null;
  });
});

describe("a game that can't set a best", () => {
  it("says why once its score passes the best, in play and on its cards", () => {
    const game = play('storage-key="a" queue="TT"');
    playAndReset(game, 1);
    game.forfeitBest();
    game.input("hardDrop");
    expect(part(game, "tag")).to.be.null;
    game.input("hardDrop");
    expect(textOf(game, "tag")).to.equal("Not ranked");
    expect(part(game, "warning").textContent).to.equal(game.strings.unrankedHelp);
    game.pause();
    expect(textOf(game, "record")).to.equal(game.strings.unrankedHelp);
    game.load({ version: 1, inputs: Array(40).fill([0, "hardDrop"]) });
    expect(textOf(game, "record")).to.equal(game.strings.unrankedLoaded);
  });
});

describe("an exercise that was won", () => {
  it("says so when it is opened again", () => {
    const puzzle =
      'storage-key="a" board="XXX....XXX" queue="I" pieces="1" goal="clear" gravity="off"';
    const first = play(puzzle);
    expect([first.solved, first.matches(":state(solved)")]).to.deep.equal([false, false]);
    first.input("hardDrop");
    first.remove();
    const game = play(puzzle);
    expect([game.solved, game.matches(":state(solved)")]).to.deep.equal([true, true]);
    expect(textOf(game, "tag")).to.equal("Solved");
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
