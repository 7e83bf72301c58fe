// The standalone page on a server that sends a content security policy.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, useBrowser } from "../support/pages.ts";
import { read, saveCopy, useFolder } from "../support/standalone.ts";

const FILE = join(ROOT, "dist/falling-blocks.html");
const doc = (name) => readFileSync(join(ROOT, "docs", name), "utf8").replaceAll("\r\n", "\n");

const open = useBrowser();
const folder = useFolder();
const visibleText = (page) => page.$eval("body", ({ innerText }) => innerText);

async function serveWith(policy) {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy });
    response.end(readFileSync(FILE));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

function documentedHashOf(file) {
  const [script] = doc("standalone.md").match(/\/\/ hash\.mjs.*?(?=```)/s);
  return `${execFileSync(process.execPath, [folder.write("hash.mjs", script), file])}`.trim();
}

test("under the recipes' policy, the page says why there is no game", async () => {
  const [, policy] = doc("recipes.md").match(/"Content-Security-Policy" content="(.*?)"/);
  const page = await open(await serveWith(policy));
  expect(await visibleText(page)).toMatch(/didn't run.*Content-Security-Policy/s);
});

test("with the documented hash it plays, styled, breaks no rule, and saves a copy", async () => {
  const hash = documentedHashOf(FILE);
  const [, policy] = doc("standalone.md").match(/^Content-Security-Policy: (.*)$/m);
  const page = await open();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(await serveWith(policy.replace("HASH", hash)));
  await page.keyboard.press("Space");
  expect((await read(page, "state")).occupancy).toBe(4);
  expect(await visibleText(page)).not.toContain("didn't run");
  expect(await page.$eval("body", (body) => getComputedStyle(body).margin)).toBe("0px");
  const copy = await saveCopy(page, folder.path("copy"));
  expect(documentedHashOf(fileURLToPath(copy))).toBe(hash);
  expect(complaints).toEqual([]);
});
