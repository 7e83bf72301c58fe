// From the learner's text to a verdict: run it, look for mistakes in its chart, and play the checks.
import * as engine from "falling-blocks/engine";
import * as machineEntry from "falling-blocks/machine";
import { checkMachine, MachineError } from "falling-blocks/machine";
import * as xstate from "xstate";
import { freeze } from "../blocks.ts";
import { changedLines, type Mistake, overlaps, type Place, PlacedError } from "../code/mistake.ts";
import { Script } from "../code/script.ts";
import type { Failure, Lesson, Work } from "../lessons/lesson.ts";
import { withAdvice } from "./advice.ts";

/** What the learner's text can import. */
const MODULES = { "falling-blocks/machine": machineEntry, "falling-blocks/engine": engine, xstate };

// Every text imports the same chart. One that wrote to it would change all the other lessons.
freeze(machineEntry.machine.config);
freeze(machineEntry.machine.implementations);

const NO_MACHINE = "The code must export its machine: export default chartSetup.createMachine(…).";

export interface Result {
  readonly claim: string;
  readonly failure?: Failure;
}

/** A text that can't be played. */
export interface Broken {
  readonly mistakes: readonly Mistake[];
}

/** A text that can be played, and how it did in each check. */
export interface Playable extends Work {
  readonly script: Script;
  readonly results: readonly Result[];
}

export type Verdict = Broken | Playable;

export const isPass = (verdict: Verdict): boolean =>
  "results" in verdict && verdict.results.every(({ failure }) => !failure);

/** A `Refusal`'s field as a path: `checks[0].title` is checks, 0, title. */
const pathOf = (field: string): string[] => field.match(/[^.[\]]+/g) ?? [];

/** The machine that a text makes. Throws for data of the lesson's that is bad. */
function machineOf(lesson: Lesson, script: Script): unknown {
  if (!lesson.data) return script.exports.default;
  const data = script.exports[lesson.data.name];
  try {
    return lesson.data.read(data) ?? script.exports.default;
  } catch (error) {
    const place = error instanceof engine.Refusal && script.placeOfPath(data, pathOf(error.field));
    throw place ? new PlacedError(error.message, place) : error;
  }
}

/** The mistakes behind an error: one in the learner's own code, or the faults of their chart. */
export function mistakesIn(thrown: unknown, script?: Script): Mistake[] {
  if (!(thrown instanceof Error)) return [{ message: String(thrown) }];
  if (!script) return [withAdvice(thrown)];
  const { lastError } = script;
  const error = lastError && thrown.message.includes(lastError.message) ? lastError : thrown;
  // `createMachine` throws from a line of the learner's, but its faults have better places.
  const refusal = [error, error.cause].find((each) => each instanceof MachineError);
  if (!refusal) return [withAdvice(error)];
  return refusal.faults.map(({ path, message }) => ({
    message,
    place: script.placeOfPath(refusal.config, path),
  }));
}

/** Puts first the mistakes that are in the lines that were edited. */
function inOrder(mistakes: readonly Mistake[], edited: Place): Mistake[] {
  const rank = ({ place }: Mistake): number => (place && overlaps(place, edited) ? 0 : 1);
  return mistakes.toSorted((a, b) => rank(a) - rank(b));
}

async function resultsOf(lesson: Lesson, work: Work): Promise<Result[]> {
  const results: Result[] = [];
  for (const { claim, run } of lesson.checks) results.push({ claim, failure: await run(work) });
  if (results.some(({ failure }) => failure)) return results;
  for (const { claim, run } of lesson.stillHolds ?? []) {
    const failure = await run(work);
    if (failure) return [...results, { claim: `From an earlier lesson: ${claim}`, failure }];
  }
  return results;
}

/** `lastGood` is the latest text that could be played. A new mistake is likeliest where they differ. */
export async function judge(
  lesson: Lesson,
  text: string,
  lastGood = lesson.start,
): Promise<Verdict> {
  const edited = changedLines(lastGood, text);
  let script: Script | undefined;
  try {
    script = new Script(text, edited, MODULES);
    script.run();
    const machine = machineOf(lesson, script);
    if (!(machine instanceof xstate.StateMachine)) throw new Error(NO_MACHINE);
    const faults = checkMachine(machine);
    if (faults.length > 0) throw new MachineError(faults, machine.config);
    const work = { machine, exports: script.exports };
    return { ...work, script, results: await resultsOf(lesson, work) };
  } catch (error) {
    return { mistakes: inOrder(mistakesIn(error, script), edited) };
  }
}
