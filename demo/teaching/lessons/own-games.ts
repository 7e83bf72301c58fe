// Lessons on games of one's own. Most start from an example game with a part taken out.
import type { Setup } from "falling-blocks/engine";
import BOMB from "../../examples/bomb.js?raw";
import COMBO from "../../examples/combo.js?raw";
import COUNTDOWN from "../../examples/countdown.js?raw";
import RISING_FLOOR from "../../examples/rising-floor.js?raw";
import { playing } from "../checks/play.ts";
import { edited, type Lesson } from "./lesson.ts";

const after = {
  id: "after",
  title: "Waiting with after",
  problem: `This game should count 3, 2, 1 and begin. It stays at 3.`,
  idea: `<p>From here on we build on the game's whole chart, <code>machine.config</code>. A chart is plain
    data, so it can be one state of a larger chart, and a function can make states. The picture
    folds it into one box, <code>game …</code>.</p>
    <p>A transition under <code>after</code> is taken when the state has lasted so many milliseconds.
    Leaving the state sooner cancels it.</p>
    <pre>green: { after: { 30000: "amber" } },</pre>`,
  task: `The function <code>second</code> makes each state of the countdown. Make that state go on to
    <code>next</code> after 1000 ms.`,
  setup: {},
  start: edited(COUNTDOWN, ["  after: { 1000: next },\n", ""]),
  answer: COUNTDOWN,
  checks: [
    playing("Each number shows for one second", {}, [
      999,
      { banner: "3" },
      1,
      { banner: "2" },
      1000,
      { banner: "1", piece: null },
    ]),
    playing("Then the game begins", { queue: "T" }, [3000, { piece: 1, banner: null }]),
  ],
} satisfies Lesson;

const STILL: Setup = { gravity: "off" };

const parallel = {
  id: "parallel",
  title: "Parallel regions",
  problem: `This should be a game whose floor rises every ten seconds. But no piece comes: the chart
    is in <code>floor</code>, and so not in <code>game</code>.`,
  idea: `<p>So far a parent has been in one child at a time. A <b>parallel</b> state is in all of its
    children at once, so it has no <code>initial</code>. Each child is a <b>region</b>, with states and
    timers of its own:</p>
    <pre>car: { type: "parallel", states: { engine: { … }, wipers: { … } } },</pre>
    <p>Use regions for things that go on side by side. Neither needs to know of the other.</p>`,
  task: `Make the whole chart parallel. Then let <code>rumbling</code> end: after 1000 ms it does
    <code>raiseFloor</code> and goes back to <code>still</code>.`,
  setup: {},
  start: edited(
    RISING_FLOOR,
    ["  // The game and the floor are two regions, which are active together.\n", ""],
    ["  // A pause never leaves the floor's state, so its timer doesn't restart.\n", ""],
    [`type: "parallel",`, `initial: "floor",`],
    [`          after: { 1000: { target: "still", actions: "raiseFloor" } },\n`, ""],
  ),
  answer: RISING_FLOOR,
  checks: [
    playing("The game and the floor go on together", STILL, [
      9000,
      { piece: 1, banner: "Rising!" },
    ]),
    playing("The floor rises every ten seconds", STILL, [
      9999,
      { blocks: 0 },
      1,
      { blocks: 9 },
      10_000,
      { blocks: 18 },
    ]),
    playing("A pause doesn't put it off", STILL, [6000, "pause", "resume", 4000, { blocks: 9 }]),
  ],
} satisfies Lesson;

/** The first two pieces each fill two rows, and the third fills none. */
const TWO_CLEARS: Setup = { board: Array<string>(4).fill("XXXX..XXXX"), queue: "OOO" };

const context = {
  id: "context",
  title: "Context",
  problem: `Press <kbd>Space</kbd> twice. Both pieces clear rows, but the Combo figure stays at 0.`,
  idea: `<p>A count has too many values to give each one a state. Such data is kept beside the states, in
    the <b>context</b>. The board and the score are there too.</p>
    <p>Only an <code>assign</code> action changes the context. It returns the values that are new:</p>
    <pre>assign(({ context }) =&gt; ({ lives: context.lives - 1 }))</pre>
    <p>The game shows whatever is in <code>context.figures</code>.</p>`,
  task: `Finish <code>countLock</code>. <code>combo</code> is one more than before if the lock cleared
    <code>rows</code>, and otherwise 0. Return it as the figure <code>Combo</code>.`,
  setup: { board: Array<string>(8).fill("XXXX..XXXX"), queue: "OOOO" },
  start: edited(
    COMBO,
    ["rows.length > 0 ? figures.Combo + 1 : 0;", "figures.Combo + 1;"],
    ["    figures: { Combo: combo },\n", ""],
  ),
  answer: COMBO,
  checks: [
    playing("Each clear in a row adds one", TWO_CLEARS, [
      "hardDrop",
      200,
      { figures: "1" },
      "hardDrop",
      200,
      { figures: "2" },
    ]),
    playing("A lock that clears nothing ends the combo", TWO_CLEARS, [
      "hardDrop",
      200,
      "hardDrop",
      200,
      { figures: "2" },
      "hardDrop",
      { figures: "0" },
    ]),
  ],
} satisfies Lesson;

const OS: Setup = { queue: "OOOOOOO" };
const drops = (count: number): string[] => Array<string>(count).fill("hardDrop");

const exit = {
  id: "entry-and-exit",
  title: "Entry and exit",
  problem: `Press <kbd>Space</kbd> six times. The sixth piece is a bomb, but it doesn't go off, and the
    warning stays for good.`,
  idea: `<p>An <code>entry</code> action runs on every way into a state, and an <code>exit</code> action on
    every way out. So what a state switches on, it can switch off itself:</p>
    <pre>open: { entry: "lightOn", exit: "lightOff" },</pre>
    <p>What belongs to only one way out goes on that transition. The order is always the same: the old
    state's exit, the transition's actions, the new state's entry.</p>`,
  task: `Make <code>armed</code> set the <code>banner</code> to <code>null</code> when it is left. Make
    its way back to <code>safe</code> do <code>explode</code>.`,
  setup: {},
  start: edited(
    BOMB,
    ["          exit: assign({ banner: null }),\n", ""],
    [`            actions: ["explode", "bang"],\n`, ""],
  ),
  answer: BOMB,
  checks: [
    playing("The warning shows only while the bomb is in play", OS, [
      ...drops(5),
      { banner: "Bomb!" },
      "hardDrop",
      { banner: null },
    ]),
    playing("The bomb goes off when it locks", OS, [
      ...drops(5),
      { blocks: 20 },
      "hardDrop",
      { blocks: 18 },
    ]),
  ],
} satisfies Lesson;

const FREEZE = `import { describe } from "falling-blocks/engine";
import { chartSetup, machine } from "falling-blocks/machine";
import { assign } from "xstate";

export const keys = { freeze: "Q" };

const setup = chartSetup.extend({
  guards: {},
});

// A copy of the game's states, to add to.
const states = structuredClone(machine.config.states);
const inPlay = states.playing.states;

inPlay.falling.on.freeze = { target: "frozen" };

inPlay.frozen = {
  entry: assign({ banner: "Frozen" }),
  exit: assign({ banner: null }),
  on: {
    left: { actions: "steer" },
    right: { actions: "steer" },
  },
  after: { 2000: "falling" },
};

export default setup.createMachine({ ...machine.config, states });
`;

const onRow = (row: number): Setup => ({ active: { type: "T", row } });

const ownNames = {
  id: "your-own-guard",
  title: "A guard of your own",
  problem: `<kbd>Q</kbd> freezes the piece for two seconds. It works just above the floor too, which makes
    the game too easy.`,
  idea: `<p>Any name under <code>on</code> is an event, and <code>keys</code> gives it a key. Try pausing a
    frozen piece: nobody wrote that, but <code>frozen</code> is inside <code>playing</code>.</p>
    <p>A guard is a function that gets the context and returns true or false. <code>describe</code> tells
    all about a game: its <code>score</code>, its <code>lines</code>, its <code>active.row</code>.</p>
    <pre>guards: { isRich: ({ context }) =&gt; describe(context.game).score &gt; 500 },</pre>`,
  task: `Write a guard that says yes on rows 0 to 9, the top half of the board. Put it on the
    <code>freeze</code> transition.`,
  setup: { gravity: 300 },
  start: FREEZE,
  answer: edited(
    FREEZE,
    [
      "guards: {},",
      `guards: {
    isHighUp: ({ context }) => describe(context.game).active.row < 10,
  },`,
    ],
    [`{ target: "frozen" }`, `{ guard: "isHighUp", target: "frozen" }`],
  ),
  checks: [
    playing("A piece on row 0 can be frozen", onRow(0), ["freeze", 1500, { row: 0 }]),
    playing("So can a piece on row 9", onRow(9), ["freeze", 1500, { row: 9 }]),
    playing("A piece on row 10 goes on falling", onRow(10), ["freeze", 1500, { row: 11 }]),
  ],
} satisfies Lesson;

export const OWN_GAMES = [after, parallel, context, exit, ownNames] as const;
