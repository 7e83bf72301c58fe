import { setViewport } from "@web/test-runner-commands";
import { expect } from "chai";
import { along, contrast, luminance, screenshot } from "./pixels.ts";
import { ONE_ROW } from "./samples.ts";
import {
  button,
  cellsIn,
  centreOf,
  clock,
  devtools,
  frames,
  isChromium,
  itInChromium,
  part,
  play,
  until,
} from "./support.ts";

const LETTERS = [..."IOTSZJL"];
const ALL_BLOCKS = 'gravity="off" board="IOTSZJLX.."';
const emulate = (name, value) =>
  devtools("Emulation.setEmulatedMedia", { features: [{ name, value }] });

/** The colours across the middle of an element. */
function across(colourAt, element) {
  const { left, right, top, height } = element.getBoundingClientRect();
  return along(colourAt, left, right, top + height / 2);
}

/** The colour in the middle of a cell of the board that no test fills. */
function wellColour(colourAt, game) {
  const { left, top, width } = part(game, "well").getBoundingClientRect();
  return colourAt(left + width * 0.05, top + width * 0.95);
}

/** Each pixel of the inside of a cell, as darker than the cell's own grey or not. */
function marking(colourAt, cell) {
  const { left, top, width } = cell.getBoundingClientRect();
  const rowAt = (_, row) => along(colourAt, left + 3, left + width - 3, top + 3.5 + row);
  const greys = Array.from({ length: Math.round(width) - 6 }, rowAt)
    .flat()
    .map(luminance);
  const [dark, light] = [Math.min(...greys), Math.max(...greys)];
  return greys.map((grey) => (light + 0.05) / (dark + 0.05) >= 3 && grey < (dark + light) / 2);
}

async function expectContrast(game) {
  for (const letter of LETTERS) {
    game.queue = letter;
    game.reset();
    const colourAt = await screenshot();
    const best = (colours, background) =>
      Math.max(...colours.map((colour) => contrast(colour, background)));
    for (const cell of ["stack", "piece", "ghost"].flatMap((name) => cellsIn(game, name))) {
      expect(
        best(across(colourAt, cell), wellColour(colourAt, game)),
        cell.part.value,
      ).to.be.at.least(3);
    }
  }
  for (const target of [part(game, "board"), button(game, "Left")]) {
    const { right, top, height } = target.getBoundingClientRect();
    const edge = async () => along(await screenshot(), right - 4, right + 6, top + height / 2);
    game.blur();
    const plain = await edge();
    target.focus({ focusVisible: true });
    expect(
      Math.max(...(await edge()).map((colour, index) => contrast(colour, plain[index]))),
      "focus ring",
    ).to.be.at.least(3);
  }
}

async function expectSevenMarkings(game) {
  const colourAt = await screenshot();
  const markings = cellsIn(game, "stack").map((cell) => marking(colourAt, cell));
  expect(markings).to.have.length(8);
  markings.forEach((one, index) =>
    markings.slice(0, index).forEach((other, otherIndex) => {
      const share = one.filter((isDark, pixel) => isDark !== other[pixel]).length / one.length;
      expect(share, `${"IOTSZJLX"[index]} beside ${"IOTSZJLX"[otherIndex]}`).to.be.above(0.06);
    }),
  );
}

describe("low vision", () => {
  afterEach(() => isChromium && devtools("Emulation.setEmulatedMedia", { features: [] }));

  for (const theme of ["light", "dark"]) {
    it(`cells, ghost and focus ring are painted with 3:1 contrast in the ${theme} theme`, () => {
      return expectContrast(play(`${ALL_BLOCKS} style="color-scheme: ${theme}"`));
    });
  }

  it("the guides' colours have 3:1 contrast too", () => {
    const game = play(ALL_BLOCKS);
    game.settings = { colours: "guides" };
    return expectContrast(game);
  });

  it("the piece keeps an edge on a light well", async () => {
    const game = play('gravity="off" queue="O" style="--falling-blocks-well: #fff"');
    const { left, top, height } = cellsIn(game, "piece")[0].getBoundingClientRect();
    const edge = along(await screenshot(), left - 2, left + 2, top + height / 2);
    expect(Math.max(...edge.map((colour) => contrast(colour, [255, 255, 255])))).to.be.above(3);
  });

  it("the piece, the stack and the ghost differ without colour", async () => {
    const game = play('gravity="off" queue="T" board="T........."');
    const colourAt = await screenshot();
    const [piece, stack, ghost] = ["piece", "stack", "ghost"].map((name) =>
      luminance(colourAt(...centreOf(cellsIn(game, name)[0]))),
    );
    expect(piece).to.be.above(stack * 1.2);
    expect(stack).to.be.above(ghost * 3);
  });

  for (const width of [800, 360]) {
    it(`patterns mark seven distinct pieces in greyscale, ${width} px wide`, async () => {
      await setViewport({ width, height: 640 });
      await expectSevenMarkings(play(`${ALL_BLOCKS} patterns style="filter: grayscale()"`));
    });
  }

  itInChromium("forced colours keep the cells, the ghost, the ring and the patterns", async () => {
    await emulate("forced-colors", "active");
    const game = play(ALL_BLOCKS);
    await expectContrast(game);
    game.patterns = true;
    await expectSevenMarkings(game);
  });

  itInChromium(
    "a lock, a clear and a new level light up, but not under reduced motion",
    async () => {
      for (const motion of ["no-preference", "reduce"]) {
        await emulate("prefers-reduced-motion", motion);
        for (const attributes of ['queue="I"', ONE_ROW]) {
          const game = play(`${attributes} gravity="off"`);
          game.input("hardDrop");
          const { left, bottom, width } = part(game, "well").getBoundingClientRect();
          const light = async () =>
            luminance((await screenshot())(left + width * 0.45, bottom - width * 0.05));
          const animations = game.shadowRoot.getAnimations();
          expect(animations.length > 0).to.equal(motion !== "reduce" && attributes === ONE_ROW);
          for (const animation of animations) animation.pause();
          const lit = await light();
          // Cleared rows go dark with the next piece, and a piece with the next lock.
          clock.tick(200);
          if (game.state.lines === 0) game.input("hardDrop");
          expect(lit > (await light()), `${motion} ${attributes}`).to.equal(motion !== "reduce");
          game.remove();
        }
        const game = play(`board="${"XXXXXXXXXX ".repeat(10)}"`);
        game.input("hardDrop");
        const level = getComputedStyle(part(game, "level").querySelector("mark"));
        expect(level.color !== getComputedStyle(part(game, "status")).color).to.equal(
          motion !== "reduce",
        );
        game.remove();
      }
    },
  );

  it("cells stay square and a whole number of device pixels as the zoom changes in play", async () => {
    const game = play();
    for (const [deviceScaleFactor, width] of [
      [1.5, 352],
      [2, 347],
      [1.25, 339],
      [1, 345],
    ]) {
      await setViewport({ width, height: 700, deviceScaleFactor });
      await until(() => devicePixelRatio === deviceScaleFactor);
      await frames();
      const { width: across, height: down } = part(game, "well").getBoundingClientRect();
      const side = (across / 10) * deviceScaleFactor;
      expect(side, `at ${deviceScaleFactor}`)
        .to.be.closeTo(Math.round(side), 0.03)
        .and.closeTo((down / 20) * deviceScaleFactor, 0.03);
    }
  });
});
