import { sendMouse } from "@web/test-runner-commands";
import { expect } from "chai";
import { namesOf } from "./geometry.ts";
import { gameThatIs, STATUSES } from "./samples.ts";
import {
  actionsOf,
  button,
  centreOf,
  click,
  clock,
  listen,
  part,
  play,
  press,
  spoken,
  stage,
  whenDrawn,
} from "./support.ts";

const MOVES = ["Left", "Right", "Down", "Hard Drop"];
const TURNS = ["Rotate", "Rotate Back"];
const PUZZLE = 'goal="clear" board="X........." gravity="off"';

async function mouseDown(element) {
  await whenDrawn(element);
  await sendMouse({ type: "move", position: centreOf(element) });
  await sendMouse({ type: "down" });
}

describe("buttons", () => {
  const OTHERS = {
    "": [...TURNS, "Hold", "Pause"],
    'hold="off"': [...TURNS, "Pause"],
    [`${PUZZLE} queue="O" pieces="1" rules="teaching"`]: ["Rotate", "Pause", "Resume"],
    [`${PUZZLE} queue="O" pieces="1"`]: [],
    [`${PUZZLE} queue="T" pieces="1"`]: TURNS,
    [`${PUZZLE} queue="O" held="T" pieces="1"`]: [...TURNS, "Hold"],
    [`${PUZZLE} queue="OO" pieces="2" show="time bar pad"`]: ["Hold", "Pause"],
    'goal="clear" queue="O" pieces="1"': ["Pause"],
  };
  for (const [attributes, others] of Object.entries(OTHERS)) {
    it(`are only those that the game can use (${attributes})`, () => {
      expect(namesOf(play(attributes))).to.have.members([...MOVES, "Reset", ...others]);
    });
  }

  it("have Pause and Resume in one place, which keeps its focus", async () => {
    const game = play();
    const toggle = button(game, "Pause");
    toggle.focus();
    await press("Enter");
    expect([toggle.ariaLabel, game.state.status]).to.eql(["Resume", "paused"]);
    await press("Enter");
    expect([toggle.ariaLabel, game.state.status]).to.eql(["Pause", "falling"]);
  });

  it("each act once for a click, in a game that had no focus too", async () => {
    const game = play();
    for (const name of ["Left", "Right", "Down", "Rotate", "Rotate Back", "Hold", "Hard Drop"]) {
      game.blur();
      await click(button(game, name));
    }
    const moves = actionsOf(game).filter((action) => !/^-|pause|resume/.test(action));
    expect(moves.join(" ").replaceAll("+", "")).to.equal(
      "left right down rotateCw rotateCcw hold hardDrop",
    );
  });

  it("act for a bare click(), which is spoken and takes no focus", () => {
    const game = stage('<falling-blocks queue="T"></falling-blocks>').firstChild;
    button(game, "Left").click();
    expect([actionsOf(game), document.activeElement]).to.deep.equal([["left"], document.body]);
    expect(spoken(game)).to.equal("Columns 3 to 5, lands at height 0.");
  });

  it("keep focus for a screen reader's press, so that Space presses the same one", async () => {
    const game = play('queue="T"');
    const left = button(game, "Left");
    left.focus();
    spoken(game);
    // What Chromium sends for a button's accessible action.
    const mouse = { bubbles: true, composed: true, pointerId: 1, pointerType: "mouse" };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
      left.dispatchEvent(new PointerEvent(type, { ...mouse, detail: Number(type === "click") }));
    expect(spoken(game)).to.equal("Columns 3 to 5, lands at height 0.");
    await press("Space");
    expect(game.state).to.nested.include({ "active.column": 1, occupancy: 0 });
    expect(game.shadowRoot.activeElement).to.equal(left);
  });

  it("hand the keys to the board when the one that was pressed goes away", async () => {
    const game = play();
    await press("Space", "Space", "Space");
    game.reset();
    button(game, "Last Game").focus();
    await press("Enter", "p");
    expect(game.state).to.include({ status: "falling", occupancy: 12 });
  });

  it("ignore the other mouse buttons", async () => {
    const game = play();
    game.addEventListener("contextmenu", (event) => event.preventDefault());
    await sendMouse({
      type: "click",
      position: centreOf(button(game, "Hard Drop")),
      button: "right",
    });
    expect(actionsOf(game)).to.be.empty;
  });

  for (const status of Object.keys(STATUSES)) {
    it(`Reset works while ${status}`, async () => {
      const game = gameThatIs(status);
      expect(game.state.status).to.equal(status);
      const starts = listen(game, "game-start");
      await click(button(game, "Reset"));
      expect([starts.length, game.state.status]).to.deep.equal([1, "falling"]);
    });
  }

  it("leave the keys playing: Reset and then Space is one reset and one hard drop", async () => {
    const game = play();
    const starts = listen(game, "game-start");
    button(game, "Reset").focus();
    await click(button(game, "Reset"));
    await press("Space");
    expect([starts.length, actionsOf(game)]).to.deep.equal([1, ["hardDrop"]]);
  });

  it("repeat while held, under modern rules only", async () => {
    for (const [rules, column] of [
      ["modern", 6],
      ["teaching", 4],
    ]) {
      const game = play(`rules="${rules}" queue="T"`);
      await mouseDown(button(game, "Right"));
      clock.tick(200);
      await sendMouse({ type: "up" });
      clock.tick(200);
      expect(game.state.active.column, rules).to.equal(column);
      game.remove();
    }
  });

  it("stop repeating when the pointer slides off", async () => {
    const game = play('queue="T"');
    await mouseDown(button(game, "Right"));
    await sendMouse({ type: "move", position: centreOf(part(game, "board")) });
    clock.tick(500);
    expect(game.state.active.column).to.equal(4);
  });

  it("make no move for a click on the board", async () => {
    const game = play();
    await click(part(game, "board"));
    await click(part(game, "board"));
    expect(actionsOf(game)).to.be.empty;
  });
});
