import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fixtures } from "falling-blocks/testing";
import { afterAll, describe, expect, test } from "vitest";
import { EXERCISES, markOf } from "../../demo/teaching/exercises.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { acceptance, acceptancePage } from "../support/report.ts";
import { expectText, violationsOf } from "../support/site.ts";

const open = useBrowser();
const html = readFileSync(join(ROOT, "dist/teaching.html"), "utf8");
const folder = mkdtempSync(join(tmpdir(), "teaching-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Saves a text alone in a folder, as a student would, and returns its address. */
function saved(text) {
  writeFileSync(join(folder, "copy.html"), text);
  return pathToFileURL(join(folder, "copy.html")).href;
}

async function openCopy(text = html, viewport = undefined) {
  const page = await open(saved(text), viewport);
  await page.waitForSelector("[data-fixture]");
  return page;
}

/** Follows an exercise's directions to the letter. */
function withExercise(index) {
  const lines = html.split("\n");
  for (const [edit, [find, replace]] of EXERCISES[index].edits.entries()) {
    const line = lines.findIndex((text) => text.includes(markOf(EXERCISES[index], edit))) + 1;
    expect(
      lines[line],
      "The source has changed under this exercise: see demo/teaching/exercises.ts.",
    ).toContain(find);
    lines[line] = lines[line].replace(find, replace);
  }
  return lines.join("\n");
}

const fixturesThat = (page, verdict) =>
  page.$$eval(`[data-verdict="${verdict}"]`, (all) => all.map(({ dataset }) => dataset.fixture));
const stateIn = (page) => page.$eval("#game", (game) => game.state);
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

async function loadAndPress(page, anchor, key) {
  await page.click(`#fixture-${anchor} button`);
  await page.waitForFunction(() => document.querySelector("#game").state.status === "falling");
  await page.keyboard.press(key);
  return stateIn(page);
}

async function expectAccessible(page) {
  expect(await violationsOf(page)).toEqual([]);
  expect(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth)).toBe(0);
}

describe("the teaching page", () => {
  test("runs from a lone file, with no request and no link out", async () => {
    const page = await open();
    const requests = [];
    page.on(
      "request",
      (request) => request.url().startsWith("data:") || requests.push(request.url()),
    );
    await page.goto(saved(html));
    await page.waitForSelector('falling-blocks-inspector >>> [data-state][aria-current="true"]');
    expect(await stateIn(page)).toMatchObject({ rules: "teaching" });
    expect(requests).toEqual([saved(html)]);
    const isDead = (links) =>
      links.filter(({ hash }) => !document.getElementById(hash.slice(1))).map(({ href }) => href);
    expect(await page.$$eval("a", isDead)).toEqual([]);
  });

  test("passes every check that it can run, and says not_tested of the rest", async () => {
    const page = await openCopy();
    const verdicts = await page.$$eval(".check .verdict", (all) =>
      all.map(({ textContent }) => textContent),
    );
    expect(verdicts).toEqual(
      fixtures.flatMap(({ checks }) => checks.map(({ needs }) => (needs ? "not_tested" : "pass"))),
    );
    expect(await fixturesThat(page, "not_tested")).toEqual([
      "Timing",
      "Focus",
      "Width",
      "Pause",
      "Open",
    ]);
  });

  test("draws a fixture's board before and after, and the piece table", async () => {
    const page = await openCopy();
    const [before, after] = await page.$$eval("#fixture-two-rows svg", (all) =>
      all.map(({ ariaLabel }) => ariaLabel),
    );
    expect(before).toMatch(
      /^O at \(18,8\) \(18,9\) \(19,8\) \(19,9\)\. Row 17 has 2\. Row 18 has 0, /,
    );
    expect(after).toMatch(/\)\. Row 19 has 2\.$/);
    expect(await textOf(page, "#pieces tr")).toBe("I4 × 4(1,0) (1,1) (1,2) (1,3)(0,3)");
  });

  test("loads a fixture into the game, for the reader to do the move", async () => {
    const page = await openCopy();
    expect(await loadAndPress(page, "two-rows", "ArrowDown")).toMatchObject({
      lines: 2,
      occupancy: 1,
    });
    expect(await textOf(page, "#loaded")).toContain("Do: down.");
    const logged = await page.$$eval(">>> li .event", (all) =>
      all.map(({ textContent }) => textContent),
    );
    expect(logged.slice(0, 2)).toEqual(["release down", "press down"]);
    expect((await loadAndPress(page, "refused-turn", "ArrowUp")).active.orientation).toBe(1);
  });

  test("keeps its blocks labelled, commented and unminified, apart from the libraries", () => {
    const [, rules, chart, fixtures, libraries] = html.split(
      /^ +(?:BLOCK \d: THE \w+|LIBRARIES)$/m,
    );
    expect(rules).toMatch(/\*\/\nfunction lock\(/);
    expect(chart).toContain("createMachine(");
    expect(fixtures).toContain('name: "Two rows"');
    expect(
      [rules, chart, fixtures]
        .join("")
        .split("\n")
        .filter((line) => line.length > 220),
    ).toEqual([]);
    expect(libraries).toMatch(/xstate, MIT licence/);
  });

  test.each([
    [360, "dark"],
    [1280, "light"],
  ])("passes axe and fits %i px, %s, with a failure showing", async (width, value) => {
    const page = await openCopy(withExercise(1), { width, height: 800 });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await page.$eval("details:has(#modern-fixtures)", (details) => (details.open = true));
    await expectAccessible(page);
  });
});

describe("editing the file", () => {
  test.each(EXERCISES.map(({ title }, index) => [title, index]))(
    "the exercise %j fails the fixtures that it names",
    async (_, index) => {
      const page = await openCopy(withExercise(index));
      expect(await fixturesThat(page, "fail")).toEqual(EXERCISES[index].fails);
      expect(await textOf(page, "#summary")).toContain(EXERCISES[index].fails.join(", "));
    },
  );

  test("a change to the rules shows expected beside actual, and reaches the game", async () => {
    const page = await openCopy(withExercise(0));
    const cells = await page.$eval("#fixture-refused-turn tbody tr", (row) =>
      [...row.cells].map(({ textContent }) => textContent),
    );
    expect(cells).toEqual(["orientation, step 2", "1", "2"]);
    expect((await loadAndPress(page, "refused-turn", "ArrowUp")).active.orientation).toBe(2);
  });

  test("a change to the chart reaches the game and the inspector", async () => {
    const edited = html
      .replace(/^ +paused: \{$/m, "frozen: {},\n$&")
      .replace(/pause: \{ target: "paused"/, 'pause: { target: "frozen"');
    const page = await openCopy(edited);
    await page.focus("#game");
    await page.keyboard.press("p");
    expect((await stateIn(page)).status).toBe("frozen");
    await page.waitForSelector(
      'falling-blocks-inspector >>> [data-state="frozen"][aria-current="true"]',
    );
  });

  test("exercise 4's state is played and drawn, and a wait mends the fixture that it names", async () => {
    const mended = withExercise(3).replace(/(name: "Blocked spawn"[^]+?"down",)/, "$1 1000,");
    const page = await openCopy(mended);
    expect(await fixturesThat(page, "pass")).toContain("Blocked spawn");
    expect(await page.$eval("#fault", ({ hidden }) => hidden)).toBe(true);
    await page.focus("#game");
    await page.keyboard.press("Space");
    await expectText(page, ">>> ol:has(.event)", /after 1000.*resting → spawning → falling/);
    expect(await page.$('>>> [data-state="resting"]')).not.toBeNull();
  });

  test("a new fixture shows with the others", async () => {
    const mine =
      '{ name: "Mine", rules: "teaching", claim: "", checks: [{ title: "A step", steps: ["down", { row: 1 }] }] },';
    expect(
      await fixturesThat(
        await openCopy(html.replace("const TEACHING_FIXTURES = [", `$&${mine}`)),
        "pass",
      ),
    ).toContain("Mine");
  });

  test('a fixture with the rules "Teaching" is read as a setup would be', async () => {
    const page = await openCopy(
      html.replace(/(name: "Two rows",\s+rules: )"teaching"/, '$1"Teaching"'),
    );
    expect(await textOf(page, "#teaching-fixtures h3")).toBe("Two rows pass");
  });

  test("a rule set in which nothing turns fails a fixture", async () => {
    const page = await openCopy(html.replace('turns: ["cw"]', "turns: []"));
    expect(await fixturesThat(page, "fail")).toEqual(["Turn"]);
  });

  test("exercise 3's button sends a timer that is ignored before the edit, and obeyed after it", async () => {
    for (const [text, outcome] of [
      [html, /set for an earlier game\. The chart ignored it/],
      [withExercise(2), /It moved \w #1 from row \d+ to row \d+\.$/],
    ]) {
      const page = await openCopy(text);
      await page.click("#stale");
      await expectText(page, "#loaded", outcome);
      expect(await page.$eval("#fault", ({ hidden }) => hidden)).toBe(true);
    }
  });

  test("a rule and an event of the student's own are no mistakes", async () => {
    const edited = html
      .replace("kicks: false", "$&, bouncy: false")
      .replace("function lock(game) {", '$& if (game.settings.rules.bouncy) console.log("boing");')
      .replace(/^ +paused: \{\s+on: \{/m, "$& boing: {},");
    expect(edited.length - html.length).toBeGreaterThan(70);
    expect(await (await openCopy(edited)).$eval("#fault", ({ hidden }) => hidden)).toBe(true);
  });
});

describe("a slip of the pen", () => {
  const [KICKS, SPAWN, FALL] = EXERCISES.map(({ edits }) => edits[0][0]);

  /** Makes one edit in the blocks, and opens the page. */
  async function slip(right, wrong) {
    const at = html.indexOf(right, html.indexOf("BLOCK 1: THE RULES"));
    expect(at).toBeGreaterThan(0);
    const page = await open();
    page.removeAllListeners("pageerror");
    await page.goto(saved(html.slice(0, at) + wrong + html.slice(at + right.length)));
    await page.waitForSelector("#fault:not([hidden])");
    return { page, line: html.slice(0, at).split("\n").length };
  }

  test.each([
    [KICKS, "kick: true", 'No rule has the name "kick". Did you mean "kicks"?'],
    [KICKS, 'kicks: "false"', 'The rule "kicks" must be true or false, not text in quotes.'],
    ["gravity: [500]", "gravity: 100", 'The rule "gravity" must be a list, not a number.'],
    [FALL, FALL.replace("isCurrent", "!isCurrent"), 'No guard has the name "!isCurrent"'],
    [KICKS, "kicks: True", "ReferenceError: True is not defined"],
    [SPAWN, "False", "ReferenceError: False is not defined"],
    [FALL, '{ actions: "Fall" }', 'No action has the name "Fall". Did you mean "fall"?'],
    [
      FALL,
      '{ action: "fall" }',
      'No part of a transition has the name "action". Did you mean "actions"?',
    ],
    [
      FALL,
      FALL.replace("isCurrent", "isCurent"),
      'No guard has the name "isCurent". Did you mean "isCurrent"?',
    ],
    [FALL, "{ actions: fall }", "ReferenceError: fall is not defined"],
    [
      'target: "paused"',
      'target: "pased"',
      'No state here has the name "pased". Did you mean "paused"?',
    ],
    [FALL, '{ actions: "falling" }', 'No action has the name "falling"'],
    [FALL, '{ guard: "fall" }', 'No guard has the name "fall"'],
    [FALL, '{ actions: "isCurrent" }', 'No action has the name "isCurrent"'],
    [FALL, '{ guard: true, actions: "fall" }', "No guard has the name true"],
    [FALL, '{ target: "fall" }', 'No state here has the name "fall"'],
    ['turns: ["cw"]', 'turns: ["CW"]', 'No turn has the name "CW". Did you mean "cw"?'],
    ["checks: [", "check: [", "check is a list of 1, but must be left out"],
    ['name: "Padding"', 'Name: "Padding"', 'Name is "Padding", but must be left out'],
    ['steps: ["down"', 'step: ["down"', "checks[0].step is a list of 2, but must be left out"],
    ['title: "Left alone"', 'titel: "Left alone"', 'checks[0].titel is "Left alone"'],
    ['"X.........", "XXXXXXXXXX"', '"X........", "XXXXXXXXXX"', "checks[0].setup.board"],
    ["{ column: -2 }", "{ colum: -2 }", "checks[0].steps[3].colum is -2"],
    [
      "hardDrop: { target",
      "hardDorp: { target",
      'No event that the game sends has the name "hardDorp"',
    ],
    ["always: [", "allways: [", 'No part of a state has the name "allways"'],
    ['steps: ["down"', 'steps: ["dwon"', 'steps[0] is "dwon"'],
  ])("%s written as %s is named, with its line", async (right, wrong, message) => {
    const { page, line } = await slip(right, wrong);
    const said = await textOf(page, "#fault p");
    expect(said).toMatch(new RegExp(`^Line ${line} of this file: `));
    expect(said).toContain(message);
    expect(await textOf(page, "#fault code")).toContain(wrong);
  });

  test("that leaves gravity with nothing to do fails Timing, and is no endless loop", async () => {
    const page = await openCopy(html.replace(new RegExp(`(// EXERCISE 3\\s+)${FALL}`), "$1{}"));
    expect(await fixturesThat(page, "fail")).toContain("Timing");
  });

  test("that only makes fixtures fail blames no line that the student never touched", async () => {
    const page = await open();
    await page.goto(saved(html.replace(`if (${SPAWN})`, "if (!false)")));
    await expectText(page, "#summary", /Failing: .*Stale timer/);
    expect(await textOf(page, "#pieces")).toContain("It doesn't spawn.");
    expect(await page.$eval("#fault", ({ hidden }) => hidden)).toBe(true);
  });

  test("that sends the chart round in a circle is an error, and blames no line", async () => {
    const { page } = await slip('{ guard: "isAirborne", ', "{ ");
    expect(await textOf(page, "#fault p")).toMatch(/^An edit to this file: The chart loops/);
  });

  test("in the syntax leaves the exercises readable, and nothing claims to pass", async () => {
    const { page, line } = await slip(KICKS, "kicks false");
    expect(await textOf(page, "#fault")).toMatch(
      new RegExp(`^Line ${line} of this file: SyntaxError`),
    );
    expect(await textOf(page, "#summary")).toContain("haven't run");
    const shown = await page.$eval("main", ({ innerText }) => innerText);
    for (const text of EXERCISES.flatMap(({ title, edits }) => [title, edits[0][0]]))
      expect(shown).toContain(text);
    expect(shown).not.toContain("needs JavaScript");
    await page.$eval("#exercises", (section) => section.scrollIntoView({ behavior: "instant" }));
    expect(await (await page.$("#fault")).isIntersectingViewport({ threshold: 1 })).toBe(true);
  });
});

test("the demo's copy has the site's navigation, and offers the lone file", async () => {
  const page = await open(pathToFileURL(join(ROOT, "dist/demo/teaching.html")).href);
  expect(await textOf(page, 'nav [aria-current="page"]')).toBe("Teaching");
  expect(
    readFileSync(new URL(await page.$eval("a[download]", ({ href }) => href)), "utf8") === html,
  ).toBe(true);
});

test("the acceptance report passes axe and fits 360 px", async () => {
  const failure = {
    suite: "teaching fixture: Timing",
    title: "Left alone",
    verdict: "fail",
    message: "x".repeat(300),
  };
  await expectAccessible(
    await open(saved(await acceptancePage(acceptance({ Node: [failure] }))), {
      width: 360,
      height: 800,
    }),
  );
});
