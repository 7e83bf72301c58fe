import axe from "axe-core";
import { expect } from "chai";
import { defaultBot, play as playBot } from "falling-blocks/bot";
import { isWatching, settle, slowSearch, stageWith } from "./coach-support.ts";
import {
  actionsOf,
  click,
  clock,
  frames,
  isShown,
  listen,
  part,
  press,
  stage,
  until,
} from "./support.ts";

const ONE_LINE = 'board="XXXXXX...." queue="I" pieces="1" goal="clear" gravity="off"';
const TWO_LINES = 'board="XXXXXX..../XXXXXX...." queue="II" pieces="2" goal="clear" gravity="off"';
const NEEDS_HOLD = 'board="XXXXXX...." queue="OI" pieces="1" goal="clear" gravity="off"';
/** The search on this seed takes several steps. */
const LONG_SEARCH = 'seed="g" pieces="10" goal="clear" gravity="off" clear-delay="0"';
const RANDOM_PIECES = 'board="XXXXXX...." pieces="1" goal="clear" gravity="off" hold="off"';
const OPENER = "v115@vhHRQJKpBTtBUmBvsBGhBFqBAAA";
const TWO_PICTURES = "v115@RhRpHeRpReAgHRhxSFeRpxSFeRpJeAAA";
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

/** Makes the moves that the coach lists. */
function obey(game, coach) {
  const { strings } = game;
  for (const words of said(coach)
    .match(/From here: (.*)\./)[1]
    .split(", ")) {
    const [name, count = 1] = words.split("\u00a0×");
    const action = Object.keys(strings).find((key) => strings[key] === name);
    for (let done = 0; done < count; done++) game.input(action);
  }
}

describe("Hint", () => {
  it("outlines the next placement and says where it is, until the piece locks", async () => {
    const [game, coach] = coached(ONE_LINE);
    await ask(coach);
    expect(game.outline).to.deep.equal(GAP);
    expect(said(coach)).to.equal(
      "Aim for the dots: the I goes against the right wall. From here: Right\u00a0×3, Hard Drop.",
    );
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

  it("says when it needs Hold, and no longer once that is done", async () => {
    const [game, coach] = coached(NEEDS_HOLD);
    await ask(coach);
    expect(said(coach)).to.match(/^Hold this piece.* the I goes.*From here: Hold, Right/);
    game.input("hold");
    expect(said(coach)).to.match(/^Aim for the dots: the I.*From here: Right/);
    expect(game.outline).to.deep.equal(GAP);
  });

  it("says so when the player holds the piece that was needed", async () => {
    const [game, coach] = coached(NEEDS_HOLD.replace("OI", "IO"));
    await ask(coach);
    game.input("hold");
    await settle();
    expect(game.outline).to.be.null;
    expect(said(coach)).to.equal("This can no longer be won from here.");
  });

  it("spells out a tuck, from wherever the piece has got to", async () => {
    const [game, coach] = coached('queue="O" pieces="1"');
    Object.assign(game, {
      board: "XXXX....../........../..........",
      goal: "shape",
      target: "XXXX....../..OO....../..OO......",
    });
    await ask(coach);
    expect(said(coach)).to.contain("From here: Down\u00a0×18, Left\u00a0×2, Hard Drop.");
    game.input("down");
    expect(said(coach)).to.contain("From here: Down\u00a0×17, Left\u00a0×2, Hard Drop.");
    game.input("right");
    obey(game, coach);
    expect(game.state.result).to.equal("goal");
  });

  it("counts a spin down to its last move", async () => {
    const [game, coach] = coached(
      'board="XXXX....../XXX...XXXX/XXXX.XXXXX" queue="T" pieces="1" clears="tsd" rows="7"',
    );
    await ask(coach);
    for (const action of ["rotateCw", "down", "down", "down", "down"]) game.input(action);
    expect(said(coach)).to.match(/for a T-spin\. From here: Rotate, Hard Drop\.$/);
    game.input("rotateCw");
    expect(said(coach)).to.match(/From here: Hard Drop\.$/);
  });

  it("is for the piece to come, in a clearing pause", async () => {
    const [game, coach] = coached(TWO_LINES);
    for (const action of ["right", "right", "right", "hardDrop"]) game.input(action);
    await ask(coach);
    expect([game.state.status, game.outline]).to.deep.equal(["clearing", GAP]);
    clock.tick(200);
    obey(game, coach);
    expect(game.state.result).to.equal("goal");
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

  it("gives the keys back to the board, after a click and after Tab", async () => {
    const [game, coach] = coached(ONE_LINE);
    await click(button(coach, "Hint"));
    await press("ArrowRight");
    expect(game.state.active.column).to.equal(4);
    button(coach, "Hint").focus();
    await press("Space");
    expect([game.shadowRoot.activeElement, game.state.result]).to.deep.equal([
      part(game, "board"),
      null,
    ]);
    for (const key of ["ArrowRight", "ArrowRight", "Space"]) await press(key);
    expect(game.state.result).to.equal("goal");
  });

  it("has a key that the page doesn't hear, and another if the game takes that one", async () => {
    const [game, coach] = coached(ONE_LINE);
    const heard = [];
    game.parentElement.addEventListener("keydown", ({ key }) => heard.push(key));
    const keyOfHint = () => button(coach, "Hint").getAttribute("aria-keyshortcuts");
    game.focus();
    await press("g");
    await settle();
    expect([keyOfHint(), game.outline, heard]).to.deep.equal(["G", GAP, []]);

    game.keys = { left: "G" };
    game.reset();
    await press("g");
    await settle();
    expect([keyOfHint(), game.outline, actionsOf(game)[0]]).to.deep.equal(["K", null, "+left"]);
    await press("k");
    await settle();
    expect(game.outline).to.deep.equal(GAP);

    coach.remove();
    await press("k");
    expect([game.outline, heard]).to.deep.equal([null, ["k"]]);
  });
});

describe("Show Solution", () => {
  it("plays from the start with controls, and is never counted as a win", async () => {
    const [game, coach] = coached(`${TWO_LINES} storage-key="k"`);
    game.input("hardDrop");
    const { board } = game.state;
    const events = [listen(game, "game-over"), listen(game, "line-clear")];
    const recordings = [];
    const watch = game.watch.bind(game);
    game.watch = (recording, options) => (recordings.push(recording), watch(recording, options));
    await click(button(coach, "Show Solution"));
    await settle();
    expect(isWatching(game)).to.be.true;
    expect(said(coach)).to.contain("one solution");
    expect(game.shadowRoot.textContent).to.contain("Solution");
    await clock.tickAsync(20_000);
    expect(isWatching(game)).to.be.true;
    await press("Escape");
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
    expect(said(coach)).to.contain("dots");
    await ask(coach, "Show Solution");
    expect([isWatching(game), game.outline]).to.deep.equal([true, null]);
    coach.remove();
    expect(isWatching(game)).to.be.false;
  });

  it("leaves a game in which the next hint can be followed at once", async () => {
    const [game, coach] = coached(TWO_LINES);
    game.focus();
    await press("ArrowRight");
    for (const name of ["Show Solution", "Hint"]) await click(button(coach, name));
    await settle();
    expect(said(coach)).to.contain("From here: Right\u00a0×2, Hard Drop.");
    for (const key of ["ArrowRight", "ArrowRight", "Space"]) await press(key);
    expect(game.state.lines).to.equal(1);
  });
});

describe("a deal that has had help", () => {
  /** Presses some buttons, wins a one-line race, and returns the best. */
  async function bestAfter(help, hasReset) {
    const [game, coach] = coached(`${ONE_LINE.replace("clear", "lines:1")} storage-key="k"`);
    if (help) await ask(coach, help);
    game.watch(null);
    if (hasReset) game.reset();
    game.resume();
    clock.tick(1000);
    for (const action of ["right", "right", "right", "hardDrop"]) game.input(action);
    expect(game.state.result).to.equal("goal");
    return game.best;
  }

  for (const help of ["Hint", "Show Solution"]) {
    it(`from ${help} sets no best`, async () => expect(await bestAfter(help)).to.be.null);
    it(`from ${help} sets none after Reset`, async () =>
      expect(await bestAfter(help, true)).to.be.null);
  }

  it("is the only kind that doesn't", async () =>
    expect(await bestAfter(null, true)).to.include({ isNew: true }));
});

describe("a fumen", () => {
  async function wrapped(attributes, gameAttributes = "") {
    const coach = stage(`<falling-blocks-coach ${attributes}>
      <falling-blocks ${gameAttributes}></falling-blocks></falling-blocks-coach>`).firstElementChild;
    await settle();
    return [coach.firstElementChild, coach];
  }

  const problemOf = (coach) => coach.shadowRoot.querySelector('[part="problem"]').textContent;

  it("becomes the wrapped game's exercise, whose hints end in the author's spin", async () => {
    const [game, coach] = await wrapped(`fumen="${OPENER}"`, 'clear-delay="0"');
    const clears = listen(game, "line-clear");
    expect([isShown(game), game.rows, game.gravity]).to.deep.equal([true, 8, "off"]);
    while (!game.state.result) {
      await ask(coach);
      obey(game, coach);
    }
    expect(game.state).to.include({ result: "goal", lines: 2 });
    expect(clears.map(({ spin }) => spin)).to.deep.equal([true]);
  });

  it("follows `page` and `mirror`, and leaves the page's own choices", async () => {
    const [game, coach] = await wrapped(`fumen="${TWO_PICTURES}"`, 'rows="12" held="T"');
    const floor = () => game.setup.target.at(-1);
    expect([floor(), game.rows, game.held]).to.deep.equal(["OO........", 12, null]);
    coach.setAttribute("mirror", "");
    expect(floor()).to.equal("........OO");
    coach.setAttribute("mirror", "false");
    coach.setAttribute("page", "2");
    expect(floor()).to.equal("........OO");
    coach.removeAttribute("fumen");
    expect(game.setup).to.deep.equal({ rows: 12 });
  });

  it("with `shuffle` is dealt in other orders, which its hints win", async () => {
    const [game, coach] = await wrapped(`fumen="${OPENER}" shuffle`, 'clear-delay="0"');
    const dealt = async () => {
      while (said(coach)) await clock.tickAsync(1);
      return game.state.seed;
    };
    const first = await dealt();
    await ask(coach, "New Deal");
    const second = await dealt();
    game.reset();
    expect([first === second, await dealt(), game.queue]).to.deep.equal([false, second, null]);
    while (!game.state.result) {
      await ask(coach);
      while (!game.outline) await clock.tickAsync(1);
      obey(game, coach);
    }
    expect(game.state).to.include({ result: "goal", lines: 2 });
    coach.shuffle = false;
    await settle();
    expect([game.queue, game.deal]).to.deep.equal(["ILOZSJT", null]);
    expect(names(coach)).to.deep.equal(["Hint", "Show Solution"]);
  });

  for (const flag of ["mirror", "shuffle"]) {
    it(`must be there for \`${flag}\``, async () => {
      const [game, coach] = await wrapped(flag, ONE_LINE);
      expect(problemOf(coach)).to.equal(
        `${flag} is true, but must be left out when the coach has no fumen.`,
      );
      expect(game.board).to.deep.equal(["XXXXXX...."]);
      coach.fumen = TWO_PICTURES;
      expect(names(coach)).to.include("Hint");
    });
  }

  it("is also set by properties, even before the coach is defined", async () => {
    const coach = document.implementation
      .createHTMLDocument()
      .createElement("falling-blocks-coach");
    coach.innerHTML = "<falling-blocks></falling-blocks>";
    Object.assign(coach, { fumen: TWO_PICTURES, page: 2 });
    stage("").append(coach);
    await settle();
    const floor = () => coach.firstElementChild.setup.target.at(-1);
    expect([floor(), coach.page, coach.mirror]).to.deep.equal(["........OO", 2, false]);
    coach.mirror = true;
    expect([floor(), coach.getAttribute("mirror")]).to.deep.equal(["OO........", ""]);
  });

  it("says what is wrong with it or its page, and leaves the game as it was", async () => {
    const [game, coach] = await wrapped(`fumen="${TWO_PICTURES}"`);
    game.input("left");
    coach.setAttribute("page", "3");
    expect(problemOf(coach)).to.equal('page is "3", but must be a whole number from 1 to 2.');
    coach.setAttribute("fumen", "<b>no</b>");
    await settle();
    expect(problemOf(coach)).to.contain('fumen is "<b>no</b>"');
    expect([names(coach), actionsOf(game)]).to.deep.equal([[], ["left"]]);
  });
});

describe("a puzzle of random pieces", () => {
  it("is dealt only the piece that wins: the same on Reset, anew on New Deal", async () => {
    const [game, coach] = coached(RANDOM_PIECES);
    const seeds = new Set();
    for (let deal = 0; deal < 8; deal++) {
      await settle();
      const { seed } = game.state;
      game.reset();
      expect([game.state.active.type, game.state.seed]).to.deep.equal(["I", seed]);
      seeds.add(seed);
      await ask(coach, "New Deal");
    }
    expect(seeds.size).to.equal(8);
  });

  it("keeps its game when the coach moves, and is dealt again when it changes", async () => {
    const [game, coach] = coached(RANDOM_PIECES);
    await settle();
    game.input("left");
    game.before(coach);
    await settle();
    expect([actionsOf(game), names(coach).at(-1)]).to.deep.equal([["left"], "New Deal"]);
    game.board = "XXXXXXXX../XXXXXXXX..";
    await settle();
    expect(game.state.active.type).to.equal("O");
    Object.assign(game, { pieces: null, goal: null });
    await settle();
    expect([game.deal, names(coach)]).to.deep.equal([null, ["Hint"]]);
  });

  it("keeps the page's own seed", async () => {
    const [game, coach] = coached(`${RANDOM_PIECES} seed="mine"`);
    await settle();
    expect([game.state.seed, names(coach)]).to.deep.equal(["mine", ["Hint", "Show Solution"]]);
  });

  it("opens the game and the best that were stored without it, and adds no more", async () => {
    const attributes = 'board="XXXXXX...." goal="clear" pieces="6" gravity="off" storage-key="k"';
    const alone = stage(`<falling-blocks ${attributes}></falling-blocks>`).firstElementChild;
    alone.input("resume");
    alone.input("hardDrop");
    const { seed } = alone.state;
    alone.remove();
    const saved = Object.keys(localStorage).find((name) => name.includes(":k:"));
    localStorage.setItem(saved.replace(/game-\w+$/, "best"), "9000");
    const items = localStorage.length;

    const [game, coach] = coached(attributes);
    await until(() => game.deal);
    expect(game.state).to.include({ seed, occupancy: alone.state.occupancy });
    for (let deal = 0; deal < 3; deal++) {
      const before = game.deal;
      button(coach, "New Deal").click();
      await until(() => game.deal !== before);
      game.input("hardDrop");
      game.pause();
    }
    expect(game.best.value).to.equal(9000);
    expect(localStorage.length).to.equal(items);
  });

  it("hands the page back while it looks, and says when no deal can be won", async () => {
    const hurry = slowSearch();
    const [, coach] = coached(RANDOM_PIECES.replace("XXXXXX", "XXXXX."));
    await Promise.resolve();
    hurry();
    expect(said(coach)).to.equal("Looking for pieces that can win…");
    await clock.tickAsync(1000);
    expect(said(coach)).to.equal("No deal that can be won was found.");
  });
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

  it("finds a subclass with a tag of its own, even one that is defined later", async () => {
    const coach = stage(
      `<falling-blocks-coach><p><coached-game ${ONE_LINE}></coached-game></p></falling-blocks-coach>`,
    ).firstElementChild;
    expect(coach.shadowRoot.textContent).to.contain("the script that defines <coached-game>");
    customElements.define("coached-game", class extends customElements.get("falling-blocks") {});
    await settle();
    await ask(coach);
    expect(coach.querySelector("coached-game").outline).to.deep.equal(GAP);
  });

  it("takes its texts from the game's strings, as text, whenever they are set", async () => {
    const [game, coach] = coached(ONE_LINE);
    await ask(coach);
    game.strings = { "coach.hint": "<b>Tipp</b>", "coach.place": "Dorthin: {place}" };
    await settle();
    expect(names(coach)).to.deep.equal(["<b>Tipp</b>", "Show Solution"]);
    expect(said(coach)).to.match(/^Dorthin: the I/);
  });

  it("has its game's language and width", async () => {
    const [game, coach] = coached(`${ONE_LINE} lang="de"`);
    const frame = coach.shadowRoot.querySelector('[part="frame"]');
    expect(frame.matches(":lang(de)")).to.be.true;
    for (const size of ["16px", "22px"]) {
      game.style.setProperty("--falling-blocks-cell-size", size);
      await frames();
      const [ours, its] = [frame, part(game, "frame")].map((each) => each.getBoundingClientRect());
      expect(ours.left).to.be.closeTo(its.left, 1);
      expect(ours.right).to.be.closeTo(its.right, 1);
    }
  });

  it("follows the page's colour scheme", () => {
    const [, coach] = coached(ONE_LINE);
    const papers = ["light", "dark"].map((colorScheme) => {
      Object.assign(coach.parentElement.style, { colorScheme });
      return getComputedStyle(coach.shadowRoot.querySelector('[part="frame"]')).backgroundColor;
    });
    expect(papers).to.deep.equal(["rgb(246, 241, 231)", "rgb(35, 37, 46)"]);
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
