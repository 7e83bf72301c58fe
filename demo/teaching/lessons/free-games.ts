// The free editor. Each game to start from has a text of its own, so choosing one loses no other.
import { ACTIONS, actionsOf } from "falling-blocks/machine";
import CHART_SOURCE from "../../../src/machine/chart.ts?raw";
import AVALANCHE from "../../examples/avalanche.js?raw";
import BOMB from "../../examples/bomb.js?raw";
import COMBO from "../../examples/combo.js?raw";
import COUNTDOWN from "../../examples/countdown.js?raw";
import RISING_FLOOR from "../../examples/rising-floor.js?raw";
import { playing } from "../checks/play.ts";
import type { Check, Lesson } from "./lesson.ts";

/** The game's own source, from its first constant on, less its few types. */
const WHOLE_CHART =
  `// The game's own chart: the lessons' seven states, with hold and held keys.
import { chartSetup, initialContext } from "falling-blocks/machine";

` +
  CHART_SOURCE.slice(CHART_SOURCE.search(/^\/\*\*.*\nconst /m))
    .replace(/ as const( satisfies \w+<\w+>)?/g, "")
    .replace("export const machine =", "export default");

/** Each game's id, its title, its code, and something to try with it. */
const GAMES = [
  ["plain", "The plain game", WHOLE_CHART, "Swap left and right after every line."],
  ["countdown", "Countdown", COUNTDOWN, "Count down again after each pause."],
  ["rising-floor", "Rising floor", RISING_FLOOR, "Let the floor rise sooner each time."],
  ["bomb", "Bomb", BOMB, "Let the player set the bomb off with a key."],
  ["combo", "Combo", COMBO, "Show the longest combo as a second figure."],
  ["avalanche", "Avalanche", AVALANCHE, "Give the player one shake a game, by a key."],
] as const;

const LINKS = GAMES.map(([id, title]) => `<a href="#game-${id}">${title}</a>`).join(" · ");

const IDEA = `<p>Start from: ${LINKS}. Each keeps its own code.</p>
  <p><code>falling-blocks/engine</code> has <code>describe(game)</code>, <code>lastLock(game)</code>,
  <code>setBoard(game, rows)</code>, <code>addScore(game, points)</code> and
  <code>random(game, index)</code>. To show something, assign <code>figures</code> or
  <code>banner</code>. To give an event a key: <code>export const keys = { shake: "Q" }</code>.</p>`;

const ONE_PIECE = ["left", "rotateCw", "right", "down", 2000, "hardDrop", 500];

const CLAIM = "It plays a short game without an error";

/** Seven pieces, with a pause. Each event of the chart's own is sent once. */
const SHORT_GAME: Check = {
  claim: CLAIM,
  run(work) {
    const ownEvents = actionsOf(work.machine).filter((action) => !ACTIONS.includes(action));
    const later = Array(5).fill(ONE_PIECE).flat();
    const steps = [...ONE_PIECE, "pause", "resume", ...later, ...ownEvents, ...ONE_PIECE];
    return playing(CLAIM, {}, steps).run(work);
  },
};

export const FREE_GAMES: readonly Lesson[] = GAMES.map(([id, title, start, suggestion]) => ({
  id: `game-${id}`,
  title,
  problem: "Now make a game of your own. The one that you changed last opens with your saved file.",
  idea: IDEA,
  task: `Anything you like. One idea: ${suggestion}`,
  setup: {},
  start,
  checks: [SHORT_GAME],
}));
