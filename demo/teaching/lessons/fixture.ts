// The lesson on writing a test. A good one fails on a broken game, so the check has one to try.
import { Refusal } from "falling-blocks/engine";
import { type GameMachine, machine } from "falling-blocks/machine";
import { cleanFixture, type Finding, machinePlayer, perform, setupOf } from "../blocks.ts";
import { playing } from "../checks/play.ts";
import { stepsInWords } from "../words.ts";
import { edited, type Failure, type Lesson, type Work } from "./lesson.ts";

/** The most ms that a fixture may wait in all. The page plays every timer in that time. */
const LONGEST_WAIT = 600_000;

const BUG = `    // The bug: no step down is ever blocked, so no piece locks.
    isBlocked: () => false,
`;
const brokenMachine = machine.provide({ guards: { isBlocked: () => false } });

const START = `import { machine } from "falling-blocks/machine";

export const fixture = {
  name: "Lock",
  rules: "teaching",
  claim: "A piece on the floor locks when it is pushed down.",
  checks: [
    {
      title: "An O on the floor",
      setup: { active: { type: "O", row: 18, column: 0 }, queue: "T" },
      steps: [{ piece: "O" }, "down"],
    },
  ],
};

export default machine.provide({
  guards: {
${BUG}  },
});
`;

function checkFixture(data: unknown): void {
  const steps = cleanFixture(data).checks.flatMap((check) => check.steps ?? []);
  const wait = steps.reduce<number>((sum, step) => sum + (typeof step === "number" ? step : 0), 0);
  if (wait > LONGEST_WAIT) throw new Refusal("the wait", wait, `at most ${LONGEST_WAIT} ms`);
}

/** The first fact of the learner's fixture that doesn't hold on a machine. */
async function firstMismatch({ exports }: Work, on: GameMachine): Promise<Failure | undefined> {
  const fixture = cleanFixture(exports.fixture);
  for (const check of fixture.checks) {
    const { mismatches } = await perform(check, machinePlayer(setupOf(fixture, check), on));
    if (mismatches[0]) return inWords(mismatches[0], check.steps);
  }
}

function inWords(
  { step, fact, expected, actual }: Finding,
  steps: readonly unknown[] = [],
): Failure {
  return {
    tried: stepsInWords(steps.slice(0, step)),
    expected: `${fact} is ${JSON.stringify(expected)}`,
    actual: `${fact} is ${JSON.stringify(actual)}`,
  };
}

const NOT_CAUGHT: Failure = {
  tried: "your fixture, on the game with the bug",
  expected: "one of its facts doesn't hold",
  actual: "all of them hold, so the bug isn't noticed",
};

export const FIXTURE_LESSON = {
  id: "write-a-test",
  title: "Write a test",
  problem: `Watch the piece reach the floor, and press <kbd>↓</kbd>. It never locks. Yet the test in
    the editor passes.`,
  idea: `<p>A <a href="#fixtures">fixture</a> is a test written as data. In its <code>steps</code>, a word is
    a move, a number is ms to wait, and an object lists facts that must hold by then:</p>
    <pre>steps: ["left", { column: 2 }, 500, { row: 1, piece: "T" }],</pre>
    <p>A test that can't fail proves nothing. So when you find a bug, first write a test that it
    fails, and only then mend it.</p>`,
  task: `After <code>"down"</code>, add a fact that holds only if the O has locked. When the check says
    that your fixture catches the bug, delete the bug.`,
  setup: { rules: "teaching", gravity: 150 },
  start: START,
  answer: edited(START, [`"down"],`, `"down", { piece: "T" }],`], [BUG, ""]),
  data: { name: "fixture", read: checkFixture },
  checks: [
    { claim: "Your fixture passes on a good game", run: (work) => firstMismatch(work, machine) },
    {
      claim: "Your fixture catches the bug",
      run: async (work) => ((await firstMismatch(work, brokenMachine)) ? undefined : NOT_CAUGHT),
    },
    playing(
      "The bug is mended",
      { rules: "teaching", active: { type: "O", row: 17 }, queue: "T" },
      ["down", { piece: 1 }, "down", { piece: 2 }],
    ),
  ],
} satisfies Lesson;
