// The examples of docs/bots.md and docs/recordings.md, run against the built package.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { STARTER } from "../../demo/bots/contest.ts";
import { ROOT } from "../support/pages.ts";
import { useFolder } from "../support/standalone.ts";

const folder = useFolder();
const docs = ["bots.md", "recordings.md"]
  .map((file) => readFileSync(join(ROOT, "docs", file), "utf8"))
  .join("\n");
const examples = docs.match(/(?<=```js\n).*?(?=```)/gs);
const printedBy = (code) => code.match(/(?<=console\.log\(.*; \/\/ ).*/g);

beforeAll(() => {
  for (const name of ["node_modules", "bots"]) mkdirSync(folder.path(name));
  symlinkSync(ROOT, folder.path("node_modules/falling-blocks"), "junction");
});

function linesFrom(code) {
  const options = { cwd: folder.path(), encoding: "utf8" };
  const output = execFileSync(process.execPath, [folder.write("example.mjs", code)], options);
  return output.trim().split("\n");
}

test.each(examples.filter(printedBy))("example %# prints what its comments say", (code) => {
  expect(linesFrom(code)).toEqual(printedBy(code));
});

test("the grading script marks every bot, whatever the others do", () => {
  const bots = {
    "a-throws": "export default () => { throw new Error('oops\\nagain'); };",
    "b-broken": "export default (",
    "c-unexported": STARTER,
    "d-starter": `${STARTER}\nexport default bot;`,
    "e-chatty": `export default ${STARTER.replace("{", "{ console.log('hello');")}`,
  };
  for (const [name, text] of Object.entries(bots)) folder.write(`bots/${name}.mjs`, text);
  folder.write("bots/f-misnamed.txt", bots["d-starter"]);
  const script = examples.find((code) => code.includes("worker_threads"));
  const [, ...rows] = linesFrom(script).map((line) => line.split("\t"));
  expect(rows.slice(0, 3).map((row) => row.slice(1).join(" "))).toEqual([
    '0 "Error: oops\\nagain"',
    expect.stringMatching(/^0 "SyntaxError/),
    expect.stringMatching(/^0 ".*export default bot/),
  ]);
  expect(rows).toHaveLength(6);
  expect(rows[5].join(" ")).toMatch(/^f-misnamed.txt 0 .*extension/);
  expect(Number(rows[3][1])).toBeGreaterThan(0);
  expect(rows[4].slice(1)).toEqual(rows[3].slice(1));

  folder.write("bots/a-throws.mjs", "for (;;);");
  const impatient = script.replace("SECONDS = 30", "SECONDS = 0.2");
  expect(linesFrom(impatient)[1]).toBe('a-throws.mjs\t0\t"Out of time"');
});
