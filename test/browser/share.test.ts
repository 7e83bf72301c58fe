import { expect } from "chai";
import { machine } from "falling-blocks/machine";
import { unpackRecording } from "../../src/standalone/pack.ts";
import { button, click, listen, part, play, spoken, textOf, until } from "./support.ts";

const refuse = (name) => () => Promise.reject(new DOMException("No.", name));

/** Stands in for the share sheet and the clipboard. Returns what each of them was given. */
function fakeSharing({ share, writeText }) {
  const given = { shared: [], copied: [] };
  const noting = (list, answer) => answer && ((value) => (list.push(value), answer()));
  const clipboard = writeText && { writeText: noting(given.copied, writeText) };
  Object.defineProperties(navigator, {
    share: { value: noting(given.shared, share), configurable: true },
    clipboard: { value: clipboard, configurable: true },
  });
  return given;
}

function finished(attributes = 'share="/games/play.html#previews=5"', ownMachine = null) {
  const game = play(`board="XXX....XXX" queue="I" goal="lines:1" ${attributes}`);
  game.machine = ownMachine;
  game.input("hardDrop");
  return game;
}

describe("Share", () => {
  afterEach(() => ["share", "clipboard"].forEach((name) => delete navigator[name]));

  it("is offered only with the share attribute", () => {
    const game = finished("");
    expect(button(game, "Share")).to.be.null;
    game.share = "play.html";
    expect(game.state.result).to.equal("goal");
    expect(button(game, "Share")).not.to.be.null;
  });

  it("gives the share sheet the result and a link to this very game", async () => {
    const { shared, copied } = fakeSharing({ share: async () => {}, writeText: async () => {} });
    const game = finished();
    await click(button(game, "Share"));
    const [{ text, url }] = shared;
    expect(text).to.equal("Falling blocks. Goal reached. Lines 1/1. Time 0:00.00.");
    expect(url).to.include(`${location.origin}/games/play.html#previews=5&replay=`);
    expect([await unpackRecording(url), copied]).to.eql([game.recording, []]);
  });

  it("copies nothing when the player closes the sheet", async () => {
    const given = fakeSharing({ share: refuse("AbortError"), writeText: async () => {} });
    await click(button(finished(), "Share"));
    expect([given.shared.length, given.copied]).to.eql([1, []]);
  });

  it("copies where there is no sheet, and says so until the player leaves", async () => {
    const { copied } = fakeSharing({ writeText: async () => {} });
    const game = finished();
    await click(button(game, "Share"));
    await until(() => button(game, "Copied"));
    expect(copied[0]).to.match(/^Falling blocks\. .*\nhttp.*replay=\w/);
    expect(spoken(game)).to.include("Copied");
    game.blur();
    expect(button(game, "Share")).not.to.be.null;
  });

  it("shows the link where the browser refuses both", async () => {
    fakeSharing({ share: refuse("NotAllowedError"), writeText: refuse("NotAllowedError") });
    const game = finished();
    await click(button(game, "Share"));
    await until(() => part(game, "link"));
    expect(await unpackRecording(part(game, "link").value)).to.eql(game.recording);
    game.reset();
    game.input("hardDrop");
    expect([part(game, "link"), textOf(game, "notice")]).to.eql([null, ""]);
  });

  it("refuses a game on a machine of one's own, and says why", async () => {
    const { shared } = fakeSharing({ share: async () => {} });
    const game = finished('share="play.html"', machine.provide({}));
    const errors = listen(game, "game-error");
    await click(button(game, "Share"));
    expect([shared, textOf(game, "notice")]).to.eql([[], "A link can't replay this game."]);
    expect(errors[0].message).to.include("machine of one's own");
  });
});
