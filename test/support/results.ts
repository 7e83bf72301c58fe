// What a test runner really executed, in one form: a list of `{ suite, title, verdict, message }`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** From the output of vitest's JSON reporter. A file that couldn't run is one failure. */
export function fromVitest({ testResults }) {
  return testResults.flatMap(({ name, status, message, assertionResults }) => {
    const results = assertionResults.map((test) => ({
      suite: test.ancestorTitles.join(" "),
      title: test.title,
      verdict: { passed: "pass", failed: "fail" }[test.status] ?? "not_tested",
      message: test.failureMessages?.[0],
    }));
    return withOwnFailure(results, status === "failed", name, message);
  });
}

/** From web-test-runner's sessions, one for each file. */
export function fromSessions(sessions) {
  const within = ({ tests, suites }, path) => [
    ...tests.map(({ name, passed, skipped, error }) => ({
      suite: path.join(" ").trim(),
      title: name,
      // A test that never started, because a hook failed, has neither passed nor an error.
      verdict: passed && !skipped ? "pass" : error ? "fail" : "not_tested",
      message:
        error &&
        [
          error.message,
          ...(error.expected ? [`expected ${error.expected}`, `actual ${error.actual}`] : []),
        ].join("\n"),
    })),
    ...suites.flatMap((suite) => within(suite, [...path, suite.name])),
  ];
  return sessions.flatMap(({ testResults, passed, testFile, errors }) => {
    const outsideTests = errors.map(({ message }) => ({
      suite: "",
      title: testFile,
      verdict: "fail",
      message,
    }));
    return withOwnFailure(
      [...(testResults ? within(testResults, []) : []), ...outsideTests],
      !passed,
      testFile,
    );
  });
}

/** Whatever failed without a failed test to show for it counts as one. */
export function withOwnFailure(results, hasFailed, title, message) {
  const isUnexplained = hasFailed && !results.some(({ verdict }) => verdict === "fail");
  return isUnexplained ? [...results, { suite: "", title, verdict: "fail", message }] : results;
}

/** A web-test-runner reporter that writes its results to a file, if one is named. */
export function resultsReporter(file) {
  return {
    onTestRunFinished: ({ sessions }) =>
      file && writeFileSync(file, JSON.stringify(fromSessions(sessions))),
  };
}

/** The results in a runner's file, or none if it wrote none. */
export function readResults(file, convert = (results) => results) {
  return existsSync(file) ? convert(JSON.parse(readFileSync(file, "utf8"))) : [];
}

export const countOf = (results, wanted) =>
  results.filter(({ verdict }) => verdict === wanted).length;
