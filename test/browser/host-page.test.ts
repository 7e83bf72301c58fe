import { expect } from "chai";
import { createFocusTrap } from "focus-trap";
import {
  actionsOf,
  chord,
  button,
  click,
  clock,
  frames,
  isShown,
  part,
  play,
  press,
  stage,
} from "./support.ts";

/** Where each shown part lies within the frame, and how it is drawn. */
function looks(game) {
  const origin = part(game, "frame").getBoundingClientRect();
  return [...part(game, "frame").querySelectorAll("[part]")].filter(isShown).map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { color, backgroundColor, font, textTransform, textShadow, letterSpacing } =
      getComputedStyle(element);
    const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
    return [
      element.part.value,
      box,
      color,
      backgroundColor,
      font,
      textTransform,
      textShadow,
      letterSpacing,
    ].join(" ");
  });
}

const HOSTILE = {
  "inherited text styles": `[data-stage] * { font: italic 900 40px/0 serif !important; color: red !important;
    letter-spacing: 1em; text-indent: 9em; text-transform: uppercase; text-shadow: 0 0 2px red;
    white-space: pre; text-align: right; word-spacing: 2em }`,
  "rules for its tags and classes":
    "button, i, p, dl, svg, span, .board, .cell, .frame { display: none !important }",
  "custom properties with common names":
    "[data-stage] { --cell: 1px; --paper: red; --ink: red; --accent: red; --well: red; --line: red; --dot: 9px }",
  "a tiny root font": "html { font-size: 1px }",
  "a reset of everything": "falling-blocks { all: unset; color-scheme: light dark }",
  "display: contents": "falling-blocks { display: contents }",
  "right-to-left text": "[data-stage] { direction: rtl }",
};

describe("the page's CSS", () => {
  for (const [name, css] of Object.entries(HOSTILE)) {
    it(`changes nothing inside the game: ${name}`, async () => {
      const game = play('queue="T" held="I" board="IOTSZJLX.."');
      const before = looks(game);
      stage(`<style>${css}</style>`);
      await frames();
      await frames();
      expect(looks(game)).to.deep.equal(before);
      await click(button(game, "Left"));
      expect(game.state.active.column).to.equal(2);
    });
  }

  for (const style of [
    "display: flex",
    "display: grid; place-items: center",
    "float: left",
    "position: absolute",
    "display: table",
  ]) {
    it(`leaves it whole in a parent with ${style}`, () => {
      const game = stage(
        `<div style="${style}"><falling-blocks></falling-blocks></div>`,
      ).querySelector("falling-blocks");
      const frame = part(game, "frame");
      expect(part(game, "well").clientWidth).to.be.at.least(180);
      expect(frame.scrollWidth).to.be.at.most(game.clientWidth);
    });
  }
});

describe("the game", () => {
  it("changes nothing outside itself", async () => {
    const container = stage();
    const outside = () => [
      Object.keys(window),
      document.adoptedStyleSheets.length,
      localStorage.length,
      document.cookie,
    ];
    const [before, changes] = [outside(), []];
    const observer = new MutationObserver((records) =>
      changes.push(...records.map(({ target }) => target)),
    );
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    const game = container.appendChild(document.createElement("falling-blocks"));
    await click(part(game, "board"));
    await press("Space", "p", "r", "Escape");
    clock.tick(5000);
    observer.disconnect();
    expect([outside(), changes]).to.deep.equal([before, [container]]);
  });

  it("keeps its board and direction buttons unmirrored in a right-to-left page, where its words run their own way", () => {
    const game = stage(
      '<div dir="rtl"><falling-blocks board="J........L"></falling-blocks></div>',
    ).querySelector("falling-blocks");
    const left = (element) => element.getBoundingClientRect().left;
    const [first, last] = part(game, "stack").querySelectorAll('[part~="cell"]');
    expect(first.part.contains("J") && left(first) < left(last)).to.be.true;
    expect(left(button(game, "Left"))).to.be.below(left(button(game, "Right")));

    game.strings = { playing: "אב!" };
    game.reset();
    const text = document.createTreeWalker(part(game, "status"), NodeFilter.SHOW_TEXT).nextNode();
    const leftOf = (index) => left(rangeOf(text, index));
    expect(leftOf(2), "the mark that ends a Hebrew sentence").to.be.below(leftOf(0));
  });
});

describe("the page's scripts", () => {
  it("can answer each state-change with a move, which stops at the wall", () => {
    const game = play('queue="T"');
    let changes = 0;
    game.addEventListener("state-change", () => ++changes < 100 && game.input("left"));
    game.input("left");
    expect([game.state.active.column, changes]).to.deep.equal([0, 3]);
  });

  it("hear a click that only gives focus, and none that plays", async () => {
    const game = stage("<falling-blocks></falling-blocks>").firstChild;
    let clicks = 0;
    game.parentNode.addEventListener("click", () => clicks++);
    await click(part(game, "board"));
    expect(clicks).to.equal(1);
    for (const target of [button(game, "Left"), button(game, "Pause"), part(game, "board")])
      await click(target);
    expect([clicks, game.state.status]).to.deep.equal([1, "falling"]);
  });

  it("can trap focus around it with focus-trap: Tab goes round, keys play, Esc lets go", async () => {
    const modal = stage("<falling-blocks></falling-blocks><button>Close</button>");
    const [game, close] = modal.children;
    const options = { tabbableOptions: { getShadowRoot: true }, delayInitialFocus: false };
    const trap = createFocusTrap(modal, options).activate();
    try {
      await chord("Shift", "Tab");
      expect(document.activeElement).to.equal(close);
      await press("Tab", "x", "Escape");
      expect([actionsOf(game), trap.active]).to.deep.equal([["rotateCw", "pause"], false]);
    } finally {
      trap.deactivate();
    }
  });
});

function rangeOf(text, index) {
  const range = new Range();
  range.setStart(text, index);
  range.setEnd(text, index + 1);
  return range;
}
