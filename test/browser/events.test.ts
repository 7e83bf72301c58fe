import { expect } from "chai";
import { run } from "falling-blocks/machine";
import { NEARLY_OVER, ONE_ROW } from "./samples.ts";
import { clock, expectAgreement, listen, play, press, stage } from "./support.ts";

const TYPES = [
  "game-start",
  "state-change",
  "piece-lock",
  "line-clear",
  "level-up",
  "game-over",
  "close-request",
  "game-error",
];

function logTypes(target) {
  const types = [];
  for (const type of TYPES) target.addEventListener(type, () => types.push(type));
  return types;
}

describe("events", () => {
  it("begin with game-start, which brings a new actor", () => {
    const container = stage();
    const [types, starts] = [logTypes(container), listen(container, "game-start")];
    const game = container.appendChild(document.createElement("falling-blocks"));
    expect(types).to.deep.equal(["game-start", "state-change"]);
    expect(starts).to.deep.equal([{ ...game.state, reason: "new" }]);

    const actors = new Set([game.actor]);
    game.addEventListener("game-start", () => actors.add(game.actor));
    game.reset();
    game.load({ version: 1 });
    expect(actors.size).to.equal(3);
    expect(starts.map(({ reason }) => reason)).to.deep.equal(["new", "new", "load"]);
  });

  it("give the state at each change, and nothing for a key that a paused game ignores", async () => {
    const game = play();
    const states = listen(game, "state-change");
    clock.tick(1000);
    expect(states).to.deep.equal([game.state]);
    await press("p", "x", "Space");
    expect(states.map(({ status }) => status)).to.deep.equal(["falling", "paused"]);
  });

  it("tell of a lock and its rows", async () => {
    const game = play(ONE_ROW);
    const [locks, clears] = [listen(game, "piece-lock"), listen(game, "line-clear")];
    await press("Space");
    expect(locks).to.deep.equal([
      {
        type: "I",
        cells: [
          [19, 3],
          [19, 4],
          [19, 5],
          [19, 6],
        ],
      },
    ]);
    expect(clears).to.deep.equal([
      { count: 1, rows: [19], lines: 1, score: 136, spin: false, mini: false },
    ]);
  });

  it("say that a T-spin is a mini", () => {
    const game = play('board=".XXXXXXXXX" queue="T" gravity="off"');
    const clears = listen(game, "line-clear");
    const toWall = ["left", "left", "left", ...Array(18).fill("down")];
    for (const action of [...toWall, "rotateCw", "hardDrop"]) game.input(action);
    expect(clears[0]).to.include({ spin: true, mini: true });
  });

  it("come in the order lock, clear, level, game over, state", async () => {
    const game = play(`goal="lines:10" board="${"XXXXXXXXXX ".repeat(10)}"`);
    const [types, levels] = [logTypes(game), listen(game, "level-up")];
    await press("Space");
    expect(types).to.deep.equal([
      "piece-lock",
      "line-clear",
      "level-up",
      "game-over",
      "state-change",
    ]);
    expect(levels).to.deep.equal([{ level: 2 }]);
  });

  it("tell of a top-out once, with the score, and the game stays on the page", async () => {
    const game = play(NEARLY_OVER);
    const outcomes = listen(game, "game-over");
    await press("Space", "Space", "p", "p");
    clock.tick(60_000);
    expect(outcomes).to.deep.equal([run(game.recording)]);
    expect(outcomes[0]).to.include({ score: 2, result: "top-out", closeReason: "game-over" });
    expect(game.isConnected).to.be.true;
  });

  it("tell of each lock when one late wake-up makes several", () => {
    const game = play('rules="teaching" gravity="1" queue="OOO"');
    const locks = listen(game, "piece-lock");
    clock.jump(52);
    expect(locks.map(({ cells }) => cells[0])).to.deep.equal([
      [18, 4],
      [16, 4],
      [14, 4],
    ]);
  });

  it("don't repeat a loaded game's past", () => {
    const game = play();
    const types = logTypes(game);
    game.load({ version: 1, inputs: [[0, "hardDrop"]] });
    expect(types).to.deep.equal(["game-start", "state-change"]);
  });

  it("all bubble out of a shadow root", async () => {
    const container = stage();
    const types = logTypes(container);
    const root = container.attachShadow({ mode: "closed" });
    root.innerHTML = `<falling-blocks previews="9" goal="lines:10" board="${"XXXXXXXXXX ".repeat(10)}"></falling-blocks>`;
    root.firstChild.focus();
    await press("Space", "Escape");
    expect([...new Set(types)]).to.have.members(TYPES);
  });

  it("let a listener call any method, and stay in order", () => {
    const game = play(NEARLY_OVER);
    const [types, states] = [logTypes(game), listen(game, "state-change")];
    game.addEventListener("game-over", () => (game.reset(), game.input("left")));
    game.input("hardDrop");
    expect(types.filter((type) => type !== "state-change")).to.deep.equal([
      "piece-lock",
      "game-over",
      "game-start",
    ]);
    expect(states.at(-1)).to.deep.equal(game.state);
    expect(game.state.active.column).to.equal(3);
    expectAgreement(game);
  });

  it("let an observer of the actor make a move", async () => {
    const game = play('queue="T"');
    const subscription = game.actor.subscribe(
      () => (subscription.unsubscribe(), game.input("left")),
    );
    clock.tick(1000);
    await null;
    expect(game.state.active).to.include({ row: 1, column: 2 });
    expectAgreement(game);
  });
});
