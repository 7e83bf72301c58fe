import { expect } from "chai";
import { NEARLY_OVER, ONE_ROW } from "./samples.ts";
import { clock, instructionsOf, keyDown, part, play, press, spoken, stage } from "./support.ts";

async function heard(game, ...keys) {
  await press(...keys);
  return spoken(game);
}

/** Counts the changes to the live region that `during` makes. */
async function changesDuring(game, during) {
  let changes = 0;
  const observer = new MutationObserver(() => changes++);
  observer.observe(game.shadowRoot.querySelector("[aria-live]"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
  await during();
  await null;
  observer.disconnect();
  return changes;
}

describe("the play area", () => {
  it("takes focus, and has a name and instructions", () => {
    const game = play();
    const board = part(game, "board");
    expect([game.shadowRoot.activeElement, board.role, board.ariaLabel]).to.deep.equal([
      board,
      "application",
      "Falling blocks",
    ]);
    expect(instructionsOf(game)).to.include("Hard Drop: Space").and.include("Read heights: B");
  });
});

describe("announcements", () => {
  it("give each new piece, and its columns and landing height after a move", async () => {
    const game = play('queue="TIO" board="XXX......."');
    expect(spoken(game)).to.equal("T, facing up. Columns 4 to 6, lands at height 0.");
    expect(await heard(game, "a")).to.equal("Columns 3 to 5, lands at height 1.");
    expect(await heard(game, "Space")).to.equal("I, facing up. Columns 4 to 7, lands at height 3.");
    expect(await heard(game, "x")).to.equal("I, facing right. Column 6, lands at height 0.");
    expect(await heard(game, "c")).to.match(/^O, /);
  });

  it("count columns from 0 under teaching rules, as that board does", () => {
    expect(spoken(play('rules="teaching" queue="T"'))).to.include("Columns 3 to 5");
  });

  it("say each time that a move is blocked", async () => {
    const game = play('queue="OO"');
    expect(await heard(game, "x")).to.equal("Blocked.");
    expect(await heard(game, ..."aaaaa")).to.equal("Blocked.");
    expect(await changesDuring(game, () => press("a"))).to.equal(1);
    expect(await heard(game, "c", "c")).to.equal("Blocked.");
  });

  it("follow a held key to the wall", async () => {
    const game = play('queue="T"');
    await keyDown("ArrowRight");
    clock.tick(500);
    expect(spoken(game)).to.include("Columns 8 to 10");
  });

  it("tell of a clear and a level, and still do when the next piece comes", async () => {
    const game = play(`queue="OT" board="${"XXXXXXXXXX ".repeat(10)}"`);
    expect(await heard(game, "Space")).to.equal("Lines cleared: 10. Level 2.");
    clock.tick(200);
    expect(spoken(game)).to.match(/^T, facing up/);
    game.remove();
    expect(await heard(play(`${ONE_ROW} clear-delay="0"`), "Space")).to.match(
      /^Lines cleared: 1\. T, facing up/,
    );
  });

  it("tell of a pause, the game's end and a new game", async () => {
    const game = play(NEARLY_OVER);
    expect(await heard(game, "p")).to.equal("Paused.");
    expect(await heard(game, "p")).to.match(/^O, /);
    expect(await heard(game, "Space")).to.match(/^Game over\..* Score 2\./);
    expect(await heard(game, "r")).to.match(/^O, /);
  });

  it("never tell of gravity, but do of the piece that follows its lock", async () => {
    const game = play('queue="TI"');
    expect(await changesDuring(game, () => clock.tick(18_499))).to.equal(0);
    clock.tick(1);
    expect(spoken(game)).to.match(/^I, /);
  });

  it("never come from a game without focus, which tells where it stands when it gains it", async () => {
    const game = stage(`<falling-blocks ${ONE_ROW}></falling-blocks>`).firstChild;
    const changes = await changesDuring(game, () => {
      for (const action of ["left", "right", "hardDrop", "pause", "resume"]) game.input(action);
      clock.tick(60_000);
    });
    expect(changes).to.equal(0);
    game.focus();
    expect(spoken(game)).to.match(/^T, /);
  });
});

describe("readouts", () => {
  for (const keys of [[], ["p"]]) {
    it(`give the piece, next, hold, score and heights ${keys.length ? "while paused" : "in play"}`, async () => {
      const game = play('queue="TIOSZ" held="L" previews="2" board="X......... XX...X...X"');
      await press("s", ...keys);
      const before = game.state;
      expect(await heard(game, "i")).to.equal("T, facing up. Columns 4 to 6, lands at height 1.");
      expect(await heard(game, "n")).to.equal("Next: I, O.");
      expect(await heard(game, "h")).to.equal("Hold: L.");
      expect(await heard(game, "t")).to.equal("Score 1. Lines 0. Level 1.");
      expect(await heard(game, "b")).to.equal("Heights: 2, 1, 0, 0, 0, 1, 0, 0, 0, 1.");
      expect(game.state).to.deep.equal(before);
    });
  }
});
