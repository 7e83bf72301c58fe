// The acceptance report: every fixture's checks, beside what each runner made of them.
import { fixtures as FIXTURES } from "falling-blocks/testing";
import { inlineHead } from "../../demo/teaching/build.ts";
import { worstOf } from "../../src/testing/fixture.ts";
import { countOf } from "./results.ts";
import { suiteOf } from "./suites.ts";

const escaped = (text) =>
  String(text ?? "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const badge = (verdict) => `<span class="verdict ${verdict}">${verdict}</span>`;
const headings = (names) =>
  `<thead><tr>${names.map((name) => `<th scope="col">${name}</th>`).join("")}</tr></thead>`;

/** The runners that play fixtures, and so have a column. */
const COLUMNS = ["Node", "Chromium", "Firefox"];

/** A check passes if it ran somewhere, and failed nowhere. */
function checkReport(fixture, { title }, runs) {
  const verdictIn = (name) =>
    runs[name]?.find((test) => test.suite === suiteOf(fixture) && test.title === title)?.verdict ??
    "not_tested";
  const runners = Object.fromEntries(COLUMNS.map((name) => [name, verdictIn(name)]));
  return {
    title,
    verdict: worstOf(Object.values(runners).filter((verdict) => verdict !== "not_tested")),
    runners,
  };
}

/** The report as data. `runs` has each runner's results by its name. */
export function acceptance(runs) {
  const fixtures = FIXTURES.map((fixture) => {
    const checks = fixture.checks.map((check) => checkReport(fixture, check, runs));
    return { ...fixture, verdict: worstOf(checks.map(({ verdict }) => verdict)), checks };
  });
  const runners = Object.entries(runs).map(([name, results]) => ({
    name,
    ...Object.fromEntries(
      ["pass", "fail", "not_tested"].map((verdict) => [verdict, countOf(results, verdict)]),
    ),
    failures: results.filter(({ verdict }) => verdict === "fail"),
  }));
  return { date: new Date().toISOString(), fixtures, runners };
}

function fixtureRows({ name, claim, verdict, checks }) {
  const cells = (runners) => COLUMNS.map((column) => `<td>${badge(runners[column])}</td>`).join("");
  return `<tbody>
    <tr class="suite">
      <th scope="rowgroup" colspan="4">${escaped(name)} ${badge(verdict)}<span class="note">${escaped(claim)}</span></th>
    </tr>
    ${checks.map(({ title, runners }) => `<tr><th scope="row">${escaped(title)}</th>${cells(runners)}</tr>`).join("\n")}
  </tbody>`;
}

function ruleSet(title, fixtures) {
  return `<section class="band">
    <h2>${title}: ${countOf(fixtures, "pass")} of ${fixtures.length} fixtures pass</h2>
    <table>${headings(["Check", ...COLUMNS])}${fixtures.map(fixtureRows).join("\n")}</table>
  </section>`;
}

/** The report as a page that needs no other file. */
export async function acceptancePage({ date, fixtures, runners }) {
  const totals = runners.map(
    (run) =>
      `<tr><th scope="row">${run.name}</th><td>${run.pass}</td><td>${run.fail}</td><td>${run.not_tested}</td></tr>`,
  );
  const failures = runners.flatMap(({ name, failures }) =>
    failures.map(
      ({ suite, title, message }) =>
        `<h3>${name}: ${escaped(suite)} ${escaped(title)}</h3><pre>${escaped(message)}</pre>`,
    ),
  );
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>falling-blocks: acceptance report</title>
  ${await inlineHead()}
</head>
<body>
<main class="report">
  <h1>Acceptance report</h1>
  <p class="lead">What <code>npm test</code> ran on ${date.slice(0, 10)} at ${date.slice(11, 16)} UTC. Node plays the fixtures of the
    <a href="teaching.html">teaching page</a> on the machine alone; the browsers play them through the element, with real keys.</p>
  <p class="note">A check is not_tested wherever it didn't run.
    A fixture passes if each of its checks ran somewhere and failed nowhere.</p>
  <table>${headings(["All tests, by runner", "pass", "fail", "not_tested"])}<tbody>${totals.join("\n")}</tbody></table>
  ${failures.length > 0 ? `<section class="band failures"><h2>Failures</h2>${failures.join("\n")}</section>` : ""}
  ${ruleSet(
    "Teaching rules",
    fixtures.filter(({ rules }) => rules === "teaching"),
  )}
  ${ruleSet(
    "Modern rules",
    fixtures.filter(({ rules }) => rules === "modern"),
  )}
</main>
</body>
</html>
`;
}
