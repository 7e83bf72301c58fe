import fc from "fast-check";
import { cleanRecording, run } from "falling-blocks/machine";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { messageFor, wholeText } from "../../src/features/replays/message.ts";
import { ACTIONS } from "../../src/machine/events.ts";
import { packRecording, unpackRecording } from "../../src/standalone/pack.ts";
import { PEOPLE, raceOf } from "../support/person.ts";
import { script } from "./support.ts";

const SPRINT = readFileSync("test/recordings/modern-sprint.json", "utf8");

test("a recording comes back whole, from a fifth of its length", async () => {
  const text = await packRecording(SPRINT);
  expect(text.length).toBeLessThan(SPRINT.length / 5);
  for (const written of [
    text,
    ` ${text}\n`,
    `#replay=${text}`,
    `#replay=${text.slice(0, 70)}%0A${text.slice(70)}`,
    `https://example.com/#replay=${text}).`,
  ])
    expect(await unpackRecording(written)).toEqual(cleanRecording(SPRINT));
});

test("its text is safe in an address, and ends in a letter or a digit", async () => {
  for (let seed = 0; seed < 200; seed++)
    expect(await packRecording(script({ seed: `é ${seed}` }, []))).toMatch(/^[\w-]+[a-z\d]$/i);
});

test.each([
  ["empty", () => ""],
  ["cut short", (text) => text.slice(0, -3)],
  ["changed", (text) => text.replace(/(?<=.{40})./, (letter) => (letter === "A" ? "B" : "A"))],
  ["larger than a recording may be", () => deflateSync(" ".repeat(2 ** 26)).toString("base64url")],
])("a text that is %s is refused", async (_, damage) => {
  await expect(unpackRecording(damage(await packRecording(SPRINT)))).rejects.toThrow("damaged");
});

test("a bad argument is refused by name", async () => {
  await expect(packRecording({ version: 1, setup: { level: 0 } })).rejects.toThrow("level is 0");
  await expect(unpackRecording(null)).rejects.toThrow("text is null");
});

test("a game on a machine of one's own is refused, with the reason", async () => {
  await expect(packRecording({ version: 1, machine: "bomb" })).rejects.toThrow(
    /"bomb".*machine of one's own/,
  );
});

test("any actions, times and seed come back exactly", async () => {
  const gap = fc.oneof(fc.nat(100), fc.nat(100_000), fc.integer({ min: 0, max: 2 ** 46 }));
  const steps = fc.array(fc.tuple(gap, fc.constantFrom(...ACTIONS)), { maxLength: 60 });
  const seed = fc.string({ unit: "binary", maxLength: 20 }).map((text) => `s${text}`);
  const comesBack = fc.asyncProperty(steps, gap, seed, async (steps, last, seed) => {
    let time = 0;
    const inputs = steps.map(([gap, action]) => [(time += gap), action]);
    const recording = cleanRecording({ version: 1, setup: { seed }, inputs, until: time + last });
    expect(await unpackRecording(await packRecording(recording))).toEqual(recording);
  });
  await fc.assert(comesBack, { seed: 1, numRuns: 200 });
});

test("a link that release 0.3.0 copied still opens", async () => {
  const { link } = JSON.parse(readFileSync("test/stored/play-page-0.3.0.json", "utf8"));
  expect(await unpackRecording(link.fragment)).toEqual(link.recording);
});

test("the format stays as it is, because people keep links", async () => {
  const actions = [...ACTIONS].sort();
  const inputs = [...actions, ...actions].map((action, index) => [8 * index ** 2, action]);
  const recording = cleanRecording({ version: 1, setup: { seed: "é" }, inputs, until: 20_000 });
  expect(await packRecording(recording)).toMatchInlineSnapshot(
    `"29P7vTd-GkEEc_lGJsz7ka0ZxE_NU6SCSBsteag3jyWAQQM3am9FJeiyi1D-lcJMeEdj57nastZ2GNvmU2ofuGpg_q2WQ0rBnjoxHT53Q"`,
  );
});

test.each(Object.keys(PEOPLE))("the %s's 40-line race fits a chat message", async (name) => {
  const race = cleanRecording(raceOf(PEOPLE[name]));
  const page = new URL("https://games.example.com/projects/falling-blocks/falling-blocks.html");
  const message = messageFor(
    "Falling blocks. Goal reached. Lines 40/40. Time 1:23.45.",
    page,
    race,
  );
  const shared = await unpackRecording(message.url);
  expect(wholeText(message).length).toBeLessThanOrEqual(2000);
  expect(run(shared)).toEqual({ ...run(race), result: "goal", lines: 40 });
  // Only a race that wouldn't fit has its times rounded.
  const shifts = shared.inputs.map(([time], index) => Math.abs(time - race.inputs[index][0]));
  expect(Math.max(...shifts)).toBeLessThanOrEqual(name === "beginner" ? 32 : 0);
});
