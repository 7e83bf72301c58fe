import { expect } from "chai";
import { boxOf, gap, isWithin, namesOf, spilledTexts } from "./geometry.ts";
import { gameThatIs, ONE_ROW, STATUSES } from "./samples.ts";
import {
  button,
  cellsIn,
  click,
  clock,
  figure,
  isShown,
  part,
  play,
  press,
  textOf,
} from "./support.ts";

const SMALLEST = 'show="board" rows="6" style="width: 240px"';

function finish(game) {
  while (game.state.status !== "gameOver") game.input("hardDrop");
  return game;
}

/** Locks three pieces side by side and resets, which sets that game aside. */
function setAside(game) {
  for (const step of ["left", "right", "down"])
    for (const action of [step, step, step, step, "hardDrop"]) game.input(action);
  game.reset();
  return game;
}

describe("the cards", () => {
  it("invite a visitor from a corner, where the stack or the shape is high", () => {
    const rows = "XXXXX....X ".repeat(4);
    for (const high of [`board="${rows}"`, `goal="shape" target="${rows}" show="board"`]) {
      const game = play(`rows="6" queue="I" pieces="1" gravity="off" ${high} style="width: 360px"`);
      game.blur();
      const hint = boxOf(part(game, "message") ?? part(game, "hint"));
      const well = boxOf(part(game, "well"));
      expect(textOf(game, "hint")).to.equal("Click or tap to play");
      expect(hint.bottom).to.be.at.most(well.top + 0.2 * well.width);
      expect(hint.left).to.be.at.least(well.left + 0.7 * well.width);
    }
  });

  it("bring the last game back at a double click, and don't swap it away again", async () => {
    const game = setAside(play('queue="OOO" gravity="off"'));
    game.input("hardDrop");
    game.pause();
    for (const detail of [1, 2])
      button(game, "Last Game").dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    expect(game.state.occupancy).to.equal(12);
  });

  for (const look of ["", 'style="width: 360px"', 'show="board" style="width: 240px"']) {
    it(`leave a paused piece in view, however far it has fallen (${look})`, () => {
      const game = play(`queue="T" gravity="off" ${look}`);
      game.input("rotateCw");
      for (let row = 0; row < 17; row++) {
        game.pause();
        const card = boxOf(part(game, "message"));
        const gaps = cellsIn(game, "piece").map((cell) => gap(boxOf(cell), card));
        expect(Math.min(...gaps), `row ${row}`).to.be.within(0, 600);
        game.resume();
        game.input("down");
      }
    });
  }

  it("run a game with no other buttons, on six rows in 240 px", async () => {
    const game = play(`${SMALLEST} queue="OOO" gravity="off" storage-key="cards"`);
    const use = async (name) => {
      expect(isWithin(boxOf(button(game, name)), boxOf(part(game, "board"))), name).to.be.true;
      expect(spilledTexts(game)).to.be.empty;
      await click(button(game, name));
    };
    game.pause();
    await use("Resume");
    expect(game.state.status).to.equal("falling");
    finish(setAside(game));
    expect(namesOf(game)).to.eql(["Play Again", "Watch", "Last Game"]);
    await use("Watch");
    expect(textOf(game, "tag")).to.equal("Replay");
    await use("Back to Game");
    await use("Play Again");
    expect(game.state).to.include({ status: "falling", occupancy: 0 });
    await use("Last Game");
    expect(game.state).to.include({ status: "paused", occupancy: 12 });
  });

  it("never repeat the name of another button", () => {
    for (const status of Object.keys(STATUSES)) {
      for (const show of ["", "board"]) {
        const names = namesOf(gameThatIs(status, `allow-undo show="${show}"`));
        expect(names, status).to.eql([...new Set(names)]);
      }
    }
  });

  it("hand focus to the board when the button that had it goes", async () => {
    const game = gameThatIs("gameOver");
    button(game, "Play Again").focus();
    await press("r");
    expect(game.shadowRoot.activeElement === part(game, "board")).to.be.true;
  });

  it("say Ready until a challenge's first move", () => {
    const game = play('goal="lines:40"');
    expect(textOf(game, "status")).to.equal("Ready");
    expect(textOf(game, "message")).to.equal("Ready Time starts with your first move");
    game.input("left");
    expect([textOf(game, "status"), textOf(game, "message")]).to.eql(["Falling", ""]);
  });

  it("advise a key only if the command has one", async () => {
    const game = gameThatIs("paused");
    expect(textOf(game, "message")).to.equal("Paused Press P to resume");
    game.keys = { hold: "P" };
    await null;
    expect(textOf(game, "message")).to.equal("Paused");
  });
});

describe("the end card", () => {
  it("leads with the score, and says when it is a new best, which never trails", () => {
    const game = play('storage-key="end" seed="1"');
    while (game.state.status !== "gameOver") {
      game.input("hardDrop");
      expect(figure(game, "best")).to.equal(figure(game, "score"));
    }
    expect(textOf(game, "message")).to.match(
      RegExp(`^Score ${game.state.score} Game over New best`),
    );
    game.reset();
    expect(textOf(finish(game), "message")).not.to.include("New best");
  });

  it("leads with a race's time, and a win never reads Game over", () => {
    const game = play(`${ONE_ROW} goal="lines:1"`);
    game.resume();
    clock.tick(6150);
    game.input("hardDrop");
    expect(textOf(game, "message")).to.match(/^0:06\.15 You won/);
    expect(textOf(game, "frame")).not.to.include("Game over");
  });

  it("is followed by a best that says when it is for the player's own speed", async () => {
    const game = play('storage-key="pace"');
    expect(textOf(game, "best")).to.equal("Best –");
    game.settings = { gravity: 2000 };
    await null;
    expect(textOf(game, "best")).to.equal("Best at your speed –");
  });
});

describe("Last Game", () => {
  for (const attributes of ['style="width: 240px"', SMALLEST, ""]) {
    it(`is in reach in play, never over the piece, and moves nothing (${attributes})`, () => {
      const game = play(`queue="IOO" gravity="off" ${attributes}`);
      const before = JSON.stringify([game, part(game, "board")].map(boxOf));
      setAside(game);
      expect(JSON.stringify([game, part(game, "board")].map(boxOf))).to.equal(before);
      const sweep = [...Array(5).fill("left"), ...Array(9).fill("right")];
      for (const action of [...sweep, "rotateCw", ...sweep, ...Array(9).fill("left"), "down"]) {
        game.input(action);
        const offer = boxOf(button(game, "Last Game"));
        expect(Math.min(offer.width, offer.height)).to.be.at.least(24);
        for (const cell of cellsIn(game, "piece")) expect(gap(offer, boxOf(cell))).to.be.above(0);
      }
    });
  }
});

describe("a board that shows something else", () => {
  it("never shows a best score as the best time of a race", () => {
    const game = play('storage-key="mixed"');
    game.input("hardDrop");
    const best = figure(game, "best");
    const race = { version: 1, setup: { goal: "lines:40" }, until: 5000 };
    game.watch(race);
    expect(figure(game, "best")).to.equal("–");
    game.watch(null);
    expect(figure(game, "best")).to.equal(best).and.match(/^\d+$/);
    game.load(race);
    expect(figure(game, "best")).to.equal("–");
  });

  it("keeps its tag clear of the invitation over a high stack", () => {
    const game = play();
    const setup = { board: "XXXXX..... ".repeat(15), queue: "T", gravity: "off" };
    game.watch({ version: 1, setup, inputs: Array(3).fill([0, "left"]), until: 5000 });
    expect(gap(boxOf(part(game, "tag")), boxOf(part(game, "hint")))).to.be.above(0);
  });

  it("says that it is the past, and that the buttons lead back", () => {
    const game = play();
    game.preview(game.actor.getSnapshot());
    expect([textOf(game, "tag"), textOf(game, "message")]).to.eql(["The past", ""]);
    expect([button(game, "Left").title, button(game, "Reset").title]).to.eql(["Back to Game", ""]);
    expect(namesOf(game)).to.include("Back to Game");
    expect(button(game, "Resume").getAttribute("aria-disabled")).to.equal("true");
    game.preview(null);
    expect([textOf(game, "tag"), button(game, "Left").title]).to.eql(["", ""]);
  });

  it("invites a visitor to play while a replay covers a game that nobody has begun", () => {
    const game = play();
    game.watch({ version: 1, setup: {}, until: 5000 });
    expect([textOf(game, "tag"), textOf(game, "hint")]).to.eql(["Replay", "Click or tap to play"]);
  });
});

describe("a game that can't be saved", () => {
  const { setItem } = Storage.prototype;
  afterEach(() => (Storage.prototype.setItem = setItem));

  it("says so in a word in play and in full at rest, and the board stays where it is", () => {
    const game = play('storage-key="full"');
    const before = JSON.stringify([game, part(game, "board")].map(boxOf));
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    game.input("hardDrop");
    clock.tick(2000);
    expect(textOf(game, "tag")).to.equal("Not saved");
    game.pause();
    expect(isShown(part(game, "tag"))).to.be.false;
    expect(boxOf(part(game, "warning")).width).to.be.above(100);
    expect(textOf(game, "warning")).to.include("isn't being saved");
    expect(JSON.stringify([game, part(game, "board")].map(boxOf))).to.equal(before);
  });
});
