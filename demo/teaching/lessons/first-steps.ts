// Lessons 1 to 5: from two states to a game that can be played and lost.
// Each lesson's code is made from the answer to the one before.
import type { Setup } from "falling-blocks/engine";
import { playing } from "../checks/play.ts";
import { edited, type Lesson } from "./lesson.ts";

const TWO_STATES = `import { chartSetup, initialContext } from "falling-blocks/machine";

export default chartSetup.createMachine({
  context: ({ input }) => initialContext(input),
  initial: "spawning",
  states: {
    spawning: { entry: "spawnPiece", always: "falling" },
    falling: {
      on: { hardDrop: { actions: ["hardDrop", "lockPiece"] } },
    },
  },
});
`;

const states = {
  id: "states",
  title: "States and transitions",
  problem: `Click the game and press <kbd>Space</kbd>. The piece drops, and no other ever comes.`,
  idea: `<p>A statechart lists the situations that a program can be in, its <b>states</b>. This one has
    two. <code>spawning</code> brings in a piece on <code>entry</code>, and goes straight on to
    <code>falling</code>. We write it in JavaScript, with XState 5.</p>
    <p>A <b>transition</b> leads from one state to another, and is drawn as an arrow. Its
    <code>target</code> names the next state. A door might have this one:</p>
    <pre>closed: { on: { push: { target: "open" } } },</pre>`,
  task: `Give the <code>hardDrop</code> transition a <code>target</code>, so that a new piece spawns
    after each drop.`,
  setup: {},
  start: TWO_STATES,
  answer: edited(TWO_STATES, [
    `on: { hardDrop: { actions: ["hardDrop", "lockPiece"] } },`,
    `on: {
        hardDrop: { target: "spawning", actions: ["hardDrop", "lockPiece"] },
      },`,
  ]),
  checks: [
    playing("A dropped piece stays on the board", { queue: "TO" }, ["hardDrop", { blocks: 4 }]),
    playing("A new piece comes after each drop", { queue: "TOI" }, [
      "hardDrop",
      { piece: 2, row: 0 },
      "hardDrop",
      { piece: 3, row: 0, blocks: 8 },
    ]),
  ],
} satisfies Lesson;

const ONLY_LEFT = edited(states.answer, [
  `        hardDrop:`,
  `        left: { actions: "steer" },\n        hardDrop:`,
]);

const events = {
  id: "events",
  title: "Events",
  problem: `Try the arrow keys. The piece moves left, but it won't move right or turn.`,
  idea: `<p>Nothing happens in a statechart until an <b>event</b> comes. Each key sends one:
    <kbd>←</kbd> sends <code>left</code>, <kbd>→</kbd> sends <code>right</code> and <kbd>↑</kbd>
    sends <code>rotateCw</code>, for “rotate clockwise”.</p>
    <pre>on: { left: { actions: "steer" } },</pre>
    <p>A state lists under <code>on</code> the events that it takes, and ignores all others. A
    transition with no <code>target</code>, like this one, stays in its state.</p>`,
  task: `Make <code>falling</code> take <code>right</code> and <code>rotateCw</code> too.
    <code>steer</code> works for all three.`,
  setup: { queue: "T" },
  start: ONLY_LEFT,
  answer: edited(ONLY_LEFT, [
    `        hardDrop:`,
    `        right: { actions: "steer" },
        rotateCw: { actions: "steer" },
        hardDrop:`,
  ]),
  checks: [
    playing("Left moves the piece left", { queue: "T" }, ["left", { column: 2 }]),
    playing("Right moves the piece right", { queue: "T" }, ["right", { column: 4 }]),
    playing("Rotate turns the piece", { queue: "T" }, ["rotateCw", { turns: 1 }]),
  ],
} satisfies Lesson;

const actions = {
  id: "actions",
  title: "Actions",
  problem: `Watch the piece for a few seconds. It hangs in the air, and <kbd>↓</kbd> doesn't help.`,
  idea: `<p>An <b>action</b> is something that a transition does. The chart decides when, and the
    action knows how. A list of actions runs in order:</p>
    <pre>hardDrop: { actions: ["hardDrop", "lockPiece"] },</pre>
    <p>Timers send events too: <code>gravity</code> comes when the piece is due to fall a row. Type
    <code>actions: "</code> in the editor to see every action, and what it does.</p>`,
  task: `On <code>gravity</code>, do the action <code>fall</code>. On <code>down</code>, find the
    action that moves the piece down a row and scores a point for it.`,
  setup: {},
  start: events.answer,
  answer: edited(events.answer, [
    `        hardDrop:`,
    `        gravity: { actions: "fall" },
        down: { actions: "softDrop" },
        hardDrop:`,
  ]),
  checks: [
    playing("The piece falls a row each second, for no points", { queue: "T" }, [
      1000,
      { row: 1 },
      2000,
      { row: 3, score: 0 },
    ]),
    playing("Down moves it one row, for one point", { queue: "T" }, ["down", { row: 1, score: 1 }]),
  ],
} satisfies Lesson;

const LOCKING_GRAVITY = `gravity: [
          { guard: "hasLanded", target: "spawning", actions: "lockPiece" },
          { actions: "fall" },
        ],`;

const guards = {
  id: "guards",
  title: "Guards",
  problem: `Let a piece fall to the floor. It lies there for ever, unless you press <kbd>Space</kbd>.`,
  idea: `<p>A <b>guard</b> is a yes-or-no question. A transition that has one is taken only if the
    answer is yes. An event can have a list of transitions, and the first that is allowed wins:</p>
    <pre>push: [
  { guard: "isUnlocked", target: "open" },
  { actions: "rattle" },
],</pre>`,
  task: `On <code>gravity</code>, if the guard <code>hasLanded</code> says yes, do
    <code>lockPiece</code> and go to <code>spawning</code>. Otherwise <code>fall</code>, as now.`,
  setup: { gravity: 200 },
  start: actions.answer,
  answer: edited(actions.answer, [`gravity: { actions: "fall" },`, LOCKING_GRAVITY]),
  checks: [
    playing("A piece in the air goes on falling", { queue: "TO" }, [
      17_000,
      { piece: 1, row: 17, blocks: 0 },
    ]),
    playing("A piece on the floor locks, and the next one comes", { queue: "TO" }, [
      19_000,
      { blocks: 4, piece: 2 },
    ]),
  ],
} satisfies Lesson;

const WITH_GAME_OVER = edited(
  guards.answer,
  [
    `spawning: { entry: "spawnPiece", always: "falling" },`,
    `spawning: {
      entry: "spawnPiece",
      always: [
        { guard: "hasNoPiece", target: "gameOver" },
        { target: "falling" },
      ],
    },`,
  ],
  [`  },\n});`, `    gameOver: {},\n  },\n});`],
);

/** An O in the air, one step to the left of a block that it could rest on. */
const BESIDE_A_BLOCK: Setup = {
  board: "......X...",
  active: { type: "O", row: 17, column: 4 },
  queue: "T",
};

const always = {
  id: "always",
  title: "Transitions without an event",
  problem: `Gravity is very slow here. Press <kbd>↓</kbd> until the piece lands. It doesn't lock, because
    only <code>gravity</code> asks whether it has landed.`,
  idea: `<p>A piece can land by gravity, by Down, by a step or by a turn. That would be a guard on five
    events. But a transition under <code>always</code> waits for no event. The state tries it when it
    is entered, and again after each event:</p>
    <pre>heating: { always: { guard: "isBoiling", target: "off", actions: "click" } },</pre>
    <p><code>spawning</code> now uses a list of them, to end the game when a piece has no room.</p>`,
  task: `Make <code>falling</code> lock a piece as soon as it <code>hasLanded</code>, however it got
    there. Then <code>gravity</code> needs only <code>fall</code>.`,
  setup: { gravity: 60_000, board: Array<string>(13).fill("XXXXXXXXX.") },
  isReplacedLater: true,
  start: WITH_GAME_OVER,
  answer: edited(
    WITH_GAME_OVER,
    [
      `    falling: {\n`,
      `    falling: {
      always: { guard: "hasLanded", target: "spawning", actions: "lockPiece" },\n`,
    ],
    [LOCKING_GRAVITY, `gravity: { actions: "fall" },`],
  ),
  checks: [
    playing("A piece that lands by Down locks at once", BESIDE_A_BLOCK, ["down", { piece: 2 }]),
    playing("So does one that steps onto a block", BESIDE_A_BLOCK, ["right", { piece: 2 }]),
    playing("So does one that lands by gravity", BESIDE_A_BLOCK, [1000, { piece: 2 }]),
  ],
} satisfies Lesson;

export const FIRST_STEPS = [states, events, actions, guards, always] as const;
