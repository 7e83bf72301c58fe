import { expect } from "chai";
import { NEARLY_OVER, ONE_ROW, T_SLOT, T_SPIN } from "./samples.ts";
import {
  button,
  clock,
  instructionsOf,
  keyDown,
  liveText,
  part,
  play,
  press,
  spoken,
  stage,
  timers,
} from "./support.ts";

async function heard(game, ...keys) {
  await press(...keys);
  return spoken(game);
}

/** Counts the changes to the live region that `during` makes. */
async function changesDuring(game, during) {
  let changes = 0;
  spoken(game);
  const observer = new MutationObserver((records) => (changes += records.length));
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
    expect(instructionsOf(game)).to.include("Tab leaves").and.not.include("Leave: Esc");
  });

  it("is inside a named application, or Orca would keep the keys and say nothing", () => {
    const { role, ariaLabel } = part(play(), "board").parentElement;
    expect([role, ariaLabel]).to.eql(["application", "Falling blocks"]);
  });
});

describe("announcements", () => {
  it("give each new piece, and its columns and landing height after a move", async () => {
    const game = play('queue="TIO" board="XXX......."');
    expect(spoken(game)).to.equal("T, facing up. Columns 4 to 6, lands at height 0.");
    expect(await heard(game, "a")).to.equal("Columns 3 to 5, lands at height 1.");
    expect(await heard(game, "Space")).to.equal("I, flat. Columns 4 to 7, lands at height 3.");
    expect(await heard(game, "x")).to.equal("I, upright. Column 6, lands at height 0.");
    expect(await heard(game, "c")).to.match(/^O, /);
  });

  it("count columns from 0 under teaching rules, as that board does", () => {
    expect(spoken(play('rules="teaching" queue="T"'))).to.include("Columns 3 to 5");
  });

  it("say each time that a move is blocked", async () => {
    const game = play('queue="OO"');
    spoken(game);
    expect(await heard(game, "x"), "a turned O").to.equal("Columns 5 to 6, lands at height 0.");
    await heard(game, ..."aaaa");
    expect(await heard(game, "a")).to.equal("Blocked.");
    expect(await changesDuring(game, () => heard(game, "a"))).to.equal(1);
    await heard(game, "c");
    expect(await heard(game, "c")).to.equal("Blocked.");
  });

  it("follow a held key to the wall, and say only where it ends", async () => {
    const game = play('queue="T"');
    const changes = await changesDuring(game, async () => {
      await keyDown("ArrowRight");
      clock.tick(500);
    });
    expect([changes, liveText(game)]).to.deep.equal([1, "Columns 8 to 10, lands at height 0."]);
  });

  it("make one announcement of a burst of moves, though the last was blocked", async () => {
    const game = play('queue="T"');
    const changes = await changesDuring(game, async () => {
      for (const key of "xaaaaaa") {
        await press(key);
        clock.tick(150);
      }
      clock.tick(50);
    });
    expect(changes).to.equal(1);
    expect(liveText(game)).to.equal("T, facing right. Columns 1 to 2, lands at height 0.");
  });

  for (const delay of [0, 200, 900]) {
    it(`make one of a clear, a level and the next piece (${delay} ms apart)`, async () => {
      const game = play(`queue="OT" clear-delay="${delay}" board="${"XXXXXXXXXX ".repeat(10)}"`);
      const changes = await changesDuring(game, async () => {
        await press("Space");
        clock.tick(delay + 200);
      });
      expect(changes).to.equal(1);
      expect(liveText(game)).to.match(
        /^four-row clear\. Lines cleared: 10\. Level 2\. T, facing up/,
      );
    });
  }

  it("tell of the next piece with the hard drop itself, and leave no timer", async () => {
    const game = play('queue="TO" gravity="off"');
    await press("a", "Space");
    expect([liveText(game), timers()]).to.eql([
      "O, facing up. Columns 5 to 6, lands at height 1.",
      [],
    ]);
  });

  it("name a T-spin", () => {
    const game = play(`${T_SLOT} clear-delay="0"`);
    T_SPIN.forEach((action) => game.input(action));
    expect(spoken(game)).to.match(/^T-spin double\. Lines cleared: 2\. I, flat/);
  });

  it("say Paused to a player who leaves", async () => {
    const game = play();
    await heard(game, "a");
    game.blur();
    expect(spoken(game)).to.equal("Paused.");
  });

  it("say which game has come back", async () => {
    const game = play();
    await heard(game, "Space", "Space", "Space");
    const { score } = game.state;
    game.reset();
    spoken(game);
    button(game, "Last Game").click();
    expect(spoken(game)).to.equal(
      `An earlier game is back. Score ${score}. Lines 0. Level 1. Paused.`,
    );
  });

  it("follow each step through a replay with controls, and its end", async () => {
    const game = play();
    const inputs = [500, 1000].map((time) => [time, "hardDrop"]);
    game.watch({ version: 1, setup: { queue: "OT" }, inputs }, { controls: true });
    expect(spoken(game)).to.match(/^Replay\. Left and Right step/);
    expect(await heard(game, "ArrowRight")).to.match(/^Pieces played: 1 of 2\. T, facing up/);
    expect(await heard(game, "ArrowRight")).to.equal("End of replay.");
  });

  it("leave no timer behind a game that has stopped, or has gone", async () => {
    const game = play();
    await press("a", "p");
    clock.tick(200);
    expect([liveText(game), timers()]).to.deep.equal(["Paused.", []]);
    await press("p");
    game.remove();
    expect(timers()).to.be.empty;
  });

  it("go on after a translator has replaced their text", async () => {
    const game = play('queue="T"');
    spoken(game);
    const translation = Object.assign(document.createElement("font"), { textContent: "T, oben." });
    game.shadowRoot.querySelector("[aria-live]").firstChild.replaceWith(translation);
    expect(await heard(game, "a")).to.equal("Columns 3 to 5, lands at height 0.");
  });

  it("tell that a challenge is ready, and the description gives its goal", () => {
    const game = play('queue="T" goal="lines:4"');
    expect(spoken(game)).to.match(/^Ready\. T, facing up/);
    expect(instructionsOf(game)).to.match(/^Lines to clear: 4\. /);
  });

  it("tell of a replay, but not of its moves, and of the way back", async () => {
    const game = play('queue="T"');
    await heard(game, "a");
    game.watch({ version: 1, inputs: [[500, "hardDrop"]], until: 9000 });
    expect(spoken(game)).to.equal(`${game.strings.replay}. A game key goes back to your game.`);
    expect(await changesDuring(game, () => clock.tick(3000))).to.equal(0);
    expect(await heard(game, "b"), "a readout is of what is shown").to.match(/^Heights: .*[12]/);
    expect(await heard(game, "a")).to.equal("Paused.");
  });

  it("tell of the past, which is asked for from outside the game", () => {
    const game = stage("<falling-blocks></falling-blocks>").firstChild;
    game.preview(game.actor.getSnapshot());
    expect(spoken(game)).to.include(game.strings.past);
  });

  it("tell of a new best, and not of a game that only equals it", async () => {
    const game = play(`${NEARLY_OVER} storage-key="best"`);
    expect(await heard(game, "Space")).to.match(/ New best\.$/);
    await heard(game, "r");
    expect(await heard(game, "Space")).to.match(/Level 1\.$/);
  });

  it("tell that Last Game is on offer after a Reset, once", async () => {
    const game = play();
    await heard(game, "Space", "Space", "Space");
    button(game, "Reset").click();
    expect(spoken(game)).to.match(/ The Last Game button brings back your last game\.$/);
    expect(await heard(game, "Space")).not.to.include("Last Game");
  });

  it("write numbers as the page's language does", async () => {
    const game = play(`${NEARLY_OVER} lang="de"`);
    clock.tick(800);
    expect(await heard(game, "Space")).to.include("1,25 pieces a second");
  });

  it("give the piece again after an undo", async () => {
    const game = play('queue="TI" allow-undo');
    await heard(game, "Space");
    expect(await heard(game, "u")).to.match(/^T, facing up/);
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
      await heard(game, "s", ...keys);
      const before = game.state;
      expect(await heard(game, "i")).to.equal("T, facing up. Columns 4 to 6, lands at height 1.");
      expect(await heard(game, "n")).to.equal("Next: I, O.");
      expect(await heard(game, "h")).to.equal("Hold: L.");
      expect(await heard(game, "t")).to.equal("Score 1. Lines 0. Level 1.");
      expect(await heard(game, "b")).to.equal("Heights: 2, 1, 0, 0, 0, 1, 0, 0, 0, 1.");
      expect(game.state).to.deep.equal(before);
    });
  }

  it("come at once, after any news that was waiting", async () => {
    const game = play('queue="TO"');
    spoken(game);
    await press("x", "n");
    expect(liveText(game)).to.match(/^T, facing right\..* Next: O, /);
  });

  it("go through the rows from the floor, holes and all, and start again after a lock", async () => {
    const game = play('queue="O" board="XXXXXXX... XX.XXXXXX."');
    spoken(game);
    expect(await heard(game, "e")).to.equal("Row 1, gaps: 3, 10.");
    expect(await heard(game, "e")).to.equal("Row 2, gaps: 8, 9, 10. Nothing above.");
    expect(await heard(game, "e")).to.match(/^Row 1,/);
    await heard(game, "Space");
    expect(await heard(game, "e")).to.match(/^Row 1,/);
  });

  it("give a row's blocks where those are fewer than its gaps", async () => {
    const game = play('board=".XX......."');
    spoken(game);
    expect(await heard(game, "e")).to.equal("Row 1, blocks: 2, 3. Nothing above.");
  });

  it("number the rows as the teaching board does, and give a shape's cells", async () => {
    const game = play('rules="teaching" goal="shape" board="XXXXX....." target="XXXXXXXXX."');
    spoken(game);
    expect(await heard(game, "e")).to.equal(
      "Row 19, gaps: 5, 6, 7, 8, 9. To fill: 5, 6, 7, 8. Nothing above.",
    );
  });

  it("name the rows that are nearly full", async () => {
    const game = play('board="XXXXXXXXX. XXXXXXX... XX.XXXXXX."');
    spoken(game);
    expect(await heard(game, "f")).to.equal("Row 1, gaps: 3, 10. Row 3, gaps: 10.");
    game.board = null;
    game.reset();
    spoken(game);
    expect(await heard(game, "f")).to.equal("No row is nearly full.");
  });
});
