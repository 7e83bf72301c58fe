import { sendMouse } from "@web/test-runner-commands";
import { expect } from "chai";
import { manualClock } from "falling-blocks/testing";
import {
  button,
  cellsIn,
  centreOf,
  click,
  clock,
  figure,
  listen,
  part,
  play,
  press,
  textOf,
  timerCount,
  whileHidden,
} from "./support.ts";

/** Three pieces, a second apart, with a long pause that is nothing to watch. */
const RECORDING = {
  version: 1,
  setup: { seed: "replay", gravity: "off" },
  inputs: [
    [1000, "hardDrop"],
    [1000, "pause"],
    [600_000, "resume"],
    [601_000, "hardDrop"],
    [602_000, "hardDrop"],
  ],
};
const isWatching = (game) => game.matches(":state(watching)");
const blocksShown = (game) => cellsIn(game, "stack").length;

/** A game with one piece down, under a replay. */
function watching(options, attributes = "") {
  const game = play(attributes);
  game.input("hardDrop");
  game.pause();
  const before = { state: game.state, recording: game.recording };
  return { game, before, stopped: game.watch(RECORDING, options) };
}

describe("watch()", () => {
  it("plays a recording at its pace, says so, and gives the game back untouched", async () => {
    const { game, before, stopped } = watching({}, 'storage-key="mine"');
    const [stored, best] = [{ ...localStorage }, figure(game, "best")];
    const events = ["state-change", "piece-lock", "game-start"].map((type) => listen(game, type));
    expect(part(game, "frame").innerText).to.include("Replay");
    const shown = [999, 1, 1000, 1000].map((ms) => (clock.tick(ms), blocksShown(game)));
    expect(shown).to.deep.equal([0, 4, 8, 12]);
    expect([isWatching(game), game.state]).to.deep.equal([true, before.state]);
    clock.tick(1000);
    await stopped;
    expect([isWatching(game), blocksShown(game), figure(game, "best")]).to.deep.equal([
      false,
      4,
      best,
    ]);
    expect({ state: game.state, recording: game.recording }).to.deep.equal(before);
    expect([events.flat(), { ...localStorage }]).to.deep.equal([[], stored]);
  });

  it("takes a speed, and loops", () => {
    const { game } = watching({ speed: 2, loop: true });
    const shown = [500, 1000, 500, 500].map((ms) => (clock.tick(ms), blocksShown(game)));
    expect(shown).to.deep.equal([4, 12, 0, 4]);
  });

  const endings = {
    "watch(null)": (game) => game.watch(null),
    "a click on the board": (game) => click(part(game, "board")),
    "a game key": () => press("Space"),
    R: () => press("r"),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`ends at ${name}, which does nothing to the game`, async () => {
      const { game, before, stopped } = watching({ loop: true });
      await end(game);
      await stopped;
      expect([isWatching(game), game.state]).to.deep.equal([false, before.state]);
      clock.tick(1000);
      expect(timerCount()).to.equal(0);
    });
  }

  it("ends when the game goes on or is replaced, and when another begins", async () => {
    for (const act of [
      (game) => game.resume(),
      (game) => game.reset(),
      (game) => (game.level = 2),
      (game) => void game.watch(RECORDING),
    ]) {
      const { game, stopped } = watching({ loop: true });
      act(game);
      await stopped;
      game.remove();
    }
    clock.tick(1000);
    expect(timerCount()).to.equal(0);
  });

  it("pauses a running game, and starts one that nobody has begun at a click", async () => {
    const game = play();
    game.watch(RECORDING);
    expect(game.state.status).to.equal("paused");
    await click(part(game, "board"));
    expect([isWatching(game), game.state.status]).to.deep.equal([false, "falling"]);
  });

  it("stands still while hidden", async () => {
    const { game } = watching();
    await whileHidden(() => {
      clock.tick(60_000);
      expect([timerCount(), blocksShown(game)]).to.deep.equal([0, 0]);
    });
    clock.tick(1000);
    expect(blocksShown(game)).to.equal(4);
  });

  it("refuses a bad recording or option, and the game plays on", () => {
    const game = play();
    expect(() => game.watch({ version: 2 })).to.throw("version");
    expect(() => game.watch(RECORDING, { speed: 0 })).to.throw("speed is 0");
    expect(() => game.watch(RECORDING, { looop: true })).to.throw("looop");
    expect([isWatching(game), game.state.status]).to.deep.equal([false, "falling"]);
  });

  it("is offered by the end card", async () => {
    const game = play('pieces="1" gravity="off"');
    game.input("left");
    clock.tick(500);
    game.input("hardDrop");
    await click(button(game, "Watch"));
    expect([isWatching(game), blocksShown(game)]).to.deep.equal([true, 0]);
    clock.tick(60_000);
    expect([isWatching(game), blocksShown(game)]).to.deep.equal([true, 4]);
    await press("Escape");
    expect([isWatching(game), game.state.status]).to.deep.equal([false, "gameOver"]);
  });
});

describe("a replay with controls", () => {
  const inputs = [1000, 2000, 3000, 4000].map((time) => [time, "hardDrop"]);
  const field = (game, name) => game.shadowRoot.querySelector(`[name=${name}]`);
  const piecesShown = (game) => blocksShown(game) / 4;

  function study(attributes) {
    const game = play(attributes);
    game.input("hardDrop");
    game.watch({ version: 1, setup: { seed: "study" }, inputs }, { controls: true });
    return game;
  }

  function choose(control, value) {
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  }

  it("pauses, and steps by a piece, from the keys", async () => {
    const game = study();
    clock.tick(1500);
    await press("Space");
    clock.tick(60_000);
    const shown = [piecesShown(game)];
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await press(key);
      shown.push(piecesShown(game));
    }
    expect(shown).to.deep.equal([1, 2, 3, 2]);
  });

  it("is sought by its slider, and keeps its place at a change of speed", async () => {
    const game = study();
    choose(field(game, "position"), 2);
    choose(field(game, "speed"), 2);
    expect([piecesShown(game), field(game, "position").max]).to.deep.equal([2, "4"]);
    await press("p");
    clock.tick(500);
    expect(piecesShown(game)).to.equal(3);
  });

  it("shows how many pieces it has played, and its time", () => {
    const game = study();
    clock.tick(2500);
    expect(textOf(game, "progress")).to.equal("2 of 4 0:02");
  });

  it("steps again and again while a step's button or key is held", async () => {
    const game = study();
    await sendMouse({ type: "move", position: centreOf(button(game, "Next Piece")) });
    await sendMouse({ type: "down" });
    const shown = [0, 400, 80].map((ms) => (clock.tick(ms), piecesShown(game)));
    await sendMouse({ type: "up" });
    clock.tick(1000);
    expect([...shown, piecesShown(game)]).to.deep.equal([1, 2, 3, 3]);
    const repeat = { key: "ArrowLeft", code: "ArrowLeft", repeat: true, bubbles: true };
    part(game, "board").dispatchEvent(new KeyboardEvent("keydown", repeat));
    expect(piecesShown(game)).to.equal(2);
  });

  it("steps with Left and Right on the list of speeds, which keeps Up and Down", async () => {
    const game = study();
    field(game, "speed").focus();
    await press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft");
    expect([piecesShown(game), field(game, "speed").value]).to.deep.equal([1, "2"]);
  });

  it("can open on its result, and then offers to watch", async () => {
    const game = play();
    game.watch({ version: 1, inputs }, { controls: true, atEnd: true });
    expect([piecesShown(game), textOf(game, "verdict")]).to.deep.equal([4, "End of replay"]);
    await click(button(game, "Watch"));
    clock.tick(1000);
    expect(piecesShown(game)).to.equal(1);
  });

  it("takes Space from its slider, as a video does", async () => {
    const game = study();
    field(game, "position").focus();
    await press("ArrowRight", "Space");
    clock.tick(1000);
    expect(piecesShown(game)).to.equal(2);
  });

  it("isn't paused by the second half of a double click on Watch", () => {
    const game = play('pieces="1" gravity="off"');
    game.input("left");
    clock.tick(500);
    game.input("hardDrop");
    for (const [index, target] of [button(game, "Watch"), part(game, "board")].entries())
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: index + 1 }));
    clock.tick(600);
    expect([isWatching(game), piecesShown(game)]).to.deep.equal([true, 1]);
  });

  it("doesn't tell its viewer that they have won", () => {
    const game = play("");
    const setup = { board: ["XXX....XXX"], queue: "I", goal: "clear" };
    game.watch({ version: 1, setup, inputs: [[0, "hardDrop"]] }, { controls: true });
    clock.tick(2000);
    expect(part(game, "headline").textContent).to.equal("Goal reached");
  });

  it("stays on its end with no timer, and starts again from there", async () => {
    const game = study();
    clock.tick(60_000);
    expect([isWatching(game), piecesShown(game), timerCount()]).to.deep.equal([true, 4, 0]);
    await press("p");
    expect(piecesShown(game)).to.equal(0);
  });

  it("lets no key reach the player's game, whose next move counts after Back to Game", async () => {
    const game = study('goal="lines:4"');
    const { state } = game;
    await press("r", "x", "c", "s", "u");
    await click(part(game, "board"));
    expect([isWatching(game), game.state]).to.deep.equal([true, state]);
    await click(button(game, "Back to Game"));
    await press("Space");
    expect([isWatching(game), game.state.occupancy]).to.deep.equal([false, 8]);
  });
});

describe("clock", () => {
  it("alone moves the game's time, through a reset and a replay, until it is taken away", () => {
    const game = play('queue="T"');
    const manual = (game.clock = manualClock());
    clock.tick(5000);
    manual.tick(2000);
    expect(game.state).to.include({ elapsed: 2000 });
    game.reset();
    game.watch(RECORDING);
    manual.tick(1000);
    expect(blocksShown(game)).to.equal(4);
    game.resume();
    game.clock = null;
    clock.tick(1000);
    expect(game.state).to.include({ elapsed: 1000 });
    expect(() => (game.clock = {})).to.throw("clock is an object");
  });
});

describe("outline", () => {
  it("lasts until the next lock, and refuses what isn't cells", () => {
    const game = play();
    game.outline = [
      [19, 0],
      [19, 1],
    ];
    game.input("left");
    expect(() => (game.outline = [[19, 10]])).to.throw("from 0 to 9");
    expect(game.outline).to.deep.equal([
      [19, 0],
      [19, 1],
    ]);
    game.input("hardDrop");
    expect(game.outline).to.be.null;
  });
});
