import { expect } from "chai";
import { toSvg } from "falling-blocks/diagram";
import { encoder } from "tetris-fumen";
import { boxOf, isWithin } from "./geometry.ts";
import { contrast, screenshot } from "./pixels.ts";
import {
  button,
  chord,
  click,
  clock,
  isShown,
  part,
  press,
  stage,
  textOf,
  timerCount,
  until,
  whileHidden,
} from "./support.ts";

/** It places I, O and T. */
const THREE_PIECES = "v115@vhCxOJTtB1wB";
const COMMENTED = encoder.encode([
  { comment: "#Q=[L](T)I Go" },
  { comment: "<b>Bold</b> テト, and then enough words to fill three lines" },
]);

const diagram = (attributes) =>
  stage(`<falling-blocks-diagram ${attributes}></falling-blocks-diagram>`).firstElementChild;
const wordsOf = (shown) => shown.shadowRoot.querySelector("desc").textContent;
const pathsOf = (root) => [...root.querySelectorAll("path")].map((path) => path.getAttribute("d"));

function sizeOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [width, height];
}

describe("a still diagram", () => {
  it("is cropped to its content, or to `rows`, and sits in a line", () => {
    const [one, other] = stage(`
      <falling-blocks-diagram board="T......... TT........"></falling-blocks-diagram>
      <falling-blocks-diagram board="XXXX......" rows="4"></falling-blocks-diagram>`).children;
    expect([sizeOf(one), sizeOf(other)]).to.deep.equal([
      [200, 40],
      [200, 80],
    ]);
    expect(other.offsetTop).to.equal(one.offsetTop);
    expect(one.shadowRoot.querySelector("button, [tabindex]")).to.equal(null);
  });

  it("is the picture that toSvg gives", () => {
    const setup = { board: "XX..IIII..", target: "..OO...... XXOOIIII.." };
    const shown = Object.assign(diagram(""), setup);
    const file = new DOMParser().parseFromString(toSvg(setup), "image/svg+xml");
    expect(pathsOf(shown.shadowRoot)).to.have.length(5).and.deep.equal(pathsOf(file));
  });

  it("takes the game's custom properties, and shrinks to a narrow column", async () => {
    const theme =
      "--falling-blocks-o: #f00; --falling-blocks-well: #00f; --falling-blocks-cell-size: 30px";
    const shown = diagram(`fumen="${THREE_PIECES}" page="2" style="${theme}"`);
    const { x, y, width } = part(shown, "picture").getBoundingClientRect();
    expect(width).to.equal(300);
    const colourAt = await screenshot();
    expect(colourAt(x + 15, y + 15)).to.deep.equal([0, 0, 255]);
    expect(getComputedStyle(shown.shadowRoot.querySelector(".piece")).fill).to.equal(
      "rgb(255, 0, 0)",
    );
    shown.parentElement.style.width = "150px";
    expect(sizeOf(shown)[0]).to.equal(150);
    const { offsetWidth, scrollWidth, clientWidth } = part(shown, "frame");
    expect([offsetWidth, scrollWidth]).to.deep.equal([150, clientWidth]);
  });

  it("follows the page's colour scheme", () => {
    const shown = diagram(`fumen="${THREE_PIECES}"`);
    const [light, dark] = ["light", "dark"].map((scheme) => {
      shown.parentElement.style.colorScheme = scheme;
      return Number(getComputedStyle(part(shown, "frame")).backgroundColor.match(/\d+/)[0]);
    });
    expect([light > 200, dark < 50]).to.deep.equal([true, true]);
  });

  it("has blocks that stand out from the well", async () => {
    const { x, y } = diagram(`board="IOTSZJLX.."`).getBoundingClientRect();
    const colourAt = await screenshot();
    for (let column = 0; column < 8; column++)
      expect(
        contrast(colourAt(x + 20 * column + 10, y + 10), colourAt(x + 190, y + 10)),
      ).to.be.above(3);
  });

  for (const [attributes, message] of [
    [`board="XX"`, `board is "XX"`],
    [`fumen="${THREE_PIECES.slice(0, -1)}"`, "cut short"],
    [`fumen="${THREE_PIECES}" page="0"`, "from 1 to 3"],
    [`fumen="${THREE_PIECES}" board="X........."`, "left out when there is a fumen"],
    [`board="X......... X........." rows="1"`, "from 2 to 24"],
  ]) {
    it(`says what is wrong with ${attributes}, until it is put right`, () => {
      const shown = diagram(attributes);
      expect(textOf(shown, "error")).to.contain(message);
      Object.assign(shown, { fumen: null, page: undefined, rows: "", board: ["XXXX......"] });
      expect(wordsOf(shown)).to.equal("Height 1: 4 plain, 6 empty.");
    });
  }

  it("reads a list as a game does, and shows the fault of one that it can't read", () => {
    const shown = Object.assign(diagram(""), { board: ["OOOO  OOOO"] });
    expect(wordsOf(shown)).to.equal("Height 1: 4 O, 2 empty, 4 O.");
    shown.board = [["G", ...Array(9).fill(null)]];
    expect(wordsOf(shown)).to.equal("Height 1: 1 plain, 9 empty.");
    shown.board = [["G", ...Array(8).fill(null)]];
    expect(textOf(shown, "error")).to.contain("row 1 from the top has 9");
  });

  it("takes properties that were set before it was defined", () => {
    const early = document.implementation
      .createHTMLDocument()
      .createElement("falling-blocks-diagram");
    stage().append(Object.assign(early, { fumen: THREE_PIECES, page: 2 }));
    expect(textOf(early, "counter")).to.equal("2 / 3");
  });
});

describe("a diagram of several pages", () => {
  it("steps by button, shows each page's piece, and stops at the ends", async () => {
    const shown = diagram(`fumen="${THREE_PIECES}"`);
    expect(wordsOf(shown)).to.contain("4 I being placed");
    await click(button(shown, "Previous"));
    expect(shown.page).to.equal(1);
    for (let count = 0; count < 3; count++) await click(button(shown, "Next"));
    expect([shown.page, textOf(shown, "counter")]).to.deep.equal([3, "3 / 3"]);
    expect(wordsOf(shown)).to.contain("3 T being placed").and.not.contain("I being placed");
    expect(button(shown, "Next").ariaDisabled).to.equal("true");
  });

  it("steps by key after a click on the picture, and keeps those keys from the page", async () => {
    const shown = diagram(`fumen="${THREE_PIECES}"`);
    const heard = [];
    shown.parentElement.addEventListener("keydown", ({ key }) => heard.push(key));
    await click(part(shown, "picture"));
    const pages = [];
    for (const key of ["ArrowRight", "End", "ArrowLeft", "Home", "x"]) {
      await press(key);
      pages.push(shown.page);
    }
    await chord("Control", "ArrowRight");
    expect([...pages, shown.page]).to.deep.equal([2, 3, 2, 1, 1, 1]);
    expect(heard).to.deep.equal(["x", "Control", "ArrowRight"]);
  });

  it("fires page-change for each turn, by a reader or a script, and for nothing else", async () => {
    const shown = diagram(`fumen="${THREE_PIECES}" page="last"`);
    const heard = [];
    shown.parentElement.addEventListener("page-change", ({ detail }) => heard.push(detail.page));
    const next = button(shown, "Next");
    await click(next);
    await click(button(shown, "Previous"));
    for (const page of [2, 1, "last"]) shown.page = page;
    expect(heard).to.deep.equal([2, 1, 3]);
    expect(button(shown, "Next")).to.equal(next);
  });

  it("keeps the reader's page in a mirror, and comes back from a page that isn't there", async () => {
    const shown = diagram(`fumen="${THREE_PIECES}"`);
    await click(button(shown, "Next"));
    shown.mirror = true;
    expect(wordsOf(shown)).to.contain("Height 1: 2 O being placed, 4 empty, 4 I.");
    shown.page = 4;
    expect(textOf(shown, "error")).to.contain("from 1 to 3");
    shown.page = 3;
    expect(textOf(shown, "counter")).to.equal("3 / 3");
  });

  it("shows comments as text, spells out a quiz, and keeps its size", async () => {
    const shown = diagram(`fumen="${COMMENTED}"`);
    const size = sizeOf(shown);
    expect(textOf(shown, "comment")).to.equal("Hold: L. Pieces: T I. Go");
    await click(button(shown, "Next"));
    expect(textOf(shown, "comment")).to.match(/^<b>Bold<\/b> テト, and then/);
    expect(sizeOf(shown)).to.deep.equal(size);
  });

  it("keeps the reader's page when it is moved, translated or rendered again", async () => {
    const shown = diagram(`fumen="${THREE_PIECES}"`);
    await click(button(shown, "Next"));
    stage().append(shown);
    shown.fumen = THREE_PIECES;
    shown.strings = { left: "Links", "diagram.next": "Weiter" };
    expect([shown.page, isShown(button(shown, "Weiter"))]).to.deep.equal([2, true]);
    expect(() => (shown.strings = { "diagram.next": 1 })).to.throw("diagram.next is 1");
  });
});

describe("autoplay", () => {
  async function playing() {
    const shown = diagram(`fumen="${THREE_PIECES}" autoplay`);
    await until(() => timerCount() === 1);
    return shown;
  }

  function pageAfter(shown, ms) {
    clock.tick(ms);
    return shown.page;
  }

  it("loops, and can be paused and played", async () => {
    const shown = await playing();
    expect([1000, 1000, 2000].map((ms) => pageAfter(shown, ms))).to.deep.equal([2, 3, 1]);
    await click(button(shown, "Pause"));
    expect(timerCount()).to.equal(0);
    await click(button(shown, "Play"));
    await until(() => timerCount() === 1);
    expect(pageAfter(shown, 1000)).to.equal(2);
  });

  it("stops for a reader who turns a page, and only then speaks", async () => {
    const shown = await playing();
    expect(part(shown, "counter").ariaLive).to.equal("off");
    await click(button(shown, "Next"));
    expect([timerCount(), part(shown, "counter").ariaLive]).to.deep.equal([0, "polite"]);
  });

  it("runs only in view, and leaves no timer behind", async () => {
    const shown = await playing();
    await whileHidden(() => expect(timerCount()).to.equal(0));
    expect(timerCount()).to.equal(1);
    shown.style.marginTop = "3000px";
    await until(() => timerCount() === 0);
    shown.scrollIntoView();
    await until(() => timerCount() === 1);
    shown.remove();
    expect(timerCount()).to.equal(0);
  });

  it("is off when a template writes false", () => {
    expect(
      isShown(part(diagram(`fumen="${THREE_PIECES}" autoplay="false"`), "play-button")),
    ).to.equal(false);
  });
});

describe("a narrow diagram", () => {
  for (const width of [70, 100, 130]) {
    it(`keeps its buttons inside ${width} px`, async () => {
      const html = `<falling-blocks-diagram fumen="${THREE_PIECES}" autoplay style="width: ${width}px">`;
      const diagram = stage(html).firstElementChild;
      await until(() => diagram.shadowRoot.querySelectorAll("button").length === 3);
      for (const each of diagram.shadowRoot.querySelectorAll("button"))
        expect(isWithin(boxOf(each), boxOf(diagram))).to.be.true;
    });
  }
});
