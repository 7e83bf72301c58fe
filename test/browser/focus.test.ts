import { expect } from "chai";
import { NEARLY_OVER } from "./samples.ts";
import {
  actionsOf,
  button,
  chord,
  click,
  clock,
  expectAgreement,
  frames,
  isShown,
  part,
  play,
  press,
  spoken,
  stage,
  timerCount,
  until,
} from "./support.ts";

const unattended = (attributes = "") =>
  stage(`<falling-blocks ${attributes}></falling-blocks>`).firstChild;

describe("taking focus", () => {
  it("happens only with autofocus or focus()", async () => {
    const game = unattended();
    await frames();
    game.reset();
    game.load({ version: 1 });
    game.resume();
    expect(document.activeElement).to.equal(document.body);
    game.focus();
    expect(document.activeElement).to.equal(game);
    expect(unattended("autofocus")).to.equal(document.activeElement);
  });

  it("leaves the keys with someone who is typing, inside a shadow root too", () => {
    for (const root of [stage(), stage().attachShadow({ mode: "open" })]) {
      root.innerHTML = "<input>";
      root.firstChild.focus();
      unattended("autofocus");
      expect(root.firstChild.matches(":focus")).to.be.true;
    }
  });

  it("swaps the hint for a ring", async () => {
    const game = unattended();
    const outline = () => getComputedStyle(part(game, "board")).outline;
    const before = outline();
    expect(isShown(part(game, "hint"))).to.be.true;
    await press("Tab");
    expect(isShown(part(game, "hint"))).to.be.false;
    expect(outline()).not.to.equal(before);
  });

  const content = "<button>Close</button><falling-blocks autofocus></falling-blocks>";
  const dialogs = {
    "a modal dialog": () => stage(`<dialog>${content}</dialog>`).firstChild,
    "a component's modal dialog, through a slot": () => {
      const container = stage();
      container.attachShadow({ mode: "open" }).innerHTML = "<dialog><slot></slot></dialog>";
      container.innerHTML = content;
      return container.shadowRoot.firstChild;
    },
  };
  for (const [name, create] of Object.entries(dialogs)) {
    it(`happens at every opening of ${name}, which Esc closes`, async () => {
      const dialog = create();
      const game = document.querySelector("falling-blocks");
      for (const column of [-1, -2, -3].map((step) => step + game.state.active.column)) {
        dialog.showModal();
        await until(() => game.state.status !== "hidden");
        game.resume();
        await press("ArrowLeft", "Escape");
        expect([game.state.active.column, dialog.open]).to.deep.equal([column, false]);
        await until(() => game.state.status === "hidden");
      }
    });
  }
});

describe("a game without focus", () => {
  for (const attributes of ["", 'rules="teaching"', 'level="20"', NEARLY_OVER]) {
    it(`pauses before a timer locks a piece, and focus resumes it (${attributes.slice(0, 20) || "modern"})`, () => {
      const game = unattended(attributes);
      const { occupancy } = game.state;
      clock.tick(3_600_000);
      expect(game.state).to.include({ status: "paused", occupancy });
      expect(game.state.active.row).to.be.above(0);
      expect(timerCount()).to.equal(0);
      expectAgreement(game);
      game.focus();
      clock.tick(500);
      expect(game.state.occupancy).to.equal(occupancy + 4);
    });
  }

  it("pauses before a piece with no restarts left touches down", () => {
    const game = unattended('queue="O" board="...XX....."');
    for (let row = 0; row < 17; row++) game.input("down");
    for (let move = 0; move < 15; move++) game.input(move % 2 ? "right" : "left");
    for (const action of ["right", "right"]) game.input(action);
    clock.tick(60_000);
    expect(game.state).to.include({ status: "paused", occupancy: 2 });
  });

  it("stays paused at focus if the player or the host paused it", () => {
    for (const wait of [0, 60_000]) {
      const game = unattended();
      clock.tick(wait);
      game.pause();
      game.focus();
      expect(game.state.status).to.equal("paused");
      game.remove();
    }
  });

  it("plays at a click on the board, whoever paused it, but a click on the past only ends that", async () => {
    const game = unattended("start-paused");
    await click(part(game, "board"));
    expect(game.state.status).to.equal("falling");
    game.pause();
    await click(part(game, "board"));
    expect(game.state.status).to.equal("falling");
    game.blur();
    const shown = game.preview(game.actor.getSnapshot());
    await click(part(game, "board"));
    await shown;
    expect(game.state.status).to.equal("paused");
  });

  it("resumes at a click on the board or on Resume, and Pause then pauses", async () => {
    const game = unattended();
    const clicks = [() => part(game, "board"), () => button(game, "Resume")];
    for (const target of clicks) {
      game.blur();
      clock.tick(60_000);
      await click(target());
      expect(game.state.status).to.equal("locking");
    }
    await click(button(game, "Pause"));
    expect(game.state.status).to.equal("paused");
  });

  it("waits while focus is in something that names it as its game, as an inspector does", () => {
    const game = play();
    Object.assign(stage("<button>Inspect</button>").firstChild, { game }).focus();
    clock.tick(600_000);
    expect(game.state).to.include({ status: "paused", occupancy: 0 });
  });
});

describe("tabbing", () => {
  const between = (attributes = "") =>
    stage(`<input><falling-blocks ${attributes}></falling-blocks><input>`).children;
  const WAYS = { forward: () => press("Tab"), back: () => chord("Shift", "Tab") };

  for (const [way, tab] of Object.entries(WAYS)) {
    for (const attributes of ["", 'rules="teaching"', 'goal="time:30"']) {
      it(`${way} through a game, a minute at each stop, plays nothing (${attributes || "modern"})`, async () => {
        const [first, game, last] = between(attributes);
        const [from, to] = way === "forward" ? [first, last] : [last, first];
        const { id } = game.state.active;
        from.focus();
        for (let stops = 0; stops < 20 && document.activeElement !== to; stops++) {
          await tab();
          clock.tick(60_000);
        }
        expect(document.activeElement).to.equal(to);
        expect(game.state).to.nested.include({ "active.id": id, held: null, result: null });
        if (attributes.includes("goal")) expect(game.state.elapsed).to.equal(0);
      });
    }
  }

  it("back from the board doesn't hold", async () => {
    const [first, game] = between();
    game.focus();
    await chord("Shift", "Tab");
    expect([document.activeElement, actionsOf(game)]).to.deep.equal([first, []]);
  });

  it("out of a game in play locks nothing on the way", async () => {
    const game = play();
    await press("Space", "Tab");
    clock.tick(60_000);
    await press("Tab");
    clock.tick(60_000);
    expect(game.state).to.include({ status: "paused", occupancy: 4 });
  });

  it("in, and then playing, makes it the player's game: a move ends the wait", async () => {
    const [first, game] = between('queue="T"');
    first.focus();
    await press("Tab");
    clock.tick(60_000);
    await press("a");
    expect(game.state).to.nested.include({ status: "locking", "active.column": 2 });
    clock.tick(500);
    expect(game.state.occupancy).to.equal(4);
  });

  it("to a button, and pressing it, does the same", async () => {
    const game = play('queue="T"');
    while (game.shadowRoot.activeElement !== button(game, "Left")) await press("Tab");
    clock.tick(60_000);
    await press("Enter");
    clock.tick(500);
    expect(game.state.board.at(-1)).to.equal("..TTT.....");
  });
});

describe("leaving", () => {
  it("by Shift+Tab pauses at once and says so, and Tab back finds the piece where it was", async () => {
    const [first, game] = stage("<input><falling-blocks></falling-blocks>").children;
    game.focus();
    await press("ArrowLeft");
    const { active } = game.state;
    await chord("Shift", "Tab");
    expect([document.activeElement, spoken(game)]).to.deep.equal([first, "Paused."]);
    clock.tick(20_000);
    await press("Tab");
    expect(game.state).to.deep.include({ status: "falling", active, elapsed: 0 });
  });

  it("by a click on the page stops a challenge's clock", async () => {
    const game = play('goal="time:30" gravity="off"');
    await press("ArrowLeft");
    await click(stage("<h1 style='position: fixed; top: 0; margin: 0'>Hi</h1>").firstChild);
    clock.tick(60_000);
    expect(game.state).to.include({ status: "paused", elapsed: 0 });
  });

  it("isn't what happens when a card's button goes as it is pressed", async () => {
    const game = play('show="board"');
    await press("ArrowLeft", "p");
    button(game, "Resume").focus();
    await press("Enter", "ArrowLeft");
    expect(actionsOf(game).filter((action) => !/left/.test(action))).to.deep.equal([
      "pause",
      "resume",
    ]);
    clock.tick(60_000);
    expect(game.state.occupancy).to.be.above(0);
  });

  it("by Tab gets past a Last Game button that moves as the game pauses", async () => {
    const [game, last] = stage("<falling-blocks></falling-blocks><input>").children;
    game.focus();
    await press("Space", "Space", "Space");
    game.reset();
    await press("Space");
    for (let stops = 0; stops < 20 && document.activeElement !== last; stops++) await press("Tab");
    expect([document.activeElement, game.state.status]).to.deep.equal([last, "paused"]);
  });

  it("for the settings, and P, leaves a challenge Ready", async () => {
    const game = play('goal="time:120"');
    game.pause();
    await press("p");
    clock.tick(3000);
    expect(game.state).to.include({ status: "falling", elapsed: 0 });
  });
});

describe("a challenge", () => {
  it("starts its time at the first move, and not at the page's load or at a click", async () => {
    const game = unattended('goal="lines:1" queue="I" board="XXX....XXX"');
    clock.tick(10_000);
    await click(part(game, "board"));
    clock.tick(10_000);
    await press("Space");
    expect(game.state).to.include({ result: "goal", elapsed: 0 });
  });

  it("against the clock isn't won by being left alone", () => {
    const game = unattended('goal="time:30" gravity="off"');
    clock.tick(600_000);
    expect(game.state).to.include({ result: null, elapsed: 0 });
    expect(timerCount()).to.equal(0);
  });

  it("against the clock isn't won by being left half way", () => {
    const game = unattended('goal="time:30" gravity="off"');
    game.input("left");
    clock.tick(600_000);
    expect(game.state).to.include({ status: "paused", result: null });
  });

  it("of one piece is fresh for whoever comes late", async () => {
    const game = unattended('goal="clear" pieces="1" queue="I" board="....XXXXXX"');
    clock.tick(20_000);
    await click(part(game, "board"));
    clock.tick(5000);
    expect(game.state).to.nested.include({ result: null, "active.row": 0, elapsed: 0 });
  });
});
