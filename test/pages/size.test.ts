import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ROOT } from "../support/pages.ts";

/** Just above today's size. Raise it only for something that every embedding page should pay for. */
const BUDGET = 58_800;

const script = readFileSync(join(ROOT, "dist/falling-blocks.js"));

test("the script that pages embed keeps within its budget", () => {
  expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(BUDGET);
});

test("it is ASCII, so a page that names no encoding shows it right", () => {
  expect(script.every((byte) => byte < 128)).toBe(true);
});
