// The snippets of docs/own-machine.md.
import * as engine from "falling-blocks/engine";
import * as machine from "falling-blocks/machine";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as xstate from "xstate";

test("the examples print what their comments say", () => {
  const page = readFileSync("docs/own-machine.md", "utf8");
  const code = page.match(/(?<=```js\n).*?(?=```)/gs).join("\n");
  const body = code.replace(/^import (.*) from (".*")/gm, "const $1 = modules[$2]");
  const modules = { "falling-blocks/engine": engine, "falling-blocks/machine": machine, xstate };
  const printed = [];
  new Function("modules", "console", body)(modules, { log: (text) => printed.push(`${text}`) });
  expect(printed).toEqual(code.match(/(?<=console\.log\(.*; \/\/ ).*/g));
});
