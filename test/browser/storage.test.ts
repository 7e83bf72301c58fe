import { expect } from "chai";
import { NEARLY_OVER } from "./samples.ts";
import {
  button,
  click,
  clock,
  expectAgreement,
  figure,
  listen,
  play,
  press,
  stage,
  textOf,
} from "./support.ts";

const SAVED = 'storage-key="mine"';
const stored = () => ({ ...localStorage });

/** A visit to the page: the game does these actions, and leaves. Returns it as it was then. */
function visit(attributes, ...actions) {
  const game = play(attributes);
  for (const action of actions) {
    if (typeof action === "function") action(game);
    else if (typeof action === "number") clock.tick(action);
    else game.input(action);
  }
  const [state, best] = [game.state, figure(game, "best")];
  game.remove();
  return { ...state, best };
}

describe("a saved game", () => {
  it("doesn't exist without storage-key", () => {
    visit("", "hardDrop", 5000, "pause");
    expect(stored()).to.be.empty;
  });

  it("reopens paused, with the seed that it drew, and plays on", async () => {
    const { board, active, next, held, score, seed } = visit(SAVED, "hold", "hardDrop", "left");
    const starts = listen(stage().parentNode, "game-start");
    const game = play(SAVED);
    expect(game.state).to.deep.include({
      status: "paused",
      board,
      active,
      next,
      held,
      score,
      seed,
    });
    expect(starts[0].reason).to.equal("restore");
    await press("p", "Space");
    expectAgreement(game);
    game.remove();
    expect(visit(SAVED).occupancy).to.equal(8);
  });

  it("is for one key and one setup, and waits for them", () => {
    visit(`${SAVED} level="2" queue="IO"`, "hardDrop");
    const setups = ["", 'level="3" queue="IO"', 'level="2" queue="IO" seed="1"'];
    for (const other of [
      ...setups.map((setup) => `${SAVED} ${setup}`),
      'storage-key="yours" level="2" queue="IO"',
    ]) {
      expect(visit(other), other).to.include({ status: "falling", occupancy: 0, best: "–" });
    }
    expect(
      visit(`queue="i o" level="02" rules="modern" previews="1" das="50" ${SAVED}`),
    ).to.include({ status: "paused", occupancy: 4 });
  });

  it("is found when the key is set late", () => {
    visit(SAVED, "hardDrop");
    expect(visit("", (game) => (game.storageKey = "mine"))).to.include({
      status: "paused",
      occupancy: 4,
    });
  });

  it("ends with a reset or with the game", () => {
    visit(SAVED, "hardDrop", "pause", (game) => game.reset());
    expect(visit(SAVED).occupancy).to.equal(0);
    visit(`${SAVED} ${NEARLY_OVER}`, "pause", "resume", "hardDrop");
    expect(visit(`${SAVED} ${NEARLY_OVER}`)).to.include({ status: "falling", best: "2" });
  });

  it("follows an undo, and a load from its first move on", () => {
    visit(`${SAVED} allow-undo`, "hardDrop", "hardDrop", 2500, (game) => game.undo(), "left");
    expect(visit(SAVED).occupancy).to.equal(4);
    const load = (game) => game.load({ version: 1, setup: { rules: "teaching" } });
    visit(SAVED, load);
    expect(visit(SAVED)).to.include({ rules: "modern", occupancy: 4 });
    visit(SAVED, load, "resume", "left");
    expect(visit(SAVED).rules).to.equal("teaching");
  });

  it("is written every few seconds in play, not at every key", () => {
    const { setItem } = Storage.prototype;
    let writes = 0;
    Storage.prototype.setItem = function (...item) {
      writes++;
      setItem.apply(this, item);
    };
    visit(SAVED, ...Array(50).fill(["left", 50, "right", 50]).flat());
    Storage.prototype.setItem = setItem;
    expect(writes).to.be.within(2, 6);
  });
});

describe("Last Game", () => {
  const slips = {
    "a click on Reset": (game) => click(button(game, "Reset")),
    "a press of R": () => press("r"),
  };
  for (const [slip, make] of Object.entries(slips)) {
    it(`brings a reopened game back after ${slip}, even after a reload`, async () => {
      const { board, score } = visit(SAVED, "hardDrop", "hardDrop", "hardDrop");
      const reopened = play(SAVED);
      await make(reopened);
      expect(reopened.state.occupancy).to.equal(0);
      reopened.remove();
      const game = play(SAVED);
      await click(button(game, "Last Game"));
      expect(game.state).to.deep.include({ status: "paused", board, score });
    });
  }
});

describe("the best result", () => {
  const reset = (game) => game.reset();

  it("is the highest score, of a game that was given up too", () => {
    const tPiece = `${SAVED} queue="TT"`;
    expect(visit(tPiece, "hardDrop", reset).best).to.equal("36");
    expect(visit(tPiece, reset, "down", "pause").best).to.equal("36");
    expect(
      visit(tPiece, reset, "hardDrop", "down", (game) => game.load({ version: 1 })).best,
    ).to.equal("37");
  });

  it("is the least time under a lines goal, of games that were won", () => {
    const race = `${SAVED} goal="lines:1" queue="I" board="XXX....XXX"`;
    expect(visit(race, "left", "hardDrop", reset).best).to.equal("–");
    // The wait before the first move doesn't count.
    const bestAfter = (ms) => visit(race, reset, 9000, "resume", ms, "hardDrop").best;
    expect([2500, 4000, 1200].map(bestAfter)).to.deep.equal(["0:02.50", "0:02.50", "0:01.20"]);
  });

  it("isn't set by a game with undo, or a loaded one, even when it is reopened without them", () => {
    const load = (game) => game.load({ version: 1, inputs: [[0, "hardDrop"]] });
    for (const first of [
      [`${SAVED} allow-undo`, reset, "hardDrop"],
      [SAVED, load, "resume", "left"],
    ]) {
      visit(...first);
      expect(visit(SAVED, "resume", "hardDrop", "pause")).to.include({ occupancy: 8, best: "–" });
    }
    visit(SAVED, reset);
    expect(visit(SAVED, "resume", "down", "pause").best).to.equal("1");
  });
});

describe("storage that fails", () => {
  /** Plays for a while, and returns the errors' messages. */
  function playOn() {
    const container = stage();
    const errors = listen(container, "game-error");
    container.innerHTML = `<falling-blocks ${SAVED} autofocus></falling-blocks>`;
    const game = container.firstChild;
    game.reset();
    for (let count = 0; count < 3; count++) {
      game.input("hardDrop");
      clock.tick(2500);
    }
    expect(game.state).to.include({ status: "falling", occupancy: 12 });
    game.remove();
    return errors.map(({ message }) => message);
  }

  it("by being full is told to the page and the player, and saves again once there is room", () => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(index, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
    expect(playOn().join()).to.match(/quota/i);
    const game = play(SAVED);
    game.input("hardDrop");
    clock.tick(2500);
    expect(textOf(game, "tag")).to.equal("Not saved");
    game.pause();
    expect(textOf(game, "warning")).to.equal(game.strings.notSaved);
    localStorage.clear();
    game.remove();
    expect(visit(SAVED).occupancy).to.equal(4);
  });
});
