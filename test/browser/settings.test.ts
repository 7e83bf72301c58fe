// <falling-blocks-settings>, beside or around its game.
import { expect } from "chai";
import "falling-blocks/settings";
import { play, stage, until } from "./support.ts";

const STORED = "falling-blocks-settings";

function panelFor(id) {
  const panel = document.createElement("falling-blocks-settings");
  if (id) panel.setAttribute("for", id);
  return stage().appendChild(panel);
}

const fieldOf = (panel, name) => panel.shadowRoot.querySelector(`[name=${name}]`);

describe("the settings element", () => {
  it("offers the guides' colours, to each game that has a panel, and remembers them", () => {
    const games = [play('id="one"'), play('id="two"')];
    const [one, two] = [panelFor("one"), panelFor("two")];
    fieldOf(one, "colours").click();
    expect(games.map(({ settings }) => settings.colours)).to.deep.equal(["guides", "guides"]);
    expect(localStorage[STORED]).to.equal('{"version":1,"colours":"guides"}');
    fieldOf(two, "colours").click();
    expect([fieldOf(one, "colours").checked, games[0].settings]).to.deep.equal([false, {}]);
  });

  it("says what is wrong with `for`, and takes a game that comes later or that it wraps", async () => {
    localStorage[STORED] = '{"version":1,"previews":1}';
    const [named, wrapper] = [panelFor("late"), panelFor(null)];
    expect(named.shadowRoot.textContent).to.include('for="late", but no element has that id');
    const games = [play('id="late"'), wrapper.appendChild(play())];
    await until(() => games.every(({ previews }) => previews === 1));
    expect(named.shadowRoot.textContent).not.to.include("no element");
    expect(games[1].offsetHeight).to.be.above(0);
  });

  it("follows the game's attributes and texts", async () => {
    const game = play('id="one" lang="de"');
    const panel = panelFor("one");
    game.das = 90;
    game.strings = { "settings.defaults": "Zurück" };
    await until(() => fieldOf(panel, "das").value === "90");
    expect(panel.shadowRoot.querySelector("[lang=de] button").textContent).to.equal("Zurück");
  });

  it("says that a command has lost a key only until it has the key back", () => {
    play('id="one"');
    const root = panelFor("one").shadowRoot;
    const press = new KeyboardEvent("keydown", { key: "a", code: "KeyA" });
    root.querySelector("[aria-label='Hold, key']").dispatchEvent(press);
    expect(root.textContent).to.include("Left has lost the key A.");
    root.querySelector("button").click();
    expect(root.textContent).not.to.include("has lost");
  });

  it("follows the page's colour scheme", () => {
    play('id="one"');
    const panel = panelFor("one");
    const accents = ["light", "dark"].map((scheme) => {
      panel.parentElement.style.colorScheme = scheme;
      return getComputedStyle(fieldOf(panel, "patterns")).accentColor;
    });
    expect(accents).to.deep.equal(["rgb(176, 67, 31)", "rgb(255, 176, 143)"]);
  });

  // These texts are what those releases wrote. Never change them.
  for (const [release, text, expected] of [
    ["0.1.0", '{"version":1,"gravity":900,"savedUnder":{"1va1vp2":900}}', { gravity: 900 }],
    [
      "0.2.0",
      '{"version":1,"gravity":"off","patterns":true,"das":120,"arr":0,"previews":5,"keys":{"hold":["V","Shift"]}}',
      {
        gravity: "off",
        patterns: true,
        das: 120,
        arr: 0,
        previews: 5,
        keys: { hold: ["V", "Shift"] },
      },
    ],
    [
      "0.2.0's Restore defaults",
      '{"version":1,"das":null,"gravity":null,"keys":null,"arr":null,"sdr":null,"clearDelay":null,"previews":null,"patterns":null}',
      {},
    ],
  ]) {
    it(`opens what release ${release} stored, and keeps all of it at a change`, () => {
      localStorage[STORED] = text;
      const game = play('id="one"');
      fieldOf(panelFor("one"), "colours").click();
      expect(game.settings).to.deep.equal({ ...expected, colours: "guides" });
      const { savedUnder } = JSON.parse(text);
      const kept = JSON.stringify({ version: 1, ...expected, colours: "guides", savedUnder });
      expect(localStorage[STORED]).to.equal(kept);
    });
  }
});
