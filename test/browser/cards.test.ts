import { expect } from "chai";
import { chartSetup, machine } from "falling-blocks/machine";
import { boxOf, gap, isWithin, namesOf, spilledTexts } from "./geometry.ts";
import { gameThatIs, ONE_ROW, STATUSES } from "./samples.ts";
import {
  button,
  cellsIn,
  click,
  clock,
  figure,
  frames,
  isShown,
  part,
  play,
  press,
  spoken,
  textOf,
} from "./support.ts";

const SMALLEST = 'show="board" rows="6" style="width: 240px"';

const cardOf = (game) => part(game, "message") ?? part(game, "hint");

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
  it("invite a visitor from a corner, where the stack or the shape is high", async () => {
    const rows = "XXXX...... ".repeat(4);
    for (const high of [`board="${rows}"`, `goal="shape" target="${rows}" show="board"`]) {
      const game = play(`rows="6" queue="I" pieces="4" gravity="off" ${high} style="width: 360px"`);
      game.blur();
      await frames();
      const hint = boxOf(cardOf(game));
      const well = boxOf(part(game, "well"));
      expect(textOf(game, "hint")).to.equal("Click or tap to play");
      expect(hint.bottom).to.be.at.most(well.top + 0.2 * well.width);
      expect(hint.left).to.be.at.least(well.left + 0.7 * well.width);
    }
  });

  it("bring the last game back at a double click, and don't swap it away again", async () => {
    const game = setAside(play('queue="OOO" gravity="off"'));
    for (const action of ["hardDrop", "hardDrop", "hardDrop", "hardDrop", "pause"])
      game.input(action);
    for (const detail of [1, 2])
      button(game, "Last Game").dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    expect(game.state.occupancy).to.equal(12);
  });

  for (const look of ["", 'rules="teaching" style="width: 360px"', 'rows="8"', SMALLEST]) {
    it(`stay in one place, wherever the piece is (${look})`, () => {
      const game = setAside(play(`queue="OOO" gravity="off" ${look}`));
      const places = new Set();
      for (const action of [...Array(4).fill("left"), "down", "down", ...Array(8).fill("right")]) {
        game.input(action);
        const offer = boxOf(button(game, "Last Game"));
        game.pause();
        places.add(JSON.stringify([offer, boxOf(cardOf(game))]));
        game.resume();
      }
      expect(places.size).to.equal(1);
    });
  }

  it("keep the invitation still under a new piece, as that falls unattended", () => {
    const game = play('rules="teaching" queue="T"');
    game.blur();
    const hint = boxOf(part(game, "hint"));
    for (const cell of cellsIn(game, "piece")) expect(gap(boxOf(cell), hint)).to.be.above(0);
    for (let row = 0; row < 17; row++, clock.tick(500))
      expect(boxOf(part(game, "hint")).toJSON()).to.eql(hint.toJSON());
  });

  for (const rules of ["modern", "teaching"]) {
    it(`say how to place a piece that has landed with gravity off (${rules})`, () => {
      const game = play(`rules="${rules}" queue="OO" gravity="off"`);
      for (let row = 0; row < 18; row++) {
        expect(textOf(game, "hint")).to.equal("");
        game.input("down");
      }
      expect(textOf(game, "hint")).to.equal("Press Space to place it");
      expect(spoken(game)).to.match(/Press Space to place it\.$/);
      game.input("hardDrop");
      expect(textOf(game, "hint")).to.equal("");
    });
  }

  it("leave a hint uncovered in a paused game with no clock, and still offer Resume", () => {
    const game = play(`${ONE_ROW} rows="6" pieces="2" goal="clear" gravity="off"`);
    for (const action of ["left", "pause"]) game.input(action);
    expect(textOf(game, "headline")).to.equal("Paused");
    game.outline = [[19, 3]];
    expect([part(game, "message"), isShown(button(game, "Resume"))]).to.eql([null, true]);
  });

  it("name the keys through the first piece, where there is no pad", async () => {
    const game = play('show="board" hold="off"');
    game.keys = { left: "J" };
    await press("j");
    expect(textOf(game, "hint")).to.equal("JLeft→Right↑RotateSpaceHard Drop");
    await press("Space");
    expect([textOf(game, "hint"), textOf(play(), "hint")]).to.eql(["", ""]);
  });

  it("leave a puzzle uncovered while its reader is elsewhere, and never call it Hidden", async () => {
    const game = play(`${ONE_ROW} pieces="1" goal="clear" gravity="off"`);
    game.input("hide");
    expect(textOf(game, "status")).to.equal("Ready");
    for (const action of ["show", "left", "hide"]) game.input(action);
    expect(textOf(game, "status")).to.equal("Paused");
    game.input("show");
    game.blur();
    await frames();
    expect([textOf(game, "status"), textOf(game, "board")]).to.eql([
      "Paused",
      "Click or tap to play",
    ]);
  });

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
    expect(namesOf(game)).to.eql(["Play Again", "Watch", "Last Game", "Games"]);
    await use("Watch");
    expect(textOf(game, "tag")).to.equal("Replay");
    await click(button(game, "Back to Game"));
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
    expect([textOf(game, "status"), textOf(game, "message")]).to.eql(["Playing", ""]);
  });

  it("advise a key only if the command has one", async () => {
    const game = gameThatIs("paused");
    expect(textOf(game, "message")).to.equal("Paused Press P to resume");
    game.keys = { hold: "P" };
    await null;
    expect(textOf(game, "message")).to.equal("Paused");
  });
});

describe("the status", () => {
  it("is Playing all through modern play, and the state's name under the teaching rules", () => {
    for (const status of ["falling", "locking", "clearing"])
      expect(textOf(gameThatIs(status), "status")).to.equal("Playing");
    expect(textOf(play('rules="teaching"'), "status")).to.equal("Falling");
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

  it("counts the pieces and the clears by kind, also after an undo and in a loaded game", () => {
    const board = `${"XXXX..XXXX ".repeat(3)} XXXX.XXXXX`;
    const game = play(`board="${board}" queue="OOO" pieces="3" clear-delay="0" allow-undo`);
    const expected = /^Pieces 3 one-row clear 1 two-row clear 1$/i;
    expect(textOf(finish(game), "counts")).to.match(expected);
    for (let undone = 0; undone < 3; undone++) game.undo();
    game.resume();
    expect(textOf(finish(game), "counts")).to.match(expected);
    const other = play();
    other.load(game.recording);
    expect(textOf(other, "counts")).to.match(expected);
    expect(other.shadowRoot.getAnimations()).to.be.empty;
  });

  it("counts the clears that were made before a saved game was opened again", () => {
    const attributes = `${ONE_ROW} seed="1" clear-delay="0" storage-key="counts"`;
    const first = play(attributes);
    for (let piece = 0; piece < 4; piece++) first.input("hardDrop");
    first.remove();
    const game = play(attributes);
    expect(game.state).to.include({ status: "paused", lines: 1 });
    game.resume();
    expect(textOf(finish(game), "counts")).to.match(/^Pieces 12 one-row clear 1$/i);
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
  it("keeps the focus that Tab gave it, as the pause takes it onto the card", async () => {
    const game = setAside(play('queue="OOO"'));
    await press("a", "Tab");
    expect([game.state.status, game.shadowRoot.activeElement.ariaLabel]).to.eql([
      "paused",
      "Last Game",
    ]);
  });

  for (const attributes of ['style="width: 240px"', SMALLEST, ""]) {
    it(`is in reach in play, clear of a new piece, and moves nothing (${attributes})`, () => {
      const game = play(`queue="IOO" gravity="off" ${attributes}`);
      const before = JSON.stringify([game, part(game, "board")].map(boxOf));
      setAside(game);
      expect(JSON.stringify([game, part(game, "board")].map(boxOf))).to.equal(before);
      const offer = boxOf(button(game, "Last Game"));
      expect(Math.min(offer.width, offer.height)).to.be.at.least(24);
      for (const cell of cellsIn(game, "piece")) expect(gap(offer, boxOf(cell))).to.be.above(0);
    });
  }
});

describe("the Games button", () => {
  it("fits on the smallest board's cards", () => {
    const game = play(`${SMALLEST} queue="OOO" gravity="off"`);
    const fits = () => isWithin(boxOf(button(game, "Games")), boxOf(part(game, "board")));
    setAside(game).pause();
    expect(fits()).to.be.true;
    game.resume();
    finish(game);
    expect(fits()).to.be.true;
  });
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

  const REPLAY = { version: 1, setup: {}, inputs: [[500, "hardDrop"]], until: 5000 };
  const count = (game, word) => textOf(game, "frame").split(word).length - 1;

  for (const show of ["", "board", "status bar"]) {
    it(`says so once, and has one button, which leads back (show="${show}")`, async () => {
      const game = play(`show="${show}"`);
      const before = JSON.stringify([game, part(game, "board")].map(boxOf));
      game.blur();
      game.watch(REPLAY, { label: "Self-play" });
      await frames();
      expect([count(game, "Self-play"), count(game, "Replay"), cardOf(game)]).to.eql([1, 0, null]);
      expect(namesOf(game)).to.eql(["Play"]);
      await click(button(game, "Play"));
      game.input("left");
      game.preview(game.actor.getSnapshot());
      expect([count(game, "The past"), ...namesOf(game)]).to.eql([1, "Back to Game"]);
      expect(JSON.stringify([game, part(game, "board")].map(boxOf))).to.equal(before);
      await click(button(game, "Back to Game"));
      expect(count(game, "The past")).to.equal(0);
    });

    it(`has a replay's controls and its end card in 240 px (show="${show}")`, async () => {
      const game = play(`show="${show}" style="width: 240px"`);
      game.watch(REPLAY, { controls: true, speed: 3 });
      const [slider, speed] = ["position", "speed"].map((name) => part(game, name));
      expect(namesOf(game)).to.eql(["Previous Piece", "Pause", "Next Piece", "Back to Game"]);
      expect([slider.value, speed.value, count(game, "Replay")]).to.eql(["0", "3", 1]);
      clock.tick(5000);
      expect([slider.value, slider.max]).to.eql(["1", "1"]);
      expect(textOf(game, "message")).to.match(/^Score \d+ End of replay/);
      for (const control of [slider, speed, button(game, "Watch Again")]) {
        expect(isWithin(boxOf(control), boxOf(part(game, "frame")))).to.be.true;
        expect(gap(boxOf(control), boxOf(part(game, "board")))).to.be.above(0);
      }
      expect(spilledTexts(game)).to.be.empty;
    });
  }
});

describe("a machine of one's own", () => {
  function gameWith(state) {
    const game = play();
    game.machine = chartSetup.createMachine({
      ...machine.config,
      initial: "next",
      states: { ...machine.config.states, next: state },
    });
    game.reset();
    return game;
  }

  it("shows its state by name, even one that is the name of a text", () => {
    const game = gameWith({});
    expect([textOf(game, "status"), game.matches(":state(next)")]).to.eql(["next", true]);
  });

  it("shows what it threw", () => {
    const game = gameWith({
      entry() {
        throw new Error("Not yet");
      },
    });
    expect(textOf(game, "error")).to.include("Not yet");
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
