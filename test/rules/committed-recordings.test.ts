// Version 1 recordings and the outcomes that they had when they were made. People keep such files, so every release must
// play these the same. Add to them freely, but never change one to make this pass.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanRecording, run, stateOf } from "../../src/machine/index.ts";
import { Timeline } from "../../src/machine/timeline.ts";

const FOLDER = join(import.meta.dirname, "../recordings");
const NAMES = readdirSync(FOLDER).flatMap((file) => file.match(/^([^.]+)\.json$/)?.[1] ?? []);
const textOf = (file) => readFileSync(join(FOLDER, file), "utf8");
const outcomeOf = (name) => JSON.parse(textOf(`${name}.outcome.json`));
const actionsOf = (name) => JSON.parse(textOf(`${name}.json`)).inputs.map(([, action]) => action);

describe.each(NAMES)("the committed recording %s", (name) => {
  test("runs to its outcome", () => {
    expect(run(textOf(`${name}.json`))).toMatchObject(outcomeOf(name));
  });

  test("opens whole as a game to go on with", () => {
    const tape = new Timeline(cleanRecording(textOf(`${name}.json`))).playToEnd();
    expect(outcomeOf(name)).toMatchObject(stateOf(tape.head.snapshot));
    expect(tape.recording.inputs).toHaveLength(outcomeOf(name).inputCount);
  });
});

test("the committed recordings cover both rule sets, and an hour of play with every kind of input", () => {
  expect(new Set(NAMES.map((name) => outcomeOf(name).rules))).toEqual(
    new Set(["modern", "teaching"]),
  );
  expect(outcomeOf("modern-hour").elapsed).toBeGreaterThanOrEqual(3_600_000);
  expect(actionsOf("modern-hour")).toEqual(
    expect.arrayContaining(["+left", "-left", "+down", "rotateCcw", "hold", "pause", "hide"]),
  );
});

test("the evidence script moves, turns, holds, drops and clears, and ends with a piece in the air", () => {
  expect(actionsOf("evidence")).toEqual(
    expect.arrayContaining(["+left", "+right", "rotateCw", "hold", "hardDrop"]),
  );
  expect(outcomeOf("evidence")).toMatchObject({ status: "falling", lines: 8 });
});
