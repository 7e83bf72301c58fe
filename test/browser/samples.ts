// Setups and tables that several browser tests use.
import { play } from "./support.ts";

/** Each attribute with a good text, its property's value then and when absent, and whether a change starts a new game. */
export const ATTRIBUTES = [
  ["rules", "teaching", "teaching", "modern", "game"],
  ["seed", "abc", "abc", null, "game"],
  ["queue", "IOT", "IOT", null, "game"],
  ["held", "L", "L", null, "game"],
  ["board", "XX........ XXX.......", ["XX........", "XXX......."], null, "game"],
  ["level", "7", 7, 1, "game"],
  ["gravity", "off", "off", null, "game"],
  ["clear-delay", "0", 0, 200, "game"],
  ["goal", "lines:40", "lines:40", null, "game"],
  ["pieces", "9", 9, null, "game"],
  ["rows", "18", 18, 20, "game"],
  ["show", "score bar", "score bar", null],
  ["das", "0", 0, 167],
  ["arr", "10", 10, 33],
  ["sdr", "20", 20, 33],
  ["previews", "0", 0, 3],
  ["patterns", "", true, false],
  ["start-paused", "", true, false],
  ["storage-key", "mine", "mine", null],
  ["allow-undo", "", true, false],
].map(([attribute, text, value, absent, effect]) => {
  const property = attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());
  return { attribute, property, text, value, absent, effect };
});

/** A hard drop of the first piece clears one row, and leaves the board empty. */
export const ONE_ROW = 'queue="ITO" board="XXX....XXX"';

/** These actions spin the T into its slot, which clears two rows. */
export const T_SLOT = 'board="XXXX...... XXX...XXXX XXXX.XXXXX" queue="TIO" gravity="off"';
export const T_SPIN = ["rotateCw", ...Array(18).fill("down"), "rotateCw", "hardDrop"];

/** The first piece has one row to fall, and the second has no room. */
export const NEARLY_OVER = `queue="OO" board="${"....XX.... ".repeat(17)}"`;

/** Makes each status that a game can rest in: its attributes, and the actions that lead there. */
export const STATUSES = {
  falling: ['queue="T" held="L" board="IOTSZJLX.."', []],
  locking: [NEARLY_OVER, ["down"]],
  clearing: [ONE_ROW, ["hardDrop"]],
  paused: ['queue="T"', ["pause"]],
  hidden: ['queue="T"', ["hide"]],
  gameOver: [NEARLY_OVER, ["hardDrop"]],
};

/** A focused game in one of those statuses, with any further attributes. */
export function gameThatIs(status, more = "") {
  const [attributes, actions] = STATUSES[status];
  const game = play(`${attributes} ${more}`);
  for (const action of actions) game.input(action);
  return game;
}
