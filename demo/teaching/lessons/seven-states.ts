// Lessons 6 to 11: the rest of the game's seven states.
import type { Setup } from "falling-blocks/engine";
import { playing } from "../checks/play.ts";
import { FIRST_STEPS } from "./first-steps.ts";
import { edited, type Lesson } from "./lesson.ts";

const WITH_LOCKING = edited(
  FIRST_STEPS[4].answer,
  [
    `"hasLanded", target: "spawning", actions: "lockPiece"`,
    `"hasLanded", target: "locking", actions: "touchDown"`,
  ],
  [
    `    gameOver: {},`,
    `    locking: {
      on: {
        left: { actions: "steer" },
        right: { actions: "steer" },
        rotateCw: { actions: "steer" },
        lock: { target: "spawning", actions: "lockPiece" },
        hardDrop: { target: "spawning", actions: "lockPiece" },
      },
    },
    gameOver: {},`,
  ],
);

/** A pillar under the left half of an O, so that one step to the right takes the O off it. */
const PILLAR = Array<string>(8).fill("....X.....");
const ON_PILLAR: Setup = { board: PILLAR, active: { type: "O", row: 9 }, queue: "T" };

const locking = {
  id: "locking",
  title: "A way back",
  problem: `Let the piece land on the pillar, and at once press <kbd>→</kbd>. It slides off, and locks
    in mid-air.`,
  idea: `<p>To lock a piece the moment it lands is harsh. So <code>falling</code> now leads to a new
    state, <code>locking</code>, where the piece can slide for half a second until the event
    <code>lock</code> comes. That state has no line for <code>gravity</code>, so there is none.</p>
    <p>When you add a state, think of every way out of it. Often one is the way in, reversed:</p>
    <pre>dry: { always: { guard: "isRaining", target: "wet" } },
wet: { always: { guard: "isSunny", target: "dry" } },</pre>`,
  task: `Give <code>locking</code> the way back: when the piece <code>isAirborne</code>, go to
    <code>falling</code> and do <code>liftOff</code>, which starts gravity again.`,
  setup: { board: PILLAR, queue: "O", gravity: 300 },
  start: WITH_LOCKING,
  answer: edited(WITH_LOCKING, [
    `    locking: {\n`,
    `    locking: {
      always: { guard: "isAirborne", target: "falling", actions: "liftOff" },\n`,
  ]),
  checks: [
    playing("A landed piece locks after half a second", ON_PILLAR, [
      "down",
      400,
      { piece: 1 },
      100,
      { piece: 2 },
    ]),
    playing("A piece that steps off to the right falls again", ON_PILLAR, [
      "down",
      "right",
      1000,
      { piece: 1, row: 11 },
    ]),
    playing("So does one that steps off to the left", ON_PILLAR, [
      "down",
      "left",
      "left",
      1000,
      { piece: 1, row: 11 },
    ]),
  ],
} satisfies Lesson;

const EMPTY_CLEARING = edited(
  locking.answer,
  [`hardDrop: { target: "spawning", actions: [`, `hardDrop: { target: "clearing", actions: [`],
  [`lock: { target: "spawning"`, `lock: { target: "clearing"`],
  [`hardDrop: { target: "spawning"`, `hardDrop: { target: "clearing"`],
  [`    gameOver: {},`, `    clearing: {},\n    gameOver: {},`],
);

/** Each O that is dropped fills two rows. The wait after them is long enough to press a key in. */
const SLOW_CLEARS: Setup = {
  board: Array<string>(8).fill("XXXX..XXXX"),
  queue: "OOOO",
  clearDelay: 3000,
};
const ONE_CLEAR: Setup = { board: "XXXX..XXXX", queue: "OT", clearDelay: 3000 };

const clearing = {
  id: "clearing",
  title: "Write a state",
  problem: `Press <kbd>Space</kbd>. The game enters a new state, <code>clearing</code>, and never
    leaves it.`,
  idea: `<p>When rows go, the player needs a moment to see it. So every lock now leads to
    <code>clearing</code>. If rows went, the event <code>clear</code> comes when the moment is over. If
    none did, no event comes, and the guard <code>needsNoPause</code> says yes.</p>
    <p>A state can have both kinds of way out, as this bus does:</p>
    <pre>atStop: {
  always: { guard: "nobodyWaits", target: "driving" },
  on: { doorsClosed: { target: "driving" } },
},</pre>`,
  task: `Fill in <code>clearing</code>. It goes to <code>spawning</code> at once if no rows went, and
    otherwise on <code>clear</code>.`,
  setup: { ...SLOW_CLEARS, clearDelay: 600 },
  start: EMPTY_CLEARING,
  answer: edited(EMPTY_CLEARING, [
    `clearing: {},`,
    `clearing: {
      always: { guard: "needsNoPause", target: "spawning" },
      on: {
        clear: { target: "spawning" },
      },
    },`,
  ]),
  checks: [
    playing("With no full row, the next piece comes at once", { queue: "OT" }, [
      "hardDrop",
      { piece: 2 },
    ]),
    playing("After a full row, the game waits", ONE_CLEAR, [
      "hardDrop",
      2900,
      { lines: 1, piece: null },
    ]),
    playing("The next piece comes when the wait is over", { ...ONE_CLEAR, clearDelay: 600 }, [
      "hardDrop",
      600,
      { piece: 2 },
    ]),
  ],
} satisfies Lesson;

/** The four states of play, as they stand in the code, and the same one level further in. */
const [STATES_OF_PLAY] = / {4}spawning:[^]*(?= {4}gameOver: \{)/.exec(clearing.answer)!;
const NESTED_STATES = STATES_OF_PLAY.replace(/^(?=.)/gm, "    ");

const PAUSE = `pause: { target: "paused", actions: "stopTime" },`;
const PAUSE_IN_FALLING = `            pause: { target: "#game.paused", actions: "stopTime" },\n`;

const NESTED = edited(
  clearing.answer,
  [`  context:`, `  id: "game",\n  context:`],
  [`  initial: "spawning",`, `  initial: "playing",`],
  [
    STATES_OF_PLAY,
    `    playing: {
      initial: "spawning",
      states: {
${NESTED_STATES}      },
    },
    paused: {
      on: {
        resume: { target: "playing", actions: "startTime" },
      },
    },\n`,
  ],
  [`target: "gameOver"`, `target: "#game.gameOver"`],
  [`            gravity:`, `${PAUSE_IN_FALLING}            gravity:`],
);

const ON_FLOOR: Setup = { active: { type: "O", row: 17 }, queue: "T" };

const nesting = {
  id: "nesting",
  title: "Nested states",
  problem: `<kbd>P</kbd> pauses a falling piece. Now press <kbd>Space</kbd>, and then <kbd>P</kbd> while
    the rows go. Nothing happens.`,
  idea: `<p>The four states of play are now <b>nested</b> in a parent, <code>playing</code>. An event that
    a state doesn't take goes to its parent. So one line serves every child:</p>
    <pre>on: { unplug: { target: "off" } },
states: { washing: {}, rinsing: {}, spinning: {} },</pre>
    <p>A plain target names a state with the same parent. <code>#game.paused</code> starts from the
    top of the chart, whose <code>id</code> is <code>game</code>.</p>`,
  task: `Move the <code>pause</code> transition out of <code>falling</code>, into an <code>on</code> of
    <code>playing</code>.`,
  setup: SLOW_CLEARS,
  start: NESTED,
  answer: edited(
    NESTED,
    [PAUSE_IN_FALLING, ""],
    [`    playing: {\n`, `    playing: {\n      on: {\n        ${PAUSE}\n      },\n`],
  ),
  checks: [
    playing("Pause stops a falling piece, until Resume", { queue: "T" }, [
      "pause",
      "left",
      5000,
      { mode: "paused", row: 0, column: 3 },
      "resume",
      1000,
      { mode: "in play", row: 1 },
    ]),
    playing("Pause works on a landed piece", ON_FLOOR, ["down", "pause", { mode: "paused" }]),
    playing("Pause works while rows go", ONE_CLEAR, ["hardDrop", "pause", { mode: "paused" }]),
  ],
} satisfies Lesson;

const history = {
  id: "history",
  title: "History",
  problem: `Press <kbd>Space</kbd>: the next piece waits three seconds. Do it again, and press
    <kbd>P</kbd> twice. The wait is skipped.`,
  idea: `<p>A transition to a parent starts it afresh, in its <code>initial</code> state. So Resume always
    leads to <code>spawning</code>, wherever the game was.</p>
    <p>A <b>history</b> state stands for the child that was active when its parent was last left:</p>
    <pre>washer: { states: { washing: {}, rinsing: {}, last: { type: "history" } } },
lidOpen: { on: { close: { target: "washer.last" } } },</pre>`,
  task: `Add a history state named <code>history</code> to the <code>states</code> of
    <code>playing</code>, and make <code>resume</code> lead to it.`,
  setup: SLOW_CLEARS,
  start: nesting.answer,
  answer: edited(
    nesting.answer,
    [
      `      },\n    },\n    paused:`,
      `        history: { type: "history" },\n      },\n    },\n    paused:`,
    ],
    [`target: "playing",`, `target: "playing.history",`],
  ),
  checks: [
    playing("The wait after a full row goes on where it stopped", ONE_CLEAR, [
      "hardDrop",
      1000,
      "pause",
      "resume",
      1900,
      { mode: "in play", piece: null },
      100,
      { piece: 2 },
    ]),
    playing("A pause gives a landed piece no extra time", ON_FLOOR, [
      "down",
      400,
      "pause",
      "resume",
      { piece: 1 },
      100,
      { piece: 2 },
    ]),
  ],
} satisfies Lesson;

const staleTimers = {
  id: "stale-timers",
  title: "Stale timers",
  problem: `Press <b>Send a stale timer</b>, under the game. It sends a <code>gravity</code> event that
    was meant for an earlier piece, and this piece obeys it.`,
  idea: `<p>A timer is set for one piece. If that piece is dropped before the timer goes off, the timer
    is <b>stale</b>. In many programs this is a rare bug that is hard to find.</p>
    <p>Here each timer's event says whom it is for:</p>
    <pre>{ type: "gravity", gameId: 1, pieceId: 7 }</pre>
    <p>A guard can look at the event. <code>isCurrent</code> says yes only if it names this game and
    this piece.</p>`,
  task: `Guard the <code>gravity</code> and <code>lock</code> transitions with <code>isCurrent</code>.`,
  setup: { gravity: 60_000 },
  tool: "staleTimer",
  start: history.answer,
  answer: edited(
    history.answer,
    [`gravity: { actions`, `gravity: { guard: "isCurrent", actions`],
    [`lock: { target`, `lock: { guard: "isCurrent", target`],
  ),
  checks: [
    playing("A stale gravity timer moves nothing", { queue: "TO" }, [
      "hardDrop",
      "staleGravity",
      { piece: 2, row: 0 },
    ]),
    playing("A stale lock timer locks nothing", { queue: "TOI" }, [
      "hardDrop",
      16_000,
      "staleLock",
      { piece: 2, blocks: 4 },
    ]),
  ],
} satisfies Lesson;

const SHOW = `show: { target: "playing.history", actions: "startTime" },`;

const FORGETFUL = edited(
  staleTimers.answer,
  [PAUSE, `${PAUSE}\n        hide: { target: "hidden", actions: "stopTime" },`],
  [
    `      },\n    },\n    gameOver: {},`,
    `        hide: { target: "hidden" },
      },
    },
    hidden: {
      on: {
        ${SHOW}
      },
    },
    gameOver: {},`,
  ],
);

const hidden = {
  id: "hidden",
  title: "States that remember",
  problem: `Pause the game. Then go to another tab and back, or press <b>Hide for a second</b>. The game
    has started without you.`,
  idea: `<p><code>hidden</code> is the last of the game's seven states. The events <code>hide</code> and
    <code>show</code> come when the game goes out of sight and back.</p>
    <p>It has to remember whether the game was paused. Most programs would add a variable. A
    statechart can remember by being in one child or another:</p>
    <pre>muted: { initial: "wasQuiet", states: { wasQuiet: {}, wasLoud: {} } },
loud: { on: { mute: { target: "muted.wasLoud" } } },</pre>`,
  task: `Give <code>hidden</code> two children, <code>willPlay</code> and <code>willPause</code>. On
    <code>show</code>, one leads to <code>#game.playing.history</code> and the other to
    <code>#game.paused</code>. Send a paused game to the right one.`,
  setup: {},
  tool: "hide",
  start: FORGETFUL,
  answer: edited(
    FORGETFUL,
    [`hide: { target: "hidden" },`, `hide: { target: "hidden.willPause" },`],
    [
      `      on: {\n        ${SHOW}\n      },`,
      `      initial: "willPlay",
      states: {
        willPlay: {
          on: {
            show: { target: "#game.playing.history", actions: "startTime" },
          },
        },
        willPause: {
          on: {
            show: { target: "#game.paused" },
          },
        },
      },`,
    ],
  ),
  checks: [
    playing("A game in play stops while it is hidden, and then goes on", { queue: "T" }, [
      "hide",
      5000,
      { mode: "hidden", row: 0 },
      "show",
      1000,
      { mode: "in play", row: 1 },
    ]),
    playing("A paused game comes back paused", { queue: "T" }, [
      "pause",
      "hide",
      { mode: "hidden" },
      "show",
      { mode: "paused" },
      "resume",
      1000,
      { mode: "in play", row: 1 },
    ]),
  ],
} satisfies Lesson;

export const SEVEN_STATES = [locking, clearing, nesting, history, staleTimers, hidden] as const;
