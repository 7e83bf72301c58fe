import { sendMouse, setViewport } from "@web/test-runner-commands";
import { expect } from "chai";
import { ONE_ROW, STATUSES } from "./samples.ts";
import {
  clock,
  expectAgreement,
  frames,
  keyDown,
  keyUp,
  part,
  spoken,
  timers,
  play,
  stage,
  timerCount,
  until,
  whileHidden,
} from "./support.ts";

/** Hides the game by `hide` while `during` runs. */
const hiding = (hide, show) => async (game, during) => {
  const parent = game.parentNode;
  hide(game);
  await until(() => game.state.status === "hidden");
  await during();
  show(game, parent);
  await until(() => game.state.status !== "hidden");
};

const WAYS = {
  "behind another tab": (_, during) => whileHidden(during),
  "scrolled out of view": hiding(
    () => (stage('<div style="height: 3000px"></div>'), scrollTo(0, 2000)),
    () => scrollTo(0, 0),
  ),
  "not displayed": hiding(
    (game) => (game.hidden = true),
    (game) => (game.hidden = false),
  ),
  "out of the document": hiding(
    (game) => game.remove(),
    (game, parent) => parent.append(game),
  ),
};

for (const [way, whileAway] of Object.entries(WAYS)) {
  describe(`a game that is ${way}`, () => {
    it("stops, lets go of keys, and comes back to a full gravity interval", async () => {
      const game = play('queue="T"');
      clock.tick(900);
      game.input("+left");
      await whileAway(game, () => {
        expect([game.state.status, timerCount()]).to.deep.equal(["hidden", 0]);
        clock.tick(600_000);
        game.input("hardDrop");
      });
      game.focus();
      clock.tick(999);
      expect(game.state.active).to.include({ row: 0, column: 2 });
      clock.tick(1);
      expect(game.state).to.nested.include({ "active.row": 1, elapsed: 1900, occupancy: 0 });
      expectAgreement(game);
    });

    it("doesn't go on moving for a key whose release it missed", async () => {
      const game = play('queue="T"');
      await keyDown("ArrowLeft");
      // Only a game that is scrolled away keeps focus, and so hears the release.
      await whileAway(game, () => way === "scrolled out of view" && keyUp("ArrowLeft"));
      clock.tick(500);
      expect(game.state.active.column).to.equal(2);
    });

    it("comes back paused if it was paused meanwhile, with the rest of its clearing pause", async () => {
      const game = play(ONE_ROW);
      game.input("hardDrop");
      clock.tick(150);
      await whileAway(game, () => {
        game.pause();
        expect(game.state.status).to.equal("hidden");
      });
      expect(game.state).to.nested.include({ status: "paused", "timers.clear": 50 });
    });

    it("stays hidden through reset(), load(), resume() and a script's show", async () => {
      const game = play();
      await whileAway(game, () => {
        for (const call of [
          () => game.reset(),
          () => game.load({ version: 1 }),
          () => game.resume(),
          () => game.input("show"),
        ]) {
          call();
          expect([game.state.status, timerCount()], `${call}`).to.deep.equal(["hidden", 0]);
        }
      });
      expect(game.state.status).to.equal("falling");
    });
  });
}

describe("a board that is partly in view", () => {
  // The room to scroll in comes first, as a scroll bar may make the board smaller.
  beforeEach(() => void stage("<style>body { padding-bottom: 3000px }</style>"));

  /** Scrolls until this many px of the board's foot show. */
  async function leaveInView(game, px) {
    scrollBy(0, part(game, "board").getBoundingClientRect().bottom - px);
    await frames();
    await frames();
    return game.state.status;
  }

  it("plays while half of it shows, and stops with less, or with only the buttons", async () => {
    await setViewport({ width: 400, height: 700 });
    const game = play();
    const half = part(game, "board").offsetHeight / 2;
    expect(await leaveInView(game, half + 5)).to.equal("falling");
    expect(await leaveInView(game, half - 5)).to.equal("hidden");
    expect(spoken(game)).to.equal(`${game.strings.hidden}.`);
    expect(await leaveInView(game, 0)).to.equal("hidden");
    clock.tick(600_000);
    expect(game.state.elapsed).to.equal(0);
  });

  it("needs to fill only half of a viewport that is smaller than it", async () => {
    await setViewport({ width: 800, height: 200 });
    const game = play('style="--falling-blocks-max-height: 900px"');
    expect(part(game, "board").offsetHeight).to.be.above(400);
    expect(await leaveInView(game, 120)).to.equal("falling");
    expect(await leaveInView(game, 80)).to.equal("hidden");
  });

  it("comes into view at a click on what shows of it", async () => {
    const game = play();
    await leaveInView(game, 40);
    const { x } = part(game, "board").getBoundingClientRect();
    await sendMouse({ type: "click", position: [Math.round(x) + 20, 20] });
    await until(() => game.state.status === "falling");
  });

  it("counts a key that is still down when it comes back, and not one that was let go", async () => {
    const game = play('queue="T"');
    await keyDown("ArrowLeft");
    await keyDown("ArrowDown");
    await leaveInView(game, 0);
    await keyUp("ArrowDown");
    await leaveInView(game, 650);
    expect(game.state.timers).to.include({ left: 167, down: null });
  });
});

describe("a game at rest", () => {
  for (const status of ["paused", "hidden", "gameOver"]) {
    it(`has no timer, frame or lasting animation while ${status}`, async () => {
      const [attributes, actions] = STATUSES[status];
      const game = play(`${attributes} goal="time:60" storage-key="rest"`);
      await frames();
      const request = requestAnimationFrame;
      let requests = 0;
      window.requestAnimationFrame = (callback) => (requests++, request(callback));
      try {
        for (const action of ["+down", ...actions]) game.input(action);
        await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
        const settled = requests;
        await new Promise((resolve) => request(() => request(resolve)));
        expect([game.state.status, timerCount(), requests - settled]).to.deep.equal([status, 0, 0]);
        clock.tick(200);
        expect(timers(), "after the last announcement").to.be.empty;
      } finally {
        window.requestAnimationFrame = request;
      }
    });
  }

  it("has no timer with gravity off", () => {
    play('gravity="off"').input("down");
    expect(timerCount()).to.equal(0);
  });

  it("runs one timer after a long stall, and drops the rest of that time", () => {
    const game = play('queue="T"');
    clock.jump(30_000);
    expect(game.state).to.nested.include({ "active.row": 1, elapsed: 1000 });
  });
});
