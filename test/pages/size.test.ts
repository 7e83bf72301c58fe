import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ROOT } from "../support/pages.ts";

/** What react-tetris weighs with React, gzipped. What doesn't fit belongs in a feature. */
const CORE_BUDGET = 50_700;

/** The three features get 10 kB each. More than that belongs in an optional entry. */
const FULL_BUDGET = CORE_BUDGET + 3 * 10_000;

describe.each([
  ["core.js", CORE_BUDGET],
  ["falling-blocks.js", FULL_BUDGET],
])("dist/%s", (name, budget) => {
  const script = readFileSync(join(ROOT, "dist", name));

  test("keeps within its budget", () => {
    expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(budget);
  });

  test("is ASCII, so a page that names no encoding shows it right", () => {
    expect(script.every((byte) => byte < 128)).toBe(true);
  });
});
