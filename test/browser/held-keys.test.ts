import { expect } from "chai";
import {
  clock,
  expectAgreement,
  isChromium,
  keyDown,
  keyUp,
  play,
  press,
  stage,
} from "./support.ts";

/** The piece's column after each of these waits. */
const columnsAfter = (game, ...waits) =>
  waits.map((ms) => (clock.tick(ms), game.state.active.column));

describe("a held key", () => {
  it("moves at once, again after das, and then every arr", async () => {
    const game = play('queue="T"');
    await keyDown("ArrowRight");
    expect(columnsAfter(game, 0, 166, 1, 32, 1)).to.deep.equal([4, 4, 5, 5, 6]);
    await keyUp("ArrowRight");
    expect(columnsAfter(game, 500)).to.deep.equal([6]);
  });

  it("goes straight to the wall when das is 0 too", async () => {
    const game = play('queue="T" das="0" arr="0"');
    await press("ArrowRight");
    expect(game.state.active.column).to.equal(7);
  });

  it("holds on while either of a move's two keys is down", async () => {
    const game = play('queue="T"');
    await keyDown("d");
    await press("ArrowRight");
    expect(columnsAfter(game, 0, 167)).to.deep.equal([5, 6]);
    await keyUp("d");
    expect(game.state.timers.right).to.be.null;
  });

  it("is released even if Shift or Ctrl went down meanwhile", async () => {
    // Firefox's driver sends no key-up for a letter whose case has changed.
    for (const modifier of isChromium ? ["Shift", "Control"] : ["Control"]) {
      const game = play();
      await keyDown("KeyD");
      await keyDown(modifier);
      await keyUp("KeyD");
      await keyUp(modifier);
      expect(game.state.timers.right, modifier).to.be.null;
      game.remove();
    }
  });

  const interruptions = {
    "focus leaves and comes back": (game) => (
      stage("<input>").firstChild.focus({ preventScroll: true }),
      game.focus()
    ),
    "it is let go during a pause": async (game) => {
      game.pause();
      await keyUp("ArrowLeft");
      game.resume();
    },
    "the element is moved": (game) => (game.parentNode.append(game), game.focus()),
    "Meta goes down, as macOS then sends no key-up": () => press("Meta"),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`stops when ${name}`, async () => {
      const game = play('queue="T"');
      await keyDown("ArrowLeft");
      await interrupt(game);
      expect(columnsAfter(game, 900)).to.deep.equal([2]);
    });
  }

  const starts = {
    "R restarts a sprint": ['goal="lines:40"', [], ["r"]],
    "P resumes": ["", [], ["p", "p"]],
    "it went down during a pause": ["", ["p"], ["p"]],
    "U takes a piece back": ["allow-undo", ["Space"], ["u"]],
  };
  for (const [name, [attributes, before, after]] of Object.entries(starts)) {
    it(`counts when play starts: ${name}`, async () => {
      const game = play(`queue="TT" ${attributes}`);
      await press(...before);
      await keyDown("ArrowLeft");
      await press(...after);
      expect(columnsAfter(game, 300)).to.deep.equal([0]);
      await keyUp("ArrowLeft");
      expect(game.state.timers.left).to.be.null;
      expectAgreement(game);
    });
  }

  it("doesn't act again at a resume under teaching rules", async () => {
    const game = play('rules="teaching" queue="T"');
    await keyDown("ArrowLeft");
    await press("p", "p");
    expect(game.state.active.column).to.equal(2);
  });

  it("doesn't make the next game a played one by its release", async () => {
    const game = play("start-paused");
    game.resume();
    await keyDown("ArrowLeft");
    game.reset();
    await keyUp("ArrowLeft");
    game.das = 1;
    expect(game.recording.setup.das).to.equal(1);
  });
});

describe("fast play", () => {
  it("loses and reorders nothing at 20 presses a second, each key overlapping the next", async () => {
    const game = play('seed="fast" gravity="off"');
    const round = [
      ["a", "+left"],
      ["x", "rotateCw"],
      ["d", "+right"],
      ["ArrowLeft", "+left"],
      ["z", "rotateCcw"],
      ["s", "+down"],
      ["ArrowRight", "+right"],
      ["c", "hold"],
      ["ArrowUp", "rotateCw"],
      ["Space", "hardDrop"],
    ];
    const presses = [round, round, round, round].flat();
    const expected = [];
    for (const [index, [key, action]] of presses.entries()) {
      await keyDown(key);
      expected.push([index * 50, action]);
      clock.tick(25);
      const [lastKey, lastAction] = presses[index - 1] ?? [];
      if (lastKey) await keyUp(lastKey);
      if (lastAction?.[0] === "+") expected.push([index * 50 + 25, lastAction.replace("+", "-")]);
      clock.tick(25);
    }
    expect(game.recording.inputs).to.deep.equal(expected);
    expect(game.state.occupancy).to.equal(16);
    expectAgreement(game);
  });
});
