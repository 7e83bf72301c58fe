import axe from "axe-core";
import { expect } from "chai";
import { defaultBot, gameOf, placements, play as playBot } from "falling-blocks/bot";
import { PUZZLES } from "../../demo/puzzles/catalogue.ts";
import { isWatching, settle, slowSearch, stageWith } from "./coach-support.ts";
import { actionsOf, click, clock, isShown, listen, press, stage } from "./support.ts";

const ONE_LINE = 'board="XXXXXX...." queue="I" pieces="1" goal="clear" gravity="off"';
const TWO_LINES = 'board="XXXXXX..../XXXXXX...." queue="II" pieces="2" goal="clear" gravity="off"';
const NEEDS_HOLD = 'board="XXXXXX...." queue="OI" pieces="1" goal="clear" gravity="off"';
const LONG_SEARCH = 'seed="a" pieces="10" goal="clear" gravity="off" clear-delay="0"';
const GAP = [6, 7, 8, 9].map((column) => [19, column]);

const realSetTimeout = setTimeout;
const coached = (attributes) => stageWith("falling-blocks-coach", attributes);
const buttons = (coach) => [...coach.shadowRoot.querySelectorAll("button")].filter(isShown);
const names = (coach) => buttons(coach).map(({ textContent }) => textContent);
const button = (coach, name) => buttons(coach)[names(coach).indexOf(name)];
const said = (coach) => coach.shadowRoot.querySelector('[role="status"]').textContent;

async function ask(coach, name = "Hint") {
  button(coach, name).click();
  await settle();
}

/** Plays the outlined placement, with Hold if the coach says so. */
function obey(game, coach) {
  if (said(coach).includes("Hold")) game.input("hold");
  const isOutlined = ({ cells }) => `${cells}` === `${game.outline}`;
  for (const action of placements(gameOf(game.state)).find(isOutlined).actions) game.input(action);
}

describe("Hint", () => {
  it("outlines the next placement and says where it is, until the piece locks", async () => {
    const [game, coach] = coached(ONE_LINE);
    await ask(coach);
    expect(game.outline).to.deep.equal(GAP);
    expect(said(coach)).to.match(/outline: I, facing up\. Columns 7 to 10/);
    expect(actionsOf(game)).to.deep.equal([]);
    game.input("right");
    expect(game.outline).to.deep.equal(GAP);
    game.input("hardDrop");
    expect([game.outline, said(coach)]).to.deep.equal([null, ""]);
  });

  it("brings an answer at the foot of the screen into view", async () => {
    const [game, coach] = coached(NEEDS_HOLD);
    game.parentElement.style.paddingBlock = "1000px";
    coach.scrollIntoView({ block: "end" });
    await ask(coach);
    expect(said(coach)).to.contain("Hold");
    expect(coach.getBoundingClientRect().bottom).to.be.closeTo(innerHeight, 1);
  });

  it("leads to a win in every puzzle of the demo, also when asked in a clearing pause", async () => {
    for (const { id, setup } of PUZZLES) {
      const [game, coach] = coached();
      Object.assign(game, setup);
      for (let turn = 0; turn < setup.pieces; turn++) {
        await ask(coach);
        clock.tick(200);
        obey(game, coach);
      }
      expect(game.state.result, id).to.equal("goal");
      game.parentElement.remove();
    }
  });

  it("says when it needs Hold, and no longer once that is done", async () => {
    const [game, coach] = coached(NEEDS_HOLD);
    await ask(coach);
    expect(said(coach)).to.match(/^Press Hold first.* I, facing up/);
    game.input("hold");
    expect(said(coach)).to.match(/^Aim for the outline: I/);
    expect(game.outline).to.deep.equal(GAP);
  });

  it("goes when the player holds the piece that it was for", async () => {
    const [game, coach] = coached(NEEDS_HOLD.replace("OI", "IO"));
    await ask(coach);
    game.input("hold");
    expect([game.outline, said(coach)]).to.deep.equal([null, ""]);
  });

  it("spells out a tuck", async () => {
    const [game, coach] = coached('queue="O" pieces="1"');
    Object.assign(game, {
      board: "XXXX....../........../..........",
      goal: "shape",
      target: "XXXX....../..OO....../..OO......",
    });
    await ask(coach);
    expect(said(coach)).to.contain("From here: Down\u00a0×18, Left\u00a0×2, Hard Drop.");
  });

  it("says that the puzzle is lost, and offers Undo and Reset", async () => {
    const [game, coach] = coached(`${TWO_LINES} allow-undo`);
    for (const way of ["Undo", "Reset"]) {
      game.input("hardDrop");
      await ask(coach);
      expect([said(coach), game.outline]).to.deep.equal([
        "This can no longer be won from here.",
        null,
      ]);
      expect(names(coach)).to.deep.equal(["Hint", "Show Solution", "Undo", "Reset"]);
      await ask(coach, way);
      expect([game.state.occupancy, said(coach)]).to.deep.equal([12, ""]);
      expect(names(coach)).to.deep.equal(["Hint", "Show Solution"]);
      expect(document.activeElement).to.equal(game);
    }
  });

  it("offers only Reset where there is no undo, and after the game has ended too", async () => {
    const [game, coach] = coached(ONE_LINE);
    game.input("hardDrop");
    await ask(coach);
    expect(names(coach)).to.deep.equal(["Hint", "Show Solution", "Reset"]);
  });

  it("doesn't blame the player for a puzzle that never had a solution", async () => {
    const [game, coach] = coached(ONE_LINE.replace('"I"', '"S"'));
    for (const name of ["Hint", "Show Solution"]) {
      await ask(coach, name);
      expect([said(coach), isWatching(game)]).to.deep.equal([
        "This puzzle has no solution.",
        false,
      ]);
    }
  });

  it("shows the default bot's choice in a free game, which has no solution to show", async () => {
    const [game, coach] = coached('seed="free" board="XX..XXXX.X"');
    const chosen = [];
    playBot((choices) => (chosen[chosen.length] = defaultBot(choices)), {
      ...game.recording.setup,
      pieces: 9,
    });
    await ask(coach);
    expect(game.outline).to.deep.equal(chosen[0].cells);
    expect(names(coach)).to.deep.equal(["Hint"]);
  });

  it("follows a shape that has no limit on pieces", async () => {
    const [game, coach] = coached('queue="I" goal="shape" target="......XXXX"');
    await ask(coach);
    expect(game.outline).to.deep.equal(GAP);
  });

  it("leaves the keys with the game after a click, and with the button after Tab", async () => {
    const [game, coach] = coached(ONE_LINE);
    await click(button(coach, "Hint"));
    await press("ArrowRight");
    expect(game.state.active.column).to.equal(4);
    button(coach, "Hint").focus();
    await press("Space");
    expect([document.activeElement, game.state.result]).to.deep.equal([coach, null]);
  });
});

describe("Show Solution", () => {
  it("plays from the start through watch, and is never counted as a win", async () => {
    const [game, coach] = coached(`${TWO_LINES} storage-key="k"`);
    game.input("hardDrop");
    const { board } = game.state;
    const events = [listen(game, "game-over"), listen(game, "line-clear")];
    const recordings = [];
    const watch = game.watch.bind(game);
    game.watch = (recording, options) => (recordings.push(recording), watch(recording, options));
    await ask(coach, "Show Solution");
    expect(isWatching(game)).to.be.true;
    expect(said(coach)).to.contain("one solution");
    await clock.tickAsync(20_000);
    expect([isWatching(game), said(coach)]).to.deep.equal([false, ""]);
    expect(game.state).to.deep.include({ board, result: null });
    expect(events).to.deep.equal([[], []]);
    game.load(recordings.at(-1));
    expect(game.state.result).to.equal("goal");
  });

  it("gives way to Hint, and stops when the coach is removed", async () => {
    const [game, coach] = coached(ONE_LINE);
    await ask(coach, "Show Solution");
    await ask(coach);
    expect([isWatching(game), game.outline]).to.deep.equal([false, GAP]);
    expect(said(coach)).to.contain("outline");
    await ask(coach, "Show Solution");
    expect([isWatching(game), game.outline]).to.deep.equal([true, null]);
    coach.remove();
    expect(isWatching(game)).to.be.false;
  });
});

describe("a game that has had help", () => {
  /** Wins a one-line race, and returns the best that the game then shows. */
  async function bestAfter(help) {
    const [game, coach] = coached(
      `${ONE_LINE.replace("clear", "lines:1")} storage-key="k" show="best"`,
    );
    const best = () => game.shadowRoot.querySelector('[part~="best"] [part~="value"]').textContent;
    if (help) await ask(coach, help);
    game.resume();
    clock.tick(1000);
    for (const action of ["right", "right", "right", "hardDrop"]) game.input(action);
    expect(game.state.result).to.equal("goal");
    return best();
  }

  for (const help of ["Hint", "Show Solution"]) {
    it(`from ${help} sets no best`, async () => expect(await bestAfter(help)).not.to.match(/\d/));
  }

  it("is the only kind that doesn't", async () => expect(await bestAfter()).to.match(/\d/));
});

describe("a long search", () => {
  let game, coach, hurry;

  beforeEach(async () => {
    [game, coach] = coached(LONG_SEARCH);
    game.clock = { now: () => 0, after: () => () => {} };
    hurry = slowSearch();
    button(coach, "Hint").click();
    await Promise.resolve();
    expect([said(coach), game.outline]).to.deep.equal(["Thinking…", null]);
  });

  afterEach(() => hurry());

  async function finish() {
    hurry();
    await clock.tickAsync(10);
  }

  it("hands the page back between slices, and answers for where the piece is by then", async () => {
    game.input("left");
    game.input("rotateCw");
    await finish();
    for (let turn = 0; !game.state.result; turn++) {
      if (turn > 0) await ask(coach);
      obey(game, coach);
    }
    expect(game.state.result).to.equal("goal");
  });

  const INTERRUPTIONS = {
    "a lock": () => game.input("hardDrop"),
    Reset: () => game.reset(),
    "a new setup": () => (game.seed = "b"),
    "load()": () => game.load({ version: 1 }),
    "the coach's removal": () => coach.remove(),
    "the game's removal": () => game.remove(),
    "another `for`": () => coach.setAttribute("for", "other"),
  };
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`is dropped at ${name}`, async () => {
      interrupt();
      await finish();
      expect(game.outline).to.be.null;
      if (names(coach).length > 0) expect(said(coach)).to.equal("");
    });
  }

  it("gives way to Show Solution", async () => {
    button(coach, "Show Solution").click();
    await finish();
    expect([isWatching(game), game.outline]).to.deep.equal([true, null]);
  });
});

it("a search starts again if the piece has gone out of reach of its answer", async () => {
  const board = Array(4).fill("XXXX.XXX..").join("/");
  const [game, coach] = coached(
    `board="${board}" queue="IO" pieces="2" goal="lines:2" rules="teaching"`,
  );
  game.clock = { now: () => 0, after: () => () => {} };
  const hurry = slowSearch();
  button(coach, "Hint").click();
  // The I belongs in the narrow well, but goes down the wide one.
  for (const action of ["rotateCw", ...Array(4).fill("right"), ...Array(15).fill("down")])
    game.input(action);
  hurry();
  await clock.tickAsync(10);
  expect([said(coach), game.outline]).to.deep.equal(["This can no longer be won from here.", null]);
});

describe("the coach", () => {
  it("says what is wrong with `for`, and finds a game that comes later", async () => {
    const place = stage('<falling-blocks-coach for="late"></falling-blocks-coach>');
    const coach = place.firstElementChild;
    const problem = coach.shadowRoot.querySelector('[part="problem"]');
    expect(problem.textContent).to.contain('for="late", but no element has that id');
    expect(names(coach)).to.deep.equal([]);
    place.insertAdjacentHTML(
      "afterbegin",
      `<falling-blocks id="late" ${ONE_LINE}></falling-blocks>`,
    );
    await settle();
    expect(isShown(problem)).to.be.false;
    expect(names(coach)).to.deep.equal(["Hint", "Show Solution"]);
  });

  it("takes its texts from the game's strings, as text, whenever they are set", async () => {
    const [game, coach] = coached(ONE_LINE);
    await ask(coach);
    game.strings = { "coach.hint": "<b>Tipp</b>", "coach.place": "Dorthin: {place}" };
    await settle();
    expect(names(coach)).to.deep.equal(["<b>Tipp</b>", "Show Solution"]);
    expect(said(coach)).to.match(/^Dorthin: I/);
  });

  it("takes its outline with it, but leaves the page's own", async () => {
    const [game, coach] = coached(ONE_LINE);
    await ask(coach);
    coach.remove();
    expect(game.outline).to.be.null;
    game.after(coach);
    await ask(coach);
    game.outline = [[19, 9]];
    coach.remove();
    expect(game.outline).to.deep.equal([[19, 9]]);
  });

  it("passes axe", async () => {
    const [game, coach] = coached(`${TWO_LINES} allow-undo`);
    game.input("hardDrop");
    await ask(coach);
    // axe waits on timers of its own.
    const fakeSetTimeout = setTimeout;
    window.setTimeout = realSetTimeout;
    const results = axe.run(coach, { preload: false });
    const { violations } = await results.finally(() => (window.setTimeout = fakeSetTimeout));
    expect(violations).to.deep.equal([]);
  });
});
