import { expect } from "chai";
import { actionsOf, button, instructionsOf, play, press, textOf } from "./support.ts";

describe("keys that are rebound", () => {
  it("replace that command's keys, leave the others, and keep the game", async () => {
    const game = play();
    await press("Space");
    game.keys = { left: "j", rotateCw: ["Enter", "KeyK"] };
    await press("ArrowLeft", "a", "x", "j", "Enter", "k", "z");
    expect(actionsOf(game)).to.deep.equal([
      "hardDrop",
      "+left",
      "-left",
      "rotateCw",
      "rotateCw",
      "rotateCcw",
    ]);
  });

  it("may be named as the help names them, or with stray spaces", async () => {
    const game = Object.assign(play(), {
      keys: { hardDrop: "left", hold: "j ", rotateCw: "Esc", rotateCcw: ["ß", "F2"] },
    });
    await press("ArrowLeft", "j", "Escape", "F2");
    expect(actionsOf(game)).to.deep.equal(["hardDrop", "hold", "rotateCw", "rotateCcw"]);
  });

  it("lose their old meaning", async () => {
    const game = Object.assign(play(), { keys: { hardDrop: "ArrowUp", hold: " " } });
    await press("ArrowUp", "Space", "x");
    expect(actionsOf(game)).to.deep.equal(["hardDrop", "hold", "rotateCw"]);
  });

  it("can be none, and null brings back the defaults", async () => {
    const game = Object.assign(play(), { keys: { hold: [] } });
    await press("c", "Shift");
    expect(actionsOf(game)).to.be.empty;
    game.keys = null;
    await press("c");
    expect(actionsOf(game)).to.deep.equal(["hold"]);
  });

  it("show on the buttons, in the instructions and over a paused game", async () => {
    const game = play();
    expect(instructionsOf(game)).to.include("Left: ←, A.");
    game.keys = { left: "j", pause: "q" };
    await press("q");
    expect(instructionsOf(game)).to.include("Left: J.").and.include("Pause: Q.");
    expect(getComputedStyle(button(game, "Left"), "::before").content).to.match(
      /"J"|attr\(data-key\)/,
    );
    expect(button(game, "Left").dataset.key).to.equal("J");
    expect(textOf(game, "message")).to.match(/\bQ\b/);
  });
});
