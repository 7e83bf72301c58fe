import { expect } from "chai";
import { NEARLY_OVER } from "./samples.ts";
import {
  actionsOf,
  button,
  chord,
  devtools,
  frames,
  itInChromium,
  keyDown,
  listen,
  play,
  press,
  stage,
  until,
} from "./support.ts";

const KEYS = {
  "+left": ["ArrowLeft", "a", "A"],
  "+right": ["ArrowRight", "d"],
  "+down": ["ArrowDown", "s"],
  rotateCw: ["ArrowUp", "x"],
  rotateCcw: ["z"],
  hardDrop: ["Space"],
  hold: ["c", "Shift"],
  pause: ["p"],
};

/** Collects each key whose default action the game prevents. */
function takenKeys(game) {
  const keys = [];
  game.parentNode.addEventListener(
    "keydown",
    (event) => event.defaultPrevented && keys.push(event.key),
  );
  return keys;
}

describe("keys", () => {
  for (const [action, keys] of Object.entries(KEYS)) {
    it(`${keys.join(", ")}: ${action}`, async () => {
      const game = play();
      for (const key of keys) {
        game.reset();
        await press(key);
        expect(actionsOf(game), key).to.deep.equal(
          action[0] === "+" ? [action, action.replace("+", "-")] : [action],
        );
      }
    });
  }

  it("do nothing while paused, but for P, R and Esc", async () => {
    const game = play();
    await press("p");
    const before = game.state;
    await press(
      ...Object.values(KEYS)
        .flat()
        .filter((key) => key !== "p"),
      "u",
      "Enter",
    );
    expect(game.state).to.deep.equal(before);
    await press("p");
    expect(game.state.status).to.equal("falling");
  });

  it("R restarts a game that is paused or over, and no other", async () => {
    const game = play(NEARLY_OVER);
    const starts = listen(game, "game-start");
    await press("r");
    expect(starts).to.have.length(0);
    await press("p", "r");
    expect(starts).to.have.length(1);
    await press("Space", "r");
    expect(starts).to.have.length(2);
  });

  for (const attribute of ['goal="lines:40"', 'pieces="5"']) {
    it(`R restarts at any time with ${attribute}`, async () => {
      const game = play(attribute);
      await press("Space", "r");
      expect(game.state.occupancy).to.equal(0);
    });
  }

  it("R can't end a game that was scrolled away in play, and P pauses it", async () => {
    const game = play();
    stage('<div style="height: 3000px"></div>');
    await press("Space");
    scrollTo(0, 2000);
    await until(() => game.state.status === "hidden");
    await press("r", "p");
    scrollTo(0, 0);
    await until(() => game.state.status !== "hidden");
    expect(game.state).to.include({ status: "paused", occupancy: 4 });
  });

  it("Esc pauses and asks the host to close, and isn't recorded as close", async () => {
    const game = play();
    const requests = listen(game, "close-request");
    await press("Escape");
    expect(requests).to.have.length(1);
    expect(requests[0]).to.deep.include({
      ...game.state,
      status: "paused",
      closeReason: "user-close",
    });
    expect(actionsOf(game)).to.deep.equal(["pause"]);
    expect(game.isConnected).to.be.true;
  });

  it("ignore the system's repeat", async () => {
    const game = play();
    const taken = takenKeys(game);
    for (const key of ["Space", "Space", "ArrowLeft", "ArrowLeft", "p", "p"]) await keyDown(key);
    expect(actionsOf(game)).to.deep.equal(["hardDrop", "+left", "pause"]);
    expect(taken, "a repeat mustn't scroll the page either").to.have.length(6);
  });

  it("pass through with Ctrl, Alt or Meta, and so does Tab", async () => {
    const game = play();
    const taken = takenKeys(game);
    for (const modifier of ["Control", "Alt", "Meta"]) await chord(modifier, "x");
    await press("q", "Tab");
    expect([actionsOf(game), taken]).to.deep.equal([[], []]);
    expect(game.shadowRoot.activeElement.localName).to.equal("button");
  });

  it("let Tab leave the game", async () => {
    const game = play();
    const field = stage("<input>").firstChild;
    for (let count = 0; count < 20 && document.activeElement === game; count++) await press("Tab");
    expect(document.activeElement).to.equal(field);
    expect(actionsOf(game)).to.be.empty;
  });

  it("Space and Enter on a button that Tab reached press that button, and nothing else", async () => {
    const game = play();
    while (game.shadowRoot.activeElement !== button(game, "Right")) await press("Tab");
    await press("Space", "Enter", "x");
    expect(actionsOf(game)).to.deep.equal(["right", "right", "rotateCw"]);
    expect(game.shadowRoot.activeElement).to.equal(button(game, "Right"));
  });

  it("reach only what has focus, among two games and a text field", async () => {
    const game = '<falling-blocks style="flex: 1"></falling-blocks>';
    const [field, first, second] = stage(
      `<input><p style="display: flex">${game}${game}`,
    ).querySelectorAll("input, falling-blocks");
    second.focus();
    await press("x");
    field.focus();
    await press("a", "Space", "p", "x");
    expect([actionsOf(first), actionsOf(second), field.value]).to.deep.equal([
      [],
      ["rotateCw"],
      "a px",
    ]);
  });

  it("Down and Space scroll a long page only when the game lacks focus", async () => {
    const game = play();
    stage('<div style="height: 5000px"></div>');
    await press("ArrowDown", "Space");
    await frames();
    expect(scrollY).to.equal(0);
    game.blur();
    await press("ArrowDown");
    await until(() => scrollY > 0);
  });

  itInChromium("go by a letter's label, or by its place on a non-Latin layout", async () => {
    const game = play();
    const type = async (key, code) => {
      for (const type of ["keyDown", "keyUp"])
        await devtools("Input.dispatchKeyEvent", { type, key, code });
    };
    await type("z", "KeyY"); // German
    await type("q", "KeyA"); // French
    await type("ч", "KeyX"); // Russian
    await type("ש", "KeyA"); // Hebrew
    expect(actionsOf(game)).to.deep.equal(["rotateCcw", "rotateCw", "+left", "-left"]);
  });
});
