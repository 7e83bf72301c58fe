// What release 0.1.0 left in storage for a player with their own gravity. Never change these texts.
import { expect } from "chai";
import { mountSettings } from "../../src/settings/panel.ts";
import { figure, play, stage } from "./support.ts";

const GRAVITY_OFF = {
  "falling-blocks:site:nf0rvp:game":
    '{"version":1,"setup":{"seed":"nz6eta"},"inputs":[],"until":0}',
  "falling-blocks:site:x0ato8:best": "68",
  "falling-blocks:site:x0ato8:game":
    '{"version":1,"setup":{"seed":"1qs8mgt","gravity":"off"},"inputs":[[44,"pause"],[44,"resume"],[44,"left"],[45,"hardDrop"],[46,"hardDrop"],[47,"pause"]],"until":47}',
  "falling-blocks-settings":
    '{"version":1,"keys":{"left":["J","A"],"right":["ArrowRight","D"],"down":["ArrowDown","S"],"rotateCw":["ArrowUp","X"],"rotateCcw":["Z"],"hardDrop":["Space"],"hold":["C","Shift"],"pause":["P"],"reset":["R"],"undo":["U"],"close":["Escape"],"readPiece":["I"],"readNext":["N"],"readHold":["H"],"readScore":["T"],"readHeights":["B"]},"gravity":"off","savedUnder":{"kny69a":"off"}}',
};

const OVER_THE_PAGES_GRAVITY = {
  "falling-blocks:site:3porcs:game":
    '{"version":1,"setup":{"seed":"1pyzut6","board":["XXXX..XXXX"],"level":2,"gravity":900},"inputs":[[54,"pause"],[54,"resume"],[66,"left"],[67,"hardDrop"],[80,"hardDrop"],[113,"pause"]],"until":113}',
  "falling-blocks:site:1kogwfm:game":
    '{"version":1,"setup":{"seed":"3it6gr","board":["XXXX..XXXX"],"level":2,"gravity":300},"inputs":[],"until":300}',
  "falling-blocks-settings": '{"version":1,"gravity":900,"savedUnder":{"1va1vp2":900}}',
  "falling-blocks:site:3porcs:best": "66",
};

/** Opens a page with the game and its settings panel, and leaves it again. */
function visit(attributes, use) {
  const game = play(`storage-key="site" ${attributes}`);
  const unmount = mountSettings(game, stage());
  try {
    use(game);
  } finally {
    unmount();
    game.remove();
  }
}

describe("what version 1 stored under the player's gravity", () => {
  const cases = [
    ["", GRAVITY_OFF, { seed: "1qs8mgt", score: 68 }, "off"],
    [
      'gravity="300" level="2" board="XXXX..XXXX"',
      OVER_THE_PAGES_GRAVITY,
      { seed: "1pyzut6", score: 66 },
      900,
    ],
  ];
  for (const [attributes, items, state, gravity] of cases) {
    it(`opens whole at every visit, with its best and its settings (${gravity})`, () => {
      Object.assign(localStorage, items);
      for (let count = 0; count < 2; count++) {
        visit(attributes, (game) => {
          expect(game.state).to.include({ ...state, status: "paused" });
          expect([game.gravity, figure(game, "best")]).to.deep.equal([gravity, `${state.score}`]);
        });
      }
      expect(localStorage["falling-blocks-settings"]).not.to.include("savedUnder");
      visit(attributes, (game) => {
        game.reset();
        expect([game.recording.setup.gravity, figure(game, "best")]).to.deep.equal([
          gravity,
          `${state.score}`,
        ]);
      });
    });
  }

  it("keeps its keys, and its mark as a game that sets no best", () => {
    Object.assign(localStorage, GRAVITY_OFF, { "falling-blocks:site:x0ato8:game:unranked": "1" });
    visit("", (game) => {
      for (const action of ["resume", "hardDrop", "pause"]) game.input(action);
      expect([game.keys.left, figure(game, "best")]).to.deep.equal([["J", "A"], "68"]);
    });
  });

  it("becomes the Last Game where another was played at the page's gravity", () => {
    const played = '{"version":1,"setup":{"seed":"page"},"inputs":[[0,"left"]],"until":0}';
    Object.assign(localStorage, GRAVITY_OFF, { "falling-blocks:site:nf0rvp:game": played });
    visit("", (game) => {
      expect([game.state.seed, game.restore(), game.state.seed]).to.deep.equal([
        "page",
        true,
        "1qs8mgt",
      ]);
    });
  });

  it("leaves a game that was loaded before the panel came", () => {
    localStorage["falling-blocks-settings"] = '{"version":1,"gravity":900,"das":50}';
    const game = play('storage-key="site"');
    game.load({ version: 1, setup: { seed: "loaded" } });
    mountSettings(game, stage())();
    expect(game.recording.setup).to.deep.equal({ seed: "loaded" });
  });
});
