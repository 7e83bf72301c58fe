// Holds chart.js to the game's rules: each fixture is a claim, tried on a real element.
import { expect } from "chai";
import "falling-blocks";
import { fixtures, runFixture } from "falling-blocks/testing";
import { loadChart } from "./load-chart.js";

const { machine } = await loadChart("chart.js");
let game;

beforeEach(() => {
  game = document.createElement("falling-blocks");
  game.machine = machine;
  document.body.append(game);
});

afterEach(() => game.remove());

for (const fixture of fixtures) {
  it(fixture.claim, async function () {
    const { status, expected, actual } = await runFixture(fixture, game);
    expect(actual).to.deep.equal(expected);
    if (status === "not_tested") this.skip();
  });
}
