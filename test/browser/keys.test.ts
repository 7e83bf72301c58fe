import { expect } from "chai";
import { NEARLY_OVER } from "./samples.ts";
import {
  actionsOf,
  button,
  chord,
  clock,
  keyUp,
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

/** Collects each key that goes down and doesn't reach the page, or reaches it spent. */
function takenKeys(game) {
  const events = [];
  const heard = new Set();
  game.parentNode.addEventListener("keydown", (event) => events.push(event), { capture: true });
  game.parentNode.addEventListener("keydown", (event) => heard.add(event));
  return () => {
    for (const event of events)
      expect(event.defaultPrevented, `${event.key} is one's or the other's`).to.equal(
        !heard.has(event),
      );
    return events.filter((event) => !heard.has(event)).map(({ key }) => key);
  };
}

/** A press of a key that the test's own keyboard doesn't have. */
async function type(key, code, more = {}) {
  for (const type of ["keyDown", "keyUp"])
    await devtools("Input.dispatchKeyEvent", { type, key, code, ...more });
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

  it("are the page's once the game is scrolled away, so R can't end it", async () => {
    const game = play();
    stage('<div style="height: 3000px"></div>');
    await press("Space");
    scrollTo(0, 2000);
    await until(() => game.state.status === "hidden");
    await press("r", "p");
    scrollTo(0, 0);
    await until(() => game.state.status !== "hidden");
    expect(game.state).to.include({ status: "falling", occupancy: 4 });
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
    expect(taken(), "a repeat mustn't scroll the page either").to.have.length(6);
  });

  it("pass through with Ctrl, Alt or Meta, and so does Tab", async () => {
    const game = play();
    const taken = takenKeys(game);
    for (const modifier of ["Control", "Alt", "Meta"]) await chord(modifier, "x");
    await press("q", "Tab");
    expect([actionsOf(game), taken()]).to.deep.equal([[], []]);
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
      ["rotateCw", "pause"],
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
    await type("z", "KeyY"); // German
    await type("q", "KeyA"); // French
    await type("ч", "KeyX"); // Russian
    await type("ש", "KeyA"); // Hebrew
    expect(actionsOf(game)).to.deep.equal(["rotateCcw", "rotateCw", "+left", "-left"]);
  });

  itInChromium("go by their place while an input method is on", async () => {
    const game = play();
    await type("Process", "KeyX");
    expect(actionsOf(game)).to.deep.equal(["rotateCw"]);
  });

  itInChromium("go by a sign's label while Shift is down, on any layout", async () => {
    const game = Object.assign(play(), { keys: { rotateCw: ".", rotateCcw: "-", hardDrop: "1" } });
    const shifted = { modifiers: 8 };
    await type(">", "Period", shifted);
    await type("-", "Slash"); // German
    await type("_", "Slash", shifted);
    await type("Q", "KeyA", shifted); // French
    await type("!", "Digit1", shifted);
    expect(actionsOf(game)).to.deep.equal(["rotateCw", "rotateCcw", "rotateCcw", "hardDrop"]);
  });

  itInChromium("of the number pad can be bound, with Num Lock on or off", async () => {
    const game = Object.assign(play(), { keys: { rotateCw: "Numpad4", rotateCcw: "6" } });
    await type("4", "Numpad4");
    await type("ArrowLeft", "Numpad4");
    await type("4", "Digit4");
    await type("6", "Numpad6");
    expect(actionsOf(game)).to.deep.equal(["rotateCw", "rotateCw", "rotateCcw"]);
  });

  itInChromium(
    "CapsLock taps, also on macOS, where one press is down and the next is up",
    async () => {
      const game = Object.assign(play('queue="T"'), { keys: { left: "CapsLock" } });
      await type("CapsLock", "CapsLock");
      expect(game.state.active.column).to.equal(2);
      Object.defineProperty(navigator, "platform", { value: "MacIntel", configurable: true });
      const columns = [];
      for (const type of ["keyDown", "keyUp"]) {
        await devtools("Input.dispatchKeyEvent", { type, key: "CapsLock", code: "CapsLock" });
        clock.tick(500);
        columns.push(game.state.active.column);
      }
      delete navigator.platform;
      expect(columns).to.deep.equal([1, 0]);
    },
  );
});

describe("Shift", () => {
  it("holds on its release", async () => {
    const game = play();
    await keyDown("Shift");
    expect(actionsOf(game)).to.be.empty;
    await keyUp("Shift");
    expect(actionsOf(game)).to.deep.equal(["hold"]);
  });

  it("holds before the next game key, once", async () => {
    const game = play();
    await chord("Shift", "ArrowUp");
    expect(actionsOf(game)).to.deep.equal(["hold", "rotateCw"]);
  });

  it("doesn't hold as part of a shortcut", async () => {
    const game = play();
    await chord("Shift", "Control");
    await chord("Shift", "q");
    expect(actionsOf(game)).to.be.empty;
  });
});

describe("a hard drop just after the lock timer", () => {
  const drops = {
    Space: () => press("Space"),
    "the button": (game) => button(game, "Hard Drop").click(),
  };
  for (const [name, drop] of Object.entries(drops)) {
    it(`by ${name} is dropped, and a later one counts`, async () => {
      const game = play('sdr="0"');
      await press("s");
      clock.tick(520);
      await drop(game);
      expect(game.state.occupancy).to.equal(4);
      expect(actionsOf(game)).not.to.include("hardDrop");
      clock.tick(100);
      await drop(game);
      expect(game.state.occupancy).to.equal(8);
    });
  }
});

describe("a key is the game's or the page's", () => {
  const TRIED = ["ArrowLeft", "z", "c", "u", "r", "n", "Escape", "p"];
  const cases = {
    "in play": "",
    "under teaching rules": 'rules="teaching"',
    paused: "start-paused",
    "at the end": 'board="' + "X.XXXXXXXX ".repeat(20) + '"',
  };
  for (const [name, attributes] of Object.entries(cases)) {
    it(`${name}: every bound key but Esc is the game's, whether or not it does anything`, async () => {
      const game = play(attributes);
      const taken = takenKeys(game);
      await press(...TRIED, "q");
      expect(taken()).to.deep.equal(TRIED.filter((key) => key !== "Escape"));
    });
  }

  it("from its way down to its way up, on a button too", async () => {
    const game = play();
    const heard = [];
    for (const type of ["keydown", "keypress", "keyup"])
      game.parentNode.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));
    await press("x");
    button(game, "Left").focus();
    await press("Space", "Enter", "q");
    expect(heard).to.deep.equal(["keydown q", "keypress q", "keyup q"]);
    expect(actionsOf(game)).to.deep.equal(["rotateCw", "pause", "resume", "left", "left"]);
  });

  it("so the key that ends a game scrolls nothing while it stays down", async () => {
    const game = play(NEARLY_OVER);
    const taken = takenKeys(game);
    await keyDown("Space");
    await keyDown("Space");
    expect([game.state.status, taken()]).to.deep.equal(["gameOver", [" ", " "]]);
  });

  it("so Space scrolls on past a puzzle that is won, and R leaves it won", async () => {
    const game = play('goal="lines:1" queue="I" board="XXX....XXX"');
    stage('<div style="height: 9000px"></div>');
    await press("Space");
    scrollTo(0, 2000);
    await frames();
    await frames();
    await press("r", "Space");
    await until(() => scrollY > 2000);
    expect(game.state.result).to.equal("goal");
  });
});
