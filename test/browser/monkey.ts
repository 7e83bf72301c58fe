// A seeded monkey that does all that a player and a page can do to a game.
import { expect } from "chai";
import { hashText } from "../../src/engine/random.ts";
import { ACTIONS } from "falling-blocks/machine";
import { ATTRIBUTES } from "./samples.ts";
import {
  cellsIn,
  centreOf,
  click,
  clock,
  expectAgreement,
  frames,
  isShown,
  keyDown,
  keyUp,
  listen,
  play,
  stage,
  switchTab,
  timerCount,
} from "./support.ts";

const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "ArrowUp",
  " ",
  " ",
  ..."adszxcpruinhtb",
  "Escape",
];
const TOWER = "....XX.... ".repeat(17);
const TEXTS = [
  "",
  "0",
  "1",
  "5",
  "-3",
  "false",
  "off",
  "clear",
  "lines:1",
  "time:2",
  "IO",
  "<b>",
  "XXXX..XXXX",
  TOWER,
];

/** Each kind of step, after its weight. Real keys and clicks are slow, so most are dispatched events. */
function stepsFor(game, pick) {
  const homes = [game.parentNode, stage().attachShadow({ mode: "open" })];
  const buttons = () => [...game.shadowRoot.querySelectorAll("button")];
  const dispatchKey = (type, key) => {
    game.shadowRoot.activeElement?.dispatchEvent(
      new KeyboardEvent(type, { key, code: key, bubbles: true }),
    );
  };
  const isOnScreen = (element) => {
    const [x, y] = centreOf(element);
    return !document.hidden && isShown(element) && y > 0 && x < innerWidth && y < innerHeight;
  };
  return [
    [300, () => dispatchKey("keydown", pick(KEYS))],
    [150, () => dispatchKey("keyup", pick(KEYS))],
    [200, () => clock.tick(pick([1, 16, 33, 167, 500, 2500]))],
    [20, () => clock.jump(pick([100, 400, 60_000]))],
    [70, () => game.input(pick(ACTIONS))],
    // Single keys seldom get as far as a landing, a clear or a top-out.
    [
      30,
      () =>
        Array(20)
          .fill(pick(["down", "hardDrop"]))
          .forEach((action) => (game.resume(), game.input(action))),
    ],
    [15, () => Object.assign(game, { board: "XXXXXXXXXX" }).input("hardDrop")],
    [50, () => pick(buttons())?.click()],
    [60, () => (game.focus(), game.input("show"), game.resume())],
    [10, () => game.blur()],
    [
      25,
      () => {
        const { attribute, text } = pick(ATTRIBUTES);
        game.setAttribute(attribute, pick([text, pick(TEXTS)]));
      },
    ],
    [35, () => (game[pick(ATTRIBUTES).property] = null)],
    [5, () => (game.keys = pick([null, { left: "z" }, { hold: 3 }]))],
    [5, () => (game.strings = pick([null, { facings: "", place: "{}" }, "bad"]))],
    [
      40,
      () =>
        pick([
          () => game.reset(),
          () => game.undo(),
          () => game.restore(),
          () => game.forfeitBest(),
          () => void game.watch(game.recording, { speed: 4 }),
          () => (game.outline = pick([null, [[19, 0]]])),
          () => (game.settings = pick([null, { das: 50 }, { gravity: 40 }, { arr: -1 }])),
          () => game.close(),
          () => game.load(JSON.stringify(game.recording)),
        ])(),
    ],
    [15, () => pick(homes).append(game)],
    [3, () => game.remove()],
    [
      4,
      () => ((game.hidden = pick([true, false, false, false, false])), document.hidden || frames()),
    ],
    [20, () => pick([keyDown, keyUp])(pick(KEYS))],
    [5, () => buttons().some(isOnScreen) && click(pick(buttons().filter(isOnScreen)))],
    [1, () => pick([true, false, false, false]) && switchTab("hide").then(() => switchTab("show"))],
  ].flatMap(([weight, step]) => Array(weight).fill(step));
}

/** Runs this many steps, and checks the game after each. An uncaught error fails the test by itself. */
export async function runMonkey(seed, count) {
  let draws = 0;
  const pick = (list) => list[(hashText(`${draws++} ${seed}`) >>> 8) % list.length];
  const game = play();
  // The page's own seeds would make each run another.
  const { getRandomValues } = crypto;
  crypto.getRandomValues = (words) => words.fill(draws);
  game.reset();
  const [steps, errors, seen] = [stepsFor(game, pick), listen(game, "game-error"), new Set()];
  try {
    for (let index = 0; index < count; index++) {
      await pick(steps)();
      const { status, board } = game.state;
      seen.add(status);
      expectAgreement(game);
      // The rest is about what the board shows, which in a replay isn't the player's game.
      if (game.matches(":state(watching)")) continue;
      expect(game.matches(`:state(${status})`), `step ${index}`).to.be.true;
      // A running game may wait for its next step, its clock, its save and the end of a flash.
      expect(timerCount(), `step ${index}`).to.be.at.most(
        ["paused", "hidden", "gameOver"].includes(status) ? 0 : 4,
      );
      const blocks = board
        .slice(-(game.recording.setup.rows ?? 20))
        .join("")
        .replaceAll(".", "");
      if (index % 20 === 0 && isShown(game))
        expect(cellsIn(game, "stack")).to.have.length(blocks.length);
    }
  } finally {
    crypto.getRandomValues = getRandomValues;
    game.remove();
  }
  expect(
    errors.filter(({ message }) => !message.includes("must be")),
    "errors that aren't refusals",
  ).to.be.empty;
  expect([...seen]).to.include.members([
    "falling",
    "locking",
    "clearing",
    "paused",
    "hidden",
    "gameOver",
  ]);
}
