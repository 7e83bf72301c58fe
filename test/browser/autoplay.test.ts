import { expect } from "chai";
import { defaultBot } from "falling-blocks/bot";
import { isWatching, settle, slowSearch, stageWith } from "./coach-support.ts";
import {
  actionsOf,
  cellsIn,
  click,
  clock,
  devtools,
  frames,
  isShown,
  itInChromium,
  listen,
  part,
  play,
  stage,
  until,
} from "./support.ts";

async function autoplayed(attributes) {
  const elements = stageWith("falling-blocks-autoplay", attributes);
  await settle();
  return elements;
}

/** Adds autoplay to a game that is already there. */
async function addTo(game, properties = {}) {
  game.id = "game";
  const autoplay = Object.assign(document.createElement("falling-blocks-autoplay"), properties);
  autoplay.setAttribute("for", "game");
  game.after(autoplay);
  await settle();
  return autoplay;
}

const blocksOn = (game) => cellsIn(game, "stack").length;

describe("autoplay", () => {
  it("plays on and on, with Play showing and the visitor's game untouched", async () => {
    const [game, autoplay] = await autoplayed('storage-key="k"');
    const locks = listen(game, "piece-lock");
    // One to four pieces, of which three may have cleared a line.
    clock.tick(1400);
    expect(blocksOn(game)).to.be.within(2, 16);
    // The bot's game is shorter than this.
    clock.tick(300_000);
    await settle();
    expect(isWatching(game)).to.be.true;
    expect(isShown(part(game, "play-button"))).to.be.true;
    expect([locks, game.state.occupancy, localStorage.length]).to.deep.equal([[], 0, 0]);
    expect(autoplay.getBoundingClientRect().width).to.equal(0);
  });

  it("starts from the game's board, and says that it is self-play, in any language", async () => {
    const [game] = await autoplayed('board="XXXXX...XX"');
    expect([blocksOn(game), part(game, "status").textContent]).to.deep.equal([7, "Self-play"]);
    game.strings = { "coach.selfPlay": "Vorführung" };
    await settle();
    expect(part(game, "status").textContent).to.equal("Vorführung");
  });

  it("gives way at one click, and stays away after Reset", async () => {
    const [game] = await autoplayed();
    clock.tick(3000);
    await click(part(game, "board"));
    expect([isWatching(game), game.state.status, blocksOn(game)]).to.deep.equal([
      false,
      "falling",
      0,
    ]);
    game.reset();
    await settle();
    expect(isWatching(game)).to.be.false;
  });

  it("leaves alone a game that was begun, restored or loaded", async () => {
    const begun = play('storage-key="k"');
    begun.input("left");
    await addTo(begun);
    expect([isWatching(begun), begun.state.status]).to.deep.equal([false, "falling"]);
    begun.parentElement.remove();

    const [restored] = await autoplayed('storage-key="k"');
    expect(actionsOf(restored)).to.include("left");
    expect(isWatching(restored)).to.be.false;
    restored.parentElement.remove();

    const [loaded] = await autoplayed();
    loaded.load({ version: 1 });
    await settle();
    expect(isWatching(loaded)).to.be.false;
  });

  it("stays away if the visitor moves while the bot is still thinking", async () => {
    const game = play('gravity="off"');
    const hurry = slowSearch();
    const adding = addTo(game);
    game.input("left");
    hurry();
    await adding;
    await clock.tickAsync(10);
    expect([isWatching(game), game.state.status]).to.deep.equal([false, "falling"]);
  });

  it("does nothing while the game is out of view", async () => {
    const game = play();
    game.style.marginTop = "3000px";
    await until(() => game.state.status === "hidden");
    let turns = 0;
    await addTo(game, { bot: (choices) => (turns++, defaultBot(choices)) });
    expect([turns, isWatching(game)]).to.deep.equal([0, false]);
    game.style.marginTop = "";
    await until(() => isWatching(game));
    game.style.marginTop = "3000px";
    await until(() => game.state.status === "hidden");
    clock.tick(10_000);
    expect(blocksOn(game)).to.equal(0);
  });

  itInChromium("does nothing under reduced motion, also when that is turned on later", async () => {
    const prefer = async (value) => {
      const features = [{ name: "prefers-reduced-motion", value }];
      await devtools("Emulation.setEmulatedMedia", { features });
      await frames();
    };
    try {
      await prefer("reduce");
      const [game] = await autoplayed();
      expect(isWatching(game)).to.be.false;
      await prefer("no-preference");
      await until(() => isWatching(game));
      await prefer("reduce");
      await until(() => !isWatching(game));
    } finally {
      await prefer("");
    }
  });

  it("takes the page's bot, under the game's rules, and refuses what is no bot", async () => {
    const [game, autoplay] = await autoplayed('rules="teaching" rows="12"');
    const states = [];
    autoplay.bot = (choices, state) => (states.push(state), choices[0]);
    await settle();
    expect(states[0]).to.include({ rules: "teaching" });
    expect([states[0].active.row, isWatching(game)]).to.deep.equal([8, true]);
    expect(() => (autoplay.bot = "best")).to.throw(/^bot is "best"/);
    autoplay.bot = null;
    expect(autoplay.bot).to.equal(defaultBot);
  });

  it("takes a bot that was set before it was defined", async () => {
    const template = Object.assign(document.createElement("template"), {
      innerHTML: "<falling-blocks-autoplay></falling-blocks-autoplay>",
    });
    const bot = (choices) => choices[0];
    const autoplay = Object.assign(template.content.firstElementChild, { bot });
    const warn = console.warn;
    const warnings = [];
    console.warn = (text) => warnings.push(text);
    stage().append(autoplay);
    console.warn = warn;
    expect([autoplay.bot, Object.hasOwn(autoplay, "bot")]).to.deep.equal([bot, false]);
    expect(warnings.join()).to.contain('"for" attribute');
  });

  it("starts again for new attributes, and stops when it is removed", async () => {
    const [game, autoplay] = await autoplayed();
    game.rules = "teaching";
    await settle();
    expect(isWatching(game)).to.be.true;
    autoplay.remove();
    expect(isWatching(game)).to.be.false;
  });

  it("never overrules the page's own watch", async () => {
    const [game, autoplay] = await autoplayed();
    let hasEnded = false;
    game.watch({ version: 1, until: 60_000 }).then(() => (hasEnded = true));
    await settle();
    autoplay.remove();
    await addTo(game);
    expect(hasEnded).to.be.false;
    game.watch(null);
    await settle();
    expect(isWatching(game)).to.be.false;
  });
});
