import { cleanRecording } from "falling-blocks/machine";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { packRecording, unpackRecording } from "../../src/standalone/pack.ts";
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
