import { expect } from "chai";
import { gameThatIs, STATUSES } from "./samples.ts";
import { button, clock, part, play, press, spoken, textOf } from "./support.ts";

/** Every text in Greek letters, with its values kept. */
function translated(strings) {
  const greek = (text) =>
    text.replace(/\{\w+\}|[a-z]/gi, (found) => (found.length > 1 ? found : "λ"));
  return Object.fromEntries(Object.entries(strings).map(([name, text]) => [name, greek(text)]));
}

/** The words in Latin letters that the game shows, names or says. A single letter is a piece or a key. */
function latinWords(game) {
  const texts = [...game.shadowRoot.querySelectorAll("*")].flatMap((element) => [
    ...[...element.childNodes].map(({ nodeValue }) => nodeValue),
    ...["aria-label", "aria-description", "aria-roledescription", "title"].map((name) =>
      element.getAttribute(name),
    ),
    ...["::before", "::after"].map(
      (pseudo) => getComputedStyle(element, pseudo).content.match(/"(.*)"/)?.[1],
    ),
  ]);
  return texts.join(" ").match(/[a-z]{2,}/gi) ?? [];
}

describe("strings", () => {
  it("replaces some texts at once and keeps the rest, and null brings them back", async () => {
    const game = play();
    game.input("pause");
    game.strings = { left: "Links", paused: "<b>Pause</b>" };
    await null;
    expect([button(game, "Links").innerText.trim(), textOf(game, "status")]).to.deep.equal([
      "Links",
      "<b>Pause</b>",
    ]);
    expect(button(game, "Right")).to.exist;
    game.strings = null;
    await null;
    expect(textOf(game, "status")).to.equal("Paused");
  });

  for (const status of Object.keys(STATUSES)) {
    it(`leaves no English in a game that is ${status}`, async () => {
      for (const more of [
        "allow-undo",
        'rules="teaching"',
        'goal="lines:9" storage-key="greek"',
        'goal="time:9"',
      ]) {
        const game = gameThatIs(status, more);
        expect(latinWords(game)).not.to.be.empty;
        game.strings = translated(game.strings);
        await press("i");
        expect(latinWords(game), more).to.be.empty;
        game.remove();
      }
    });
  }

  const endings = [
    'goal="clear" board="XXX....XXX"',
    'pieces="1"',
    'goal="clear" pieces="1"',
    'goal="time:1"',
    `board="${"XXXXXXXXXX ".repeat(10)}"`,
  ];
  for (const attributes of endings) {
    it(`leaves no English in what is said, through to the end (${attributes.slice(0, 30)})`, async () => {
      const game = play(`queue="IO" ${attributes}`);
      game.strings = translated(game.strings);
      for (const key of [..."dxzansddddaaahtbpp", "Space", "z"]) {
        await press(key);
        expect(spoken(game), key).not.to.equal("");
        expect(latinWords(game), key).to.be.empty;
      }
      clock.tick(1000);
      expect(latinWords(game)).to.be.empty;
    });
  }

  it("writes numbers as the nearest lang does, and as English where that is misspelt", async () => {
    const game = play('goal="lines:1" queue="I" board="XXX....XXX"');
    game.parentNode.lang = "de";
    game.resume();
    clock.tick(6150);
    game.input("hardDrop");
    expect(textOf(game, "message")).to.match(/0:06,15.*0,16/);
    for (const [lang, time] of Object.entries({
      en: "0:06.15",
      pt_BR: "0:06,15",
      "?": "0:06.15",
    })) {
      game.lang = lang;
      await null;
      expect(textOf(game, "headline"), lang).to.equal(time);
    }
  });

  it("can put the page's own words in place of an error", async () => {
    const game = play('level="0"');
    game.strings = { error: "Fehler" };
    await null;
    expect(part(game, "error").textContent).to.equal("Fehler");
  });
});
