// `npm test`: every check, several at a time, and then the acceptance report.
// One that fails doesn't stop the rest. With --other-browsers it runs Firefox and WebKit instead.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, getBrowser, launchOptions } from "./browsers.ts";
import { acceptance, acceptancePage } from "./report.ts";
import { countOf, fromVitest, readResults, withOwnFailure } from "./results.ts";
import { hasWebKit } from "./webkit-setup.ts";

/** Where `npm test` leaves its results, for the other browsers' run to add to. */
const EARLIER_RUNS = "dist/test-results.json";
const isForOtherBrowsers = process.argv.includes("--other-browsers");

const inVitest = (runner, options) => ({
  runner,
  command: (file) =>
    `vitest run ${options} --reporter=default --reporter=json --outputFile="${file}"`,
  read: (file) => readResults(file, fromVitest),
});

const inBrowser = (runner, name) => ({
  runner,
  command: () => "npm run test:browser",
  read: (file) => readResults(file),
  env: { TEST_BROWSER: name },
});

/** The longest come first, so that the last to finish is a short one. */
async function mainJobs() {
  // The headless shell only saves time, so it is installed only where browsers are anyway.
  const isGettingBrowsers = process.env.CI || !(await findBrowser("chrome"));
  await launchOptions("chrome");
  if (isGettingBrowsers && !(await findBrowser("shell"))) await getBrowser("shell");
  return {
    "Pages, first half": inVitest("Node", "--project pages --shard 1/2"),
    "Pages, second half": inVitest("Node", "--project pages --shard 2/2"),
    Chromium: inBrowser("Chromium", "chrome"),
    Rules: inVitest("Node", '--project "rules*" --maxWorkers 100%'),
    Lint: {
      runner: "Lint and types",
      command: () => "npm run lint",
      read: (_, status) => (status === 0 ? [{ title: "lint", verdict: "pass" }] : []),
    },
  };
}

async function otherBrowsersJobs() {
  await launchOptions("firefox");
  if (!hasWebKit) console.log("Found no WebKitWebDriver with xvfb-run, so WebKit is left out.");
  return {
    Firefox: inBrowser("Firefox", "firefox"),
    "Pages in Firefox": inVitest("Firefox", "--project firefox"),
    ...(hasWebKit && { WebKit: inVitest("WebKit", "--project webkit") }),
  };
}

const jobs = isForOtherBrowsers ? await otherBrowsersJobs() : await mainJobs();

/** Runs a job, which is given a new file for its results. Its output is printed whole, at its end. */
async function resultsOf(name, { command, read, env }) {
  const folder = mkdtempSync(join(tmpdir(), "falling-blocks-results-"));
  const file = join(folder, "results.json");
  const start = Date.now();
  console.log(`${name} started.`);
  const child = spawn(command(file), {
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, TEST_RESULTS: file, ...env },
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => output.push(chunk));
  const [status] = await once(child, "close");
  console.log(
    `${Buffer.concat(output)}\n${name} took ${Math.round((Date.now() - start) / 1000)} s.`,
  );
  const ending = `It ended with status ${status}.`;
  const results = withOwnFailure(read(file, status), status !== 0, name, ending);
  rmSync(folder, { recursive: true });
  return results;
}

const runs = Object.fromEntries(Object.values(jobs).map(({ runner }) => [runner, []]));
const waiting = Object.entries(jobs).values();

async function takeJobs() {
  for (const [name, job] of waiting) {
    const results = await resultsOf(name, job);
    runs[job.runner].push(...results);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, takeJobs));

const allRuns = { ...(isForOtherBrowsers && readResults(EARLIER_RUNS)), ...runs };
const report = acceptance(allRuns);
mkdirSync("dist", { recursive: true });
writeFileSync(EARLIER_RUNS, JSON.stringify(allRuns));
writeFileSync("dist/acceptance.json", `${JSON.stringify(report, null, 2)}\n`);
writeFileSync("dist/acceptance.html", await acceptancePage(report));

console.log("\nThe acceptance report is dist/acceptance.html.");
for (const { name, failures } of report.runners) {
  for (const { suite, title } of failures)
    console.log(`Failed in ${name}: ${`${suite} ${title}`.trim()}`);
}
const all = Object.values(allRuns).flat();
console.log(`${countOf(all, "pass")} passed, ${countOf(all, "fail")} failed`);
process.exitCode = countOf(all, "fail") > 0 ? 1 : 0;
