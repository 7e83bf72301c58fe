// `runFixture`, as a project that embeds the game would use it.
import { expect } from "chai";
import { machine } from "falling-blocks/machine";
import { fixtures, runFixture } from "falling-blocks/testing";
import { LEARNERS } from "../support/learners-machine.ts";
import { frames, play, stage, whileHidden } from "./support.ts";

const named = (name) => fixtures.find((fixture) => fixture.name === name);

describe("runFixture", () => {
  it("passes every fixture that needs no runner, one after another on any game", async () => {
    const game = play('rules="teaching" goal="lines:1" start-paused');
    const { clock } = game;
    for (const fixture of fixtures) {
      const { status, expected, actual } = await runFixture(fixture, game);
      expect(actual, fixture.name).to.eql(expected);
      expect(status, fixture.name).to.equal(
        fixture.checks.some(({ needs }) => needs) ? "not_tested" : "pass",
      );
    }
    expect([game.clock === clock, game.state.status]).to.eql([true, "paused"]);
  });

  it("fails with what the element had, beside what was expected", async () => {
    const game = play();
    game.input = (action) =>
      action !== "down" && Object.getPrototypeOf(game).input.call(game, action);
    const { status, expected, actual } = await runFixture(named("Two rows"), game);
    const name = "An O completes rows 18 and 19, step 2: lines";
    expect([status, expected[name], actual[name]]).to.eql(["fail", 2, 0]);
  });

  it("plays on the game's own machine, with its events and states", async () => {
    const game = Object.assign(play(), { machine: LEARNERS });
    const steps = ["sonicDrop", "hardDrop", 299, { status: "resting" }, 1, { status: "falling" }];
    const mine = { name: "Mine", rules: "modern", claim: "", checks: [{ title: "Rest", steps }] };
    expect((await runFixture(mine, game)).status).to.equal("pass");
    expect((await runFixture(named("Blocked spawn"), game)).status).to.equal("fail");
  });

  it("fails when that machine throws, though every fact holds", async () => {
    const game = play();
    game.machine = machine.provide({ actions: { steer: () => JSON.parse("") } });
    const { status, actual } = await runFixture(named("Refused turn"), game);
    expect(status).to.equal("fail");
    expect(actual.error).to.contain("JSON");
  });

  it("brings a game into view and gives it focus", async () => {
    const game = stage(
      '<input><p style="height: 3000px"></p><falling-blocks></falling-blocks>',
    ).lastChild;
    await frames();
    await frames();
    expect(game.state.status).to.equal("hidden");
    const [leftAlone] = named("Open").checks;
    expect((await runFixture({ ...named("Open"), checks: [leftAlone] }, game)).status).to.equal(
      "pass",
    );
  });

  it("gives the same results in a background tab, where parallel runners put pages", async () => {
    const game = play();
    async function statuses() {
      const all = [];
      for (const fixture of fixtures) all.push((await runFixture(fixture, game)).status);
      return all;
    }
    const inFront = await statuses();
    await whileHidden(async () =>
      expect(await statuses())
        .to.eql(inFront)
        .and.include("pass"),
    );
  });

  it("refuses a game that isn't in a page, swapped arguments and a bad fixture", async () => {
    const messageOf = (...given) => runFixture(...given).catch(({ message }) => message);
    expect(await messageOf(fixtures[0], document.createElement("falling-blocks"))).to.contain(
      "in a page",
    );
    expect(await messageOf(play(), fixtures[0])).to.contain("needs a <falling-blocks>");
    expect(await messageOf({ ...fixtures[0], check: [] }, play())).to.contain("check is a list");
  });
});
