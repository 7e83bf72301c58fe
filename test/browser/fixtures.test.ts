// The shared fixtures, through the real element and real key events.
import { sendKeys, setViewport } from "@web/test-runner-commands";
import { expect } from "chai";
import { stateOf } from "falling-blocks/machine";
import { fixtures } from "falling-blocks/testing";
import { perform, setupOf } from "../../src/testing/perform.ts";
import { ACTION_KEYS } from "../support/keys.ts";
import { suiteOf } from "../support/suites.ts";
import { drawnRows } from "./drawn-rows.ts";
import {
  button,
  click,
  clock,
  frames,
  listen,
  part,
  play,
  press,
  stage,
  switchTab,
} from "./support.ts";

/** A placed piece has no attribute, so such a setup comes in as a recording. */
async function open(setup) {
  const game = play();
  if (!setup.active) return Object.assign(game, setup);
  game.load({ version: 1, setup });
  await press("p");
  return game;
}

function elementPlayer(game, { needs }) {
  return {
    actor: () => game.actor,
    wait: (ms) => clock.tick(ms),
    async act(action) {
      if (action === "hide" || action === "show")
        return needs ? switchTab(action) : game.input(action);
      if (action !== "reset") return press(ACTION_KEYS[action]);
      return ["paused", "gameOver"].includes(game.state.status)
        ? press("r")
        : click(button(game, "Reset"));
    },
  };
}

async function playSteps(setup, check) {
  const game = await open(setup);
  const { mismatches, after } = await perform(check, elementPlayer(game, check));
  expect(mismatches).to.deep.equal([]);
  expect(drawnRows(game, "stack")).to.deep.equal(after.board);
  // A timer that is delivered by hand goes round the element.
  if (!check.steps.includes("deliverTimer"))
    expect(game.state).to.deep.equal(stateOf(game.actor.getSnapshot()));
}

/** A second `down` with no `up` is the system's key repeat. */
async function holdKey(key) {
  for (let count = 0; count < 4; count++) {
    await sendKeys({ down: key });
    clock.tick(200);
  }
  await sendKeys({ up: key });
}

async function expectToFit(width, style) {
  await setViewport({ width, height: 700 });
  const article = stage(
    `<article style="${style}"><falling-blocks rules="teaching"></falling-blocks></article>`,
  ).firstElementChild;
  await frames();
  const outer = article.getBoundingClientRect();
  const shown = [...article.firstElementChild.shadowRoot.querySelectorAll("*")].filter((element) =>
    element.checkVisibility(),
  );
  const isCutOff = (element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    const hasLostText =
      element.matches("button, p:not([aria-live])") &&
      element.scrollWidth > element.clientWidth + 1;
    return (
      left < outer.left - 0.5 ||
      right > outer.right + 0.5 ||
      bottom > outer.bottom + 0.5 ||
      hasLostText
    );
  };
  expect(shown.filter((element) => element.matches("button")).length).to.be.at.least(7);
  expect(shown.filter(isCutOff).map((element) => element.className)).to.deep.equal([]);
  expect(document.documentElement.scrollWidth).to.be.at.most(document.documentElement.clientWidth);
}

const WITHOUT_STEPS = {
  async "A key held in the game acts once"(setup) {
    const game = await open({ ...setup, queue: "O" });
    await holdKey("a");
    expect(game.state.active.column).to.equal(3);
  },

  async "A key held in a text field doesn't reach the game"(setup) {
    const game = await open(setup);
    const field = stage("<input>").firstElementChild;
    await click(field);
    await holdKey("a");
    await press("Space", "ArrowDown");
    expect(field.value).to.equal("aaaa ");
    expect(game.recording.inputs).to.deep.equal([]);
  },

  "In an article 720 px wide": () => expectToFit(1000, "width: 720px; margin: auto"),
  "On a screen 360 px wide": () => expectToFit(360, ""),

  async "Every key of the keyboard"(setup) {
    const game = await open({ ...setup, gravity: 1000 });
    const closeRequests = listen(game, "close-request");
    await press("ArrowDown", "p");
    const paused = game.state;
    clock.tick(60_000);
    const named = [
      "ArrowLeft",
      "ArrowRight",
      "ArrowUp",
      "ArrowDown",
      "Space",
      "Shift",
      "Enter",
      "Delete",
    ];
    for (const key of [..."abcdefghijklmnoqstuvwxyz0123456789,.;=-[]", ...named]) {
      await press(key);
      expect(game.state, key).to.deep.equal(paused);
    }
    expect(closeRequests).to.have.length(0);
    await press("Escape");
    expect(closeRequests).to.have.length(1);
    await press("p");
    expect(game.state).to.include({ status: "falling", score: 1 });
    await press("p", "r");
    expect(game.state).to.include({ status: "falling", score: 0 });
  },

  async "It stays on the page, and asks to close only on Esc"(setup) {
    const game = await open({ ...setup, gravity: 1000 });
    const closeRequests = listen(game, "close-request");
    clock.tick(3_600_000);
    expect(game.state.status).to.equal("gameOver");
    expect(closeRequests).to.have.length(0);
    await press("Escape");
    expect(closeRequests.map(({ closeReason }) => closeReason)).to.deep.equal(["user-close"]);
    expect(game.close().closeReason).to.equal("host-close");
    expect(part(game, "board").checkVisibility()).to.be.true;
  },
};

afterEach(() => document.hidden && switchTab("show"));

for (const fixture of fixtures) {
  describe(suiteOf(fixture), () => {
    for (const check of fixture.checks) {
      it(check.title, () =>
        (check.steps ? playSteps : WITHOUT_STEPS[check.title])(setupOf(fixture, check), check),
      );
    }
  });
}
