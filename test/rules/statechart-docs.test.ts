// The snippets of docs/statechart.md.
import * as entry from "falling-blocks/machine";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const tour = readFileSync("docs/statechart.md", "utf8");
const blocks = (language) => tour.match(new RegExp(`(?<=\`\`\`${language}\n).*?(?=\`\`\`)`, "gs"));

test("the examples print what their comments say", () => {
  const code = blocks("js").join("\n");
  const body = code.replace(/^import (.*) from "falling-blocks\/machine"/m, "const $1 = entry");
  const printed = [];
  new Function("entry", "console", body)(entry, { log: (...all) => printed.push(all.join(" ")) });
  expect(printed).toEqual(code.match(/(?<=console\.log\(.*; \/\/ ).*/g));
});

test("each line that is quoted from the chart is in it", () => {
  const linesOf = (text) => text.split("\n").map((line) => line.trim());
  const chart = linesOf(readFileSync("src/machine/chart.ts", "utf8"));
  expect(
    blocks("ts")
      .flatMap(linesOf)
      .filter((line) => !chart.includes(line)),
  ).toEqual([]);
});
