// What the element shows, says and fires for a machine of one's own.
import { expect } from "chai";
import { chartSetup, machine } from "falling-blocks/machine";
import { assign, emit, fromCallback } from "xstate";
import combo from "../../demo/examples/combo.js";
import countdown from "../../demo/examples/countdown.js";
import { clock, figure, listen, part, play, press, spoken, textOf, timerCount } from "./support.ts";

/** Our chart, with changes to the states that `playing` has. */
function changed(change) {
  const states = structuredClone(machine.config.states);
  change(states.playing.states);
  return chartSetup.createMachine({ ...machine.config, states });
}

const freezing = changed((states) => {
  states.falling.on.freeze = "frozen";
  states.frozen = {
    tags: "cold",
    entry: emit({ type: "brr", degrees: -5 }),
    after: { 500: "falling" },
  };
});

function playOn(chart, attributes) {
  const game = play(attributes);
  game.machine = chart;
  // Reading the state applies the change.
  void game.state;
  return game;
}

describe("a machine of one's own", () => {
  it("is refused with the place of its fault, and the game plays on", () => {
    const game = play();
    const errors = listen(game, "game-error");
    game.machine = changed(({ falling }) => (falling.invoke = { src: fromCallback(() => {}) }));
    expect([game.state.status, game.machine]).to.deep.equal(["falling", null]);
    expect(errors[0].message).to.include("falling").and.include("invoke");
    expect(textOf(game, "error")).to.include("invoke");
  });

  it("has its figures shown and read out with the game's own", async () => {
    const game = playOn(combo, 'board="XXX....XXX" queue="I"');
    expect(textOf(game, "own")).to.match(/Combo\s*0/);
    game.input("hardDrop");
    expect(figure(game, "own")).to.equal("1");
    await press("t");
    expect(spoken(game)).to.include("Level 1. Combo 1.");
  });

  it("has no figures beside a board that is shown alone", () => {
    expect(part(playOn(combo, 'show="board"'), "own")).to.be.null;
  });

  it("has its banner shown over the board and spoken, for as long as it has one", () => {
    const game = playOn(countdown);
    expect(textOf(game, "banner")).to.equal("3");
    clock.tick(1000);
    expect([textOf(game, "banner"), spoken(game)]).to.deep.equal(["2", "2."]);
    clock.tick(2000);
    expect(part(game, "banner")).to.be.null;
  });

  it("has a custom state for each active state and tag, in every region", () => {
    const has = (game, ...names) => names.map((name) => game.matches(`:state(${name})`));
    expect(has(playOn(combo), "game", "playing", "falling", "counter")).to.not.include(false);
    const game = playOn(freezing);
    game.input("freeze");
    expect(has(game, "frozen", "cold", "falling")).to.deep.equal([true, true, false]);
    clock.tick(500);
    expect(has(game, "frozen", "cold", "falling")).to.deep.equal([false, false, true]);
  });

  it("has the state that its key enters spoken", async () => {
    const game = playOn(freezing);
    game.keys = { freeze: "Q" };
    spoken(game);
    await press("q");
    expect(spoken(game)).to.equal("frozen.");
  });

  it("can have a key for an event that a wildcard takes", async () => {
    const cheating = changed(
      ({ falling }) => (falling.on["cheat.*"] = { actions: assign({ banner: "Cheat" }) }),
    );
    const game = playOn(cheating);
    game.keys = { "cheat.down": "Q" };
    await press("q");
    expect(textOf(game, "banner")).to.equal("Cheat");
  });

  it("fires chart-event in live play, and not for a load, an undo or a replay", () => {
    const game = playOn(freezing, "allow-undo");
    const events = listen(game, "chart-event");
    game.input("freeze");
    expect(events).to.deep.equal([{ type: "brr", degrees: -5 }]);
    clock.tick(500);
    game.input("hardDrop");
    game.input("hardDrop");
    const { recording } = game;
    game.undo();
    game.load(recording);
    game.watch(recording);
    clock.tick(5000);
    expect(events).to.have.length(1);
  });

  it("fires what it emits at its start after game-start", () => {
    const greeting = chartSetup.createMachine({
      ...machine.config,
      entry: emit({ type: "hello" }),
    });
    const game = play();
    const order = [];
    for (const type of ["game-start", "chart-event"])
      game.addEventListener(type, () => order.push(type));
    game.machine = greeting;
    void game.state;
    expect(order).to.deep.equal(["game-start", "chart-event"]);
  });

  it('says "Game over" when its chart ends the game, in a replay too', () => {
    const game = playOn(changed(({ falling }) => (falling.after = { 500: "#game.gameOver" })));
    clock.tick(500);
    expect(textOf(game, "message")).to.include("Game over");
    game.watch(game.recording, { controls: true });
    clock.tick(1000);
    expect(textOf(game, "message")).to.include("Game over");
  });

  it("stops when the element is removed, even if a wildcard takes every event", () => {
    const game = playOn(changed(({ falling }) => (falling.on["*"] = { actions: assign({}) })));
    game.remove();
    const { elapsed } = game.state;
    clock.tick(5000);
    expect([game.state.elapsed, timerCount()]).to.deep.equal([elapsed, 0]);
  });

  it("is needed to load or watch a recording that was made on it", () => {
    const { recording } = playOn(combo);
    const game = play();
    expect(() => game.load(recording)).to.throw("combo");
    expect(() => game.watch(recording)).to.throw("combo");
    expect(game.state.status).to.equal("falling");
  });
});
