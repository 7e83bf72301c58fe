import { expect, test } from "vitest";
import { acceptance, acceptancePage } from "../support/report.ts";
import { fromSessions, fromVitest } from "../support/results.ts";

const PADDING = ["An upright I reaches the left wall", "An upright I reaches the right wall"];
const ran = (...verdicts) =>
  verdicts.map((verdict, index) => ({
    suite: "teaching fixture: Padding",
    title: PADDING[index],
    verdict,
  }));
const paddingIn = (runs) => acceptance(runs).fixtures.find(({ name }) => name === "Padding");

test("what didn't run is not_tested", () => {
  expect(new Set(acceptance({ Node: [] }).fixtures.map(({ verdict }) => verdict))).toEqual(
    new Set(["not_tested"]),
  );
  expect(paddingIn({ Node: ran("pass") })).toMatchObject({
    verdict: "not_tested",
    checks: [
      { verdict: "pass", runners: { Node: "pass", Chromium: "not_tested", Firefox: "not_tested" } },
      { verdict: "not_tested" },
    ],
  });
});

test("a fixture passes if each check ran somewhere and failed nowhere", () => {
  expect(
    paddingIn({ Node: ran("pass", "not_tested"), Chromium: ran("pass", "pass") }).verdict,
  ).toBe("pass");
  expect(paddingIn({ Node: ran("pass", "pass"), Firefox: ran("pass", "fail") }).verdict).toBe(
    "fail",
  );
});

test("a failure's message stays text", async () => {
  const page = await acceptancePage(
    acceptance({ Node: [{ suite: "", title: "t", verdict: "fail", message: "<b>bold" }] }),
  );
  expect(page).toContain("&#60;b&#62;bold");
});

test("a skipped test is no pass, and a file that couldn't run is a failure", () => {
  const assertionResults = ["passed", "skipped"].map((status) => ({ ancestorTitles: [], status }));
  const testResults = [
    { status: "passed", assertionResults },
    { status: "failed", assertionResults: [] },
  ];
  const tests = [{ passed: true }, { passed: false, skipped: true }];
  const sessions = [
    { passed: true, errors: [], testResults: { tests, suites: [] } },
    { passed: false, errors: [{ message: "broken" }] },
  ];
  for (const results of [fromVitest({ testResults }), fromSessions(sessions)]) {
    expect(results.map(({ verdict }) => verdict)).toEqual(["pass", "not_tested", "fail"]);
  }
});
