import axe from "axe-core";
import { expect } from "chai";
import { gameThatIs, ONE_ROW, STATUSES } from "./samples.ts";
import { frames, part, play, stage } from "./support.ts";

const realSetTimeout = setTimeout;

/** axe waits on timers of its own, so it gets real ones. The game's stay on the stopped clock. */
async function expectNoViolation(game) {
  await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
  const fakeSetTimeout = setTimeout;
  window.setTimeout = realSetTimeout;
  const results = await axe
    .run(game, { preload: false, resultTypes: ["violations"] })
    .finally(() => (window.setTimeout = fakeSetTimeout));
  const found = results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found).to.deep.equal([]);
  expect(results.passes.map(({ id }) => id)).to.include.members(["button-name", "color-contrast"]);
}

/** axe can't judge text over the end card's dimming, so it gets the worst case: that over white. */
function showBrightestBackdrop(game) {
  const { backgroundColor } = getComputedStyle(part(game, "message"), "::before");
  const [red, green, blue, alpha] = backgroundColor.match(/[\d.]+/g).map(Number);
  const overWhite = [red, green, blue].map((value) => value * alpha + 255 * (1 - alpha));
  stage(`<style>
    ::part(message) { background: rgb(${overWhite}); color: ${getComputedStyle(part(game, "message")).color} }
    ::part(message)::before { content: none }
  </style>`);
}

for (const theme of ["light", "dark"]) {
  describe(`axe finds no violation in the ${theme} theme`, () => {
    const style = `style="color-scheme: ${theme}"`;
    for (const rules of ["modern", "teaching"]) {
      // Under teaching rules a game passes through these two without resting.
      const statuses = Object.keys(STATUSES).filter(
        (status) => rules === "modern" || !["locking", "clearing"].includes(status),
      );
      for (const status of statuses) {
        it(`${rules}, ${status}`, async () => {
          const game = gameThatIs(status, `rules="${rules}" ${style}`);
          expect(game.state.status).to.equal(status);
          await expectNoViolation(game);
        });
      }
    }

    it("on a short board alone, won, and in its replay", async () => {
      const game = play(`show="board" rows="6" ${ONE_ROW} goal="clear" ${style}`);
      game.input("hardDrop");
      showBrightestBackdrop(game);
      await expectNoViolation(game);
      game.watch(game.recording, { controls: true });
      await expectNoViolation(game);
    });

    it("with a goal, undo, a best score and an error, and without focus", async () => {
      const game = play(
        `goal="lines:4" pieces="9" allow-undo storage-key="axe" patterns level="x" ${style}`,
      );
      game.blur();
      await frames();
      await expectNoViolation(game);
    });
  });
}
