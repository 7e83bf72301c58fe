// `npm test`: the build and the checks, several at a time, and then the acceptance report.
// One that fails doesn't stop the rest. `npm run test:more` runs its own jobs in the same way.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, getBrowser, launchOptions } from "./browsers.ts";
import { acceptance, acceptancePage } from "./report.ts";
import { countOf, fromVitest, readResults, withOwnFailure } from "./results.ts";
import { hasWebKit } from "./webkit-setup.ts";

/** Where `npm test` leaves its results, for `npm run test:more` to add to. */
const EARLIER_RUNS = "dist/test-results.json";
const isMore = process.argv.includes("--more");
/** A job spends some of its time waiting, so one more than there are cores keeps them all busy. */
const JOBS_AT_ONCE = availableParallelism() + 1;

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

/** A script that passes or fails as a whole. */
const asScript = (runner, script) => ({
  runner,
  command: () => `npm run ${script}`,
  read: (_, status) => (status === 0 ? [{ title: script, verdict: "pass" }] : []),
});

/** The page tests use what the build writes. */
const pages = (shard) => ({
  ...inVitest("Node", `--project pages --shard ${shard}`),
  after: "Build",
});

/** The longest come first, so that the last to finish is a short one. */
async function mainJobs() {
  // The headless shell only saves time, so it is installed only where browsers are anyway.
  const isGettingBrowsers = process.env.CI || !(await findBrowser("chrome"));
  await launchOptions("chrome");
  if (isGettingBrowsers && !(await findBrowser("shell"))) await getBrowser("shell");
  return {
    Build: asScript("Build", "prepare"),
    Chromium: inBrowser("Chromium", "chrome"),
    "Pages, second half": pages("2/2"),
    "Pages, first half": pages("1/2"),
    Rules: inVitest("Node", '--project "rules*"'),
    Lint: asScript("Lint and types", "lint"),
  };
}

async function moreJobs() {
  await launchOptions("firefox");
  if (!hasWebKit) console.log("Found no WebKitWebDriver with xvfb-run, so WebKit is left out.");
  return {
    Firefox: inBrowser("Firefox", "firefox"),
    Compatibility: inVitest("Compatibility", "--project compatibility"),
    "Lowest XState": inVitest("Lowest XState", "--project lowest-xstate"),
    "Pages in Firefox": inVitest("Firefox", "--project firefox"),
    ...(hasWebKit && { WebKit: inVitest("WebKit", "--project webkit") }),
  };
}

const jobs = isMore ? await moreJobs() : await mainJobs();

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

/** Each runner's results, by its name. */
const runs = isMore ? { ...readResults(EARLIER_RUNS) } : {};
for (const { runner } of Object.values(jobs)) runs[runner] = [];
const waiting = Object.entries(jobs).values();
const started = new Map();

async function takeJobs() {
  for (const [name, job] of waiting) {
    if (job.after) await started.get(job.after);
    started.set(name, resultsOf(name, job));
    runs[job.runner].push(...(await started.get(name)));
  }
}

await Promise.all(Array.from({ length: JOBS_AT_ONCE }, takeJobs));

const report = acceptance(runs);
mkdirSync("dist", { recursive: true });
writeFileSync(EARLIER_RUNS, JSON.stringify(runs));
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
