// Time travel: looking changes nothing, and only playing on replaces what followed.
import { sendKeys, sendMouse } from "@web/test-runner-commands";
import { expect } from "chai";
import { run } from "falling-blocks/machine";
import { manualClock } from "falling-blocks/testing";
import { drawnRows } from "./drawn-rows.ts";
import {
  act,
  all,
  control,
  currentOf,
  eventsOf,
  indexOf,
  inspect,
  isWatching,
  one,
  seek,
  use,
} from "./inspector-support.ts";
import { centreOf, click, clock, frames, part, press, timerCount } from "./support.ts";

const pictureOf = (game) => ["stack", "piece"].map((name) => drawnRows(game, name)).join("\n");

/** A game with an event every 100 ms, and its picture at each moment. */
async function played(actions = ["left", "rotateCw", "right", "down"]) {
  const { game, inspector } = await inspect('queue="TIO"');
  const pictures = [pictureOf(game)];
  for (const action of actions) {
    clock.tick(100);
    await act(game, action);
    pictures.push(pictureOf(game));
  }
  return { game, inspector, pictures };
}

describe("time travel", () => {
  it("steps back and forward on the game's own board, and leaves the game as it was", async () => {
    const { game, inspector, pictures } = await played();
    expect(new Set(pictures).size).to.equal(5);
    await use(inspector, "Pause");
    const { state, recording } = game;
    for (const [name, index] of [
      ...[4, 3, 2, 1, 0, 0].map((each) => ["Step back", each]),
      ["Step forward", 1],
    ]) {
      await use(inspector, name);
      expect([indexOf(inspector), pictureOf(game), currentOf(inspector)]).to.eql([
        index,
        pictures[index],
        ["falling"],
      ]);
    }
    expect(eventsOf(inspector)).to.eql(["left", "start"]);
    clock.tick(60_000);
    await use(inspector, "Latest");
    expect([game.state, game.recording, pictureOf(game), currentOf(inspector)]).to.eql([
      state,
      recording,
      pictures[4],
      ["paused"],
    ]);
  });

  it("adds nothing but one pause to a hidden game's recording", async () => {
    const { game, inspector } = await played(["left", "right", "hide"]);
    await use(inspector, "Step back", "Step back", "Step forward", "Latest");
    expect(game.recording.inputs.map(([, action]) => action)).to.eql([
      "left",
      "right",
      "hide",
      "pause",
    ]);
  });

  it("follows a dragged timeline, and a click in the log", async () => {
    const { game, inspector, pictures } = await played();
    const timeline = part(inspector, "timeline");
    const [x, y] = centreOf(timeline);
    await sendMouse({ type: "move", position: [x, y] });
    await sendMouse({ type: "down" });
    expect([game.state.status, pictureOf(game)]).to.eql(["paused", pictures[2]]);
    await sendMouse({
      type: "move",
      position: [Math.round(timeline.getBoundingClientRect().left), y],
    });
    await sendMouse({ type: "up" });
    expect(pictureOf(game)).to.equal(pictures[0]);
    await use(inspector, "Latest");
    await click(one(inspector, 'li[data-index="3"]'));
    expect(pictureOf(game)).to.equal(pictures[3]);
  });

  it("plays back from the start in game time, slowly too, and stops at the present", async () => {
    const { game, inspector, pictures } = await played();
    await use(inspector, "Play back");
    clock.tick(199);
    expect(pictureOf(game)).to.equal(pictures[1]);
    clock.tick(1);
    expect(pictureOf(game)).to.equal(pictures[2]);
    Object.assign(one(inspector, "select"), { value: "0.25" }).dispatchEvent(new Event("change"));
    clock.tick(399);
    expect(pictureOf(game)).to.equal(pictures[2]);
    clock.tick(1);
    await use(inspector, "Pause");
    clock.tick(5000);
    expect(pictureOf(game)).to.equal(pictures[3]);
    await use(inspector, "Play back");
    clock.tick(400);
    expect([isWatching(game), game.state.status, timerCount()]).to.eql([false, "paused", 0]);
  });

  it("plays on from an earlier moment, with the keys back at the game", async () => {
    const { game, inspector } = await played(["left", "hardDrop", "right", "hardDrop"]);
    await seek(inspector, 1);
    await click(control(inspector, "Play on from here"));
    expect(game.state).to.include({ status: "falling", occupancy: 0, elapsed: 100 });
    await press("x");
    await frames();
    expect(eventsOf(inspector)).to.eql(["rotateCw", "resume", "pause", "left", "start"]);
    expect(run(game.recording)).to.deep.include(game.state);
  });

  it("goes on with the very same game from the present, or by the game's own Resume", async () => {
    const { game, inspector, pictures } = await played();
    const { actor } = game;
    await use(inspector, "Pause", "Play on from here", "Play back");
    await act(game, "resume");
    clock.tick(500);
    expect([game.actor === actor, pictureOf(game), eventsOf(inspector).slice(0, 4)]).to.eql([
      true,
      pictures[4],
      ["resume", "pause", "resume", "pause"],
    ]);
  });

  it("brings a loaded game that was lost back to life", async () => {
    const { game, inspector } = await inspect();
    game.load({
      version: 1,
      setup: { rules: "teaching", queue: "O".repeat(20) },
      until: 3_600_000,
    });
    await frames();
    expect([currentOf(inspector), control(inspector, "Play on from here").ariaDisabled]).to.eql([
      ["gameOver"],
      "true",
    ]);
    await seek(inspector, 19);
    expect(part(inspector, "path").textContent).to.equal(
      "gravity: falling → locking → clearing → spawning → falling",
    );
    await use(inspector, "Play on from here");
    expect(game.state).to.include({ status: "falling", occupancy: 4, elapsed: 9500 });
  });

  it("plays back by the game's own clock", async () => {
    const { game, inspector, pictures } = await played();
    game.clock = manualClock();
    await use(inspector, "Play back");
    clock.tick(5000);
    expect(pictureOf(game)).to.equal(pictures[0]);
    game.clock.tick(200);
    expect(pictureOf(game)).to.equal(pictures[2]);
  });

  for (const [name, leave] of [
    ["a click on the board", (game) => click(part(game, "well"))],
    ["R", (game) => (game.focus(), press("r"))],
    ["a move's key", (game) => (game.focus(), press("Space"))],
  ]) {
    it(`comes back to the present with the board at ${name}, which does nothing else`, async () => {
      const { game, inspector } = await played();
      await use(inspector, "Play back");
      const { actor, state } = game;
      expect(isWatching(game)).to.be.true;
      await leave(game);
      await frames();
      clock.tick(150);
      expect([isWatching(game), game.actor === actor, game.state.active]).to.eql([
        false,
        true,
        state.active,
      ]);
      expect(indexOf(inspector)).to.equal(Number(part(inspector, "timeline").max));
    });
  }

  it("has no button over the past that resets the game", async () => {
    const { game, inspector } = await played();
    const { actor } = game;
    for (const button of game.shadowRoot.querySelectorAll("button")) {
      await seek(inspector, 1);
      if (button.checkVisibility()) button.click();
      expect(game.actor === actor, button.textContent).to.be.true;
    }
  });

  it("keeps the longer game when it plays on", async () => {
    const { game, inspector } = await played(Array(4).fill("hardDrop"));
    await seek(inspector, 1);
    await use(inspector, "Play on from here");
    expect([game.state.occupancy, game.restore(), game.state.occupancy]).to.eql([4, true, 16]);
  });

  it("marks clears, and jumps from lock to lock and from clear to clear", async () => {
    const { game, inspector } = await inspect();
    const moves = ["hardDrop", "left", "left", "hardDrop", "rotateCw", "hardDrop", "rotateCw"];
    const setup = { board: "XXXX..XXXX XXXX..XXXX XX..XXXXXX", queue: "OOOO", clearDelay: 0 };
    game.load({ version: 1, setup, inputs: moves.map((move, index) => [index + 1, move]) });
    await frames();
    const visited = [];
    for (const name of [
      "Previous lock",
      "Previous lock",
      "Next lock",
      "Previous clear",
      "Previous clear",
      "Next clear",
    ]) {
      await use(inspector, name);
      visited.push(indexOf(inspector));
    }
    expect(visited).to.eql([6, 4, 6, 4, 1, 4]);
    expect(control(inspector, "Next clear").ariaDisabled).to.equal("true");
    expect(one(inspector, ".clears path").getAttribute("d")).to.equal("M1 0v1M4 0v1");
    expect(all(inspector, ".clear .badge").map(({ textContent }) => textContent)).to.eql([
      "1 cleared",
      "2 cleared",
    ]);
  });

  it("has a log with one Tab stop, whose rows work by arrows and Enter", async () => {
    const { game, inspector, pictures } = await played();
    // Leaving the board pauses the game, which is the log's first row.
    one(inspector, "[type=checkbox]").focus();
    await press("Tab", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter");
    expect([indexOf(inspector), pictureOf(game)]).to.eql([2, pictures[2]]);
    await press("End", "Space");
    expect([indexOf(inspector), one(inspector, ":focus .event").textContent]).to.eql([0, "start"]);
    await use(inspector, "Latest");
    expect(all(inspector, "li button").filter(({ tabIndex }) => tabIndex === 0)).to.have.length(1);
  });

  it("works by keyboard alone", async () => {
    const { game, inspector, pictures } = await played();
    control(inspector, "Pause").focus();
    await press("Enter", "Tab", "Space", "Space");
    expect(pictureOf(game)).to.equal(pictures[3]);
    await press(...Array(6).fill("Tab"), "Home", "ArrowRight");
    expect(pictureOf(game)).to.equal(pictures[1]);
    expect(part(inspector, "timeline").ariaValueText).to.equal("0:00.100, event 1 of 5");
    expect(one(inspector, "[aria-live]").textContent).to.equal("1, left: falling.");
    for (const keys of [{ down: "Shift" }, { press: "Tab" }, { up: "Shift" }, { press: "Enter" }])
      await sendKeys(keys);
    expect([game.state.status, game.state.elapsed, document.activeElement === game]).to.eql([
      "falling",
      100,
      true,
    ]);
  });
});
