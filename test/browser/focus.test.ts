import { expect } from "chai";
import { NEARLY_OVER } from "./samples.ts";
import {
  button,
  click,
  clock,
  expectAgreement,
  frames,
  isShown,
  part,
  play,
  press,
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
  for (const attributes of ["", 'rules="teaching"', 'level="20"', 'goal="time:120"', NEARLY_OVER]) {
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

  it("plays at a click on its hint, whoever paused it, but not at a click once it has focus or while it shows a preview", async () => {
    const game = unattended("start-paused");
    await click(part(game, "hint"));
    expect(game.state.status).to.equal("falling");
    game.pause();
    await click(part(game, "board"));
    expect(game.state.status).to.equal("paused");
    game.blur();
    game.preview(game.actor.getSnapshot());
    await click(part(game, "board"));
    expect(game.state.status).to.equal("paused");
  });

  it("resumes at a click on the board or on Resume, but not on Pause", async () => {
    const game = unattended();
    const clicks = [
      [part(game, "board"), "locking"],
      [button(game, "Resume"), "locking"],
      [button(game, "Pause"), "paused"],
    ];
    for (const [target, status] of clicks) {
      game.blur();
      clock.tick(60_000);
      await click(target);
      expect(game.state.status).to.equal(status);
    }
  });

  it("counts focus on its buttons as its own", () => {
    const game = play();
    button(game, "Reset").focus();
    clock.tick(20_000);
    expect(game.state.occupancy).to.equal(4);
  });

  it("counts focus in an element that names it as its game, as its inspector does", () => {
    const companion = stage("<button>Inspect</button>").firstChild;
    const game = (companion.game = unattended());
    companion.focus();
    clock.tick(20_000);
    expect(game.state).to.include({ status: "falling", occupancy: 4 });
  });
});
