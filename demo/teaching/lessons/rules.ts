// Two lessons on the rules, which the chart calls.
import { createGame, type Game, type Setup } from "falling-blocks/engine";
import { chartSetup, type GameMachine, initialContext, machine } from "falling-blocks/machine";
import * as v from "valibot";
import { fields, parseOrThrow, wholeNumber } from "../blocks.ts";
import { playing } from "../checks/play.ts";
import { edited, type Lesson } from "./lesson.ts";

// Each is optional, so that a misspelt name is refused as itself, and not as a missing one.
const flag = v.optional(v.boolean("true or false, with no quotes"), false);
const rulesSchema = fields({
  turns: v.optional(v.array(v.picklist(["cw", "ccw"], '"cw" or "ccw"'), "a list"), []),
  kicks: flag,
  ghost: flag,
  gravity: v.optional(
    v.pipe(v.array(wholeNumber(1, 60_000), "a list"), v.nonEmpty("a list with a number")),
    [1000],
  ),
});

/** The game's own chart, with some of its rules replaced. */
function machineWithRules(data: unknown): GameMachine {
  const changes = parseOrThrow(rulesSchema, data, "rules");
  const withRules = ({ settings, ...game }: Game): Game => ({
    ...game,
    settings: { ...settings, rules: { ...settings.rules, ...changes } },
  });
  return chartSetup.createMachine({
    ...(machine.config as object),
    context: ({ input }) => ({
      ...initialContext(input),
      game: withRules(createGame(input?.setup)),
    }),
  });
}

const RULES = `export const rules = {
  // The ways that a piece can turn: "cw" is clockwise, "ccw" the other.
  turns: ["cw"],
  // Whether a turn that doesn't fit may try a few places close by.
  kicks: false,
  // Whether an outline shows where the piece would land.
  ghost: true,
  // How many ms a row takes at level 1, at level 2, and so on.
  gravity: [1000, 800, 600],
};
`;

const AT_WALL: Setup = { active: { type: "T", orientation: 1, row: 10, column: -1 } };

const rulesAsData = {
  id: "rules-as-data",
  title: "Rules are data",
  problem: `Turn the T once, move it against the left wall, and try to turn it again. It is stuck.
    <kbd>Z</kbd> should turn it back, and does nothing.`,
  idea: `<p>The chart says <i>when</i> a piece turns. <i>How</i> it turns is up to the rules, which the
    action <code>steer</code> calls. The rules read their choices from a table:</p>
    <pre>const places = rules.kicks ? allKicks : [inPlace];</pre>
    <p>So one chart and one set of functions can play many games. The
    <a href="#rules">teaching rules</a> and the modern ones are two such tables. Here is a part of one.</p>`,
  task: `Let a turn <b>kick</b> away from a wall, and let pieces turn both ways.`,
  setup: { queue: "TTT" },
  start: RULES,
  answer: edited(RULES, [`turns: ["cw"]`, `turns: ["cw", "ccw"]`], ["kicks: false", "kicks: true"]),
  data: { name: "rules", read: machineWithRules },
  checks: [
    playing("A T at the wall steps away from it to turn", AT_WALL, [
      "rotateCw",
      { turns: 2, column: 0 },
    ]),
    playing("A piece can turn back", { queue: "T" }, ["rotateCcw", { turns: 3 }]),
  ],
} satisfies Lesson;

const SPAWN = `import { assign } from "xstate";
import { describe, setBoard, spawn } from "falling-blocks/engine";
import { machine } from "falling-blocks/machine";

// Whether a piece has room. Each of its four cells is [row, column].
// board[row][column] is "." where the board is empty.
function fits(cells, board) {
  return true;
}

// Makes the next game from this one, and leaves this one as it is.
function spawnIfItFits(game) {
  const { active, table } = spawn(setBoard(game, ".........."));
  const next = { ...game, active, table: { ...table, board: game.table.board } };
  const seen = describe(next);
  if (fits(seen.active.cells, seen.board)) return next;
  return { ...game, table: { ...game.table, result: "top-out" } };
}

export default machine.provide({
  actions: {
    spawnPiece: assign(({ context }) => ({
      game: spawnIfItFits(context.game),
      gravityAt: context.now + 500,
    })),
  },
});
`;

/** A game whose second piece is an O. It needs columns 4 and 5 of these two top rows. */
function spawningOn(...topRows: string[]): Setup {
  const board = [...topRows, ...Array<string>(18).fill("..........")];
  return { rules: "teaching", board, active: { type: "I", row: 18, column: 0 }, queue: "O" };
}

const ruleAsFunction = {
  id: "rules-are-functions",
  title: "A rule is a function",
  problem: `Press <kbd>Space</kbd> again and again. At the top, new pieces appear inside old ones, and
    the game never ends.`,
  idea: `<p>Each rule is a <b>pure function</b>. It takes a game and gives an answer or a new game. It
    changes nothing, and looks at no clock. So a rule can try a move on a copy, and throw the copy
    away if it doesn't fit.</p>
    <p>This rule asks something of every cell of a piece:</p>
    <pre>const isInLeftHalf = cells.every(([row, column]) =&gt; column &lt; 5);</pre>`,
  task: `Write <code>fits</code>. It returns <code>true</code> only if all four cells are empty on the
    board.`,
  setup: { rules: "teaching", board: Array<string>(14).fill("...XXXX...") },
  start: SPAWN,
  answer: edited(SPAWN, [
    "return true;",
    `return cells.every(([row, column]) => board[row][column] === ".");`,
  ]),
  checks: [
    playing("A piece spawns close beside other blocks", spawningOn("...X..X...", "...X..X..."), [
      "hardDrop",
      { mode: "in play", piece: 2 },
    ]),
    playing("A block on its first cell ends the game", spawningOn("....X.....", ".........."), [
      "hardDrop",
      { mode: "over" },
    ]),
    playing("So does a block on its last cell", spawningOn("..........", ".....O...."), [
      "hardDrop",
      { mode: "over" },
    ]),
  ],
} satisfies Lesson;

export const RULES_LESSONS = [rulesAsData, ruleAsFunction] as const;
