// Rebinding keys in the settings panel.
import { expect } from "chai";
import { mountSettings } from "falling-blocks/standalone";
import { LOCALES } from "../support/locales.ts";
import { actionsOf, devtools, itInChromium, play, press, stage } from "./support.ts";

let unmount;
afterEach(() => unmount());

/** A game with its panel, and focus in the field for Rotate's first key. */
function openPanel() {
  const game = play();
  const container = stage();
  unmount = mountSettings(game, container);
  const field = container.firstChild.shadowRoot.querySelector('[aria-label="Rotate, key"]');
  field.focus({ preventScroll: true });
  return { game, field, note: field.parentNode.nextElementSibling };
}

async function type(key, code) {
  for (const type of ["keyDown", "keyUp"])
    await devtools("Input.dispatchKeyEvent", { type, key, code });
}

describe("a key's field", () => {
  itInChromium("takes a key of the number pad by its own name", async () => {
    const { game } = openPanel();
    await type("ArrowLeft", "Numpad4");
    expect(game.keys).to.deep.include({ rotateCw: ["Numpad4", "X"], left: ["ArrowLeft", "A"] });
  });

  itInChromium("takes a key while an input method is on, and none of its text", async () => {
    const { game, field } = openPanel();
    await type("Process", "KeyJ");
    await devtools("Input.imeSetComposition", { text: "ｊ", selectionStart: 1, selectionEnd: 1 });
    expect([game.keys.rotateCw, field.value]).to.deep.equal([["J", "X"], "J"]);
  });

  it("shows each default key's whole name, in every language", () => {
    const { game, field } = openPanel();
    for (const strings of Object.values(LOCALES)) {
      game.strings = strings;
      field.blur();
      field.focus({ preventScroll: true });
      const fields = [...field.getRootNode().querySelectorAll(".keys input")];
      expect(fields.map(({ value }) => value)).to.include(strings.Space);
      const clipped = fields.filter((each) => each.scrollWidth > each.clientWidth);
      expect(clipped.map(({ value }) => value)).to.deep.equal([]);
    }
  });

  it("refuses in words a key that can't be used, until one is taken", async () => {
    const { game, note } = openPanel();
    await press("Control");
    expect(note.textContent).to.include("can't be used");
    expect(game.keys.rotateCw).to.deep.equal(["ArrowUp", "X"]);
    await press("j");
    expect([game.keys.rotateCw, note.textContent]).to.deep.equal([["J", "X"], ""]);
  });
});

describe("keys that release 0.1.0 stored", () => {
  it("open whole, also those that have since become defaults", async () => {
    const keys = { rotateCw: ["E", "4"], hardDrop: ["F"], hold: ["CapsLock", "ж"] };
    localStorage.setItem("falling-blocks-settings", JSON.stringify({ version: 1, keys }));
    const { game } = openPanel();
    expect(game.keys).to.deep.include({ ...keys, readRow: [], readNearlyFull: [] });
    game.focus();
    await press("e", "f");
    expect(actionsOf(game).slice(-2)).to.deep.equal(["rotateCw", "hardDrop"]);
  });
});
