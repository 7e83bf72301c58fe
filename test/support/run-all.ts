// `npm test`: every check in turn, and then the acceptance report. One that fails doesn't stop the rest.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, launchOptions } from "./browsers.ts";
import { acceptance, acceptancePage } from "./report.ts";
import { countOf, fromVitest, readResults, withOwnFailure } from "./results.ts";

await launchOptions("chrome");
const hasFirefox = process.env.CI || (await findBrowser("firefox"));
if (!hasFirefox)
  console.log(
    "Found no Firefox, so the browser tests run in Chromium alone. FIREFOX_PATH names one.",
  );

/** Runs a command, which is given a new file for its results, and returns them. */
function resultsOf(commandFor, read, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "falling-blocks-results-"));
  const file = join(folder, "results.json");
  const options = {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, TEST_RESULTS: file, ...env },
  };
  const { status } = spawnSync(commandFor(file), options);
  const results = withOwnFailure(
    read(file, status),
    status !== 0,
    commandFor("FILE"),
    `It ended with status ${status}.`,
  );
  rmSync(folder, { recursive: true });
  return results;
}

const inBrowser = (name) =>
  resultsOf(
    () => "npm run test:browser",
    (file) => readResults(file),
    { TEST_BROWSER: name },
  );

const runs = {
  "Lint and types": resultsOf(
    () => "npm run lint",
    (_, status) => (status === 0 ? [{ title: "lint", verdict: "pass" }] : []),
  ),
  Node: resultsOf(
    (file) => `vitest run --reporter=default --reporter=json --outputFile="${file}"`,
    (file) => readResults(file, fromVitest),
  ),
  Chromium: inBrowser("chrome"),
  ...(hasFirefox && { Firefox: inBrowser("firefox") }),
};

const report = acceptance(runs);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/acceptance.json", `${JSON.stringify(report, null, 2)}\n`);
writeFileSync("dist/acceptance.html", await acceptancePage(report));

console.log("\nThe acceptance report is dist/acceptance.html.");
for (const { name, failures } of report.runners) {
  for (const { suite, title } of failures)
    console.log(`Failed in ${name}: ${`${suite} ${title}`.trim()}`);
}
const all = Object.values(runs).flat();
console.log(`${countOf(all, "pass")} passed, ${countOf(all, "fail")} failed`);
process.exitCode = countOf(all, "fail") > 0 ? 1 : 0;
