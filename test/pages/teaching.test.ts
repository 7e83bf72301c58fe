// The teaching page in a browser. test/rules/lessons.test.ts has each lesson's check.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fixtures } from "falling-blocks/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FREE_GAMES, LESSONS } from "../../demo/teaching/lessons/course.ts";
import { edited } from "../../demo/teaching/lessons/lesson.ts";
import { EDITOR, goTo, press, stop, write } from "../support/lessons-page.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { acceptance, acceptancePage } from "../support/report.ts";
import { blockStorage, expectText, pressWith, textOf, violationsOf } from "../support/site.ts";

const open = useBrowser();
const html = readFileSync(join(ROOT, "dist/teaching.html"), "utf8");
const folder = mkdtempSync(join(tmpdir(), "teaching-"));
afterAll(() => rmSync(folder, { recursive: true }));

const CHROMEBOOK = { width: 1366, height: 768 };
const CHART = "falling-blocks-inspector >>> .statechart";

/** Saves a text alone in a folder, as a student would, and returns its address. */
function saved(text, name = "copy.html") {
  writeFileSync(join(folder, name), text);
  return pathToFileURL(join(folder, name)).href;
}

async function openLesson(id, viewport = CHROMEBOOK) {
  const page = await open(`${saved(html)}#${id}`, viewport);
  await page.waitForSelector(".is-ready #verdict[data-verdict]");
  return page;
}

const verdictIs = (page, verdict) => page.waitForSelector(`#verdict[data-verdict=${verdict}]`);
const stateIn = (page) => page.$eval("#game", (game) => game.state);
const isDrawn = async (page, state) => !!(await page.$(`${CHART} [data-state=${state}]`));
const isOld = (page) => page.$eval("#old", (note) => note.checkVisibility());

async function expectAccessible(page) {
  // Axe would read through the thousands of cells of the fixtures' boards, which are images.
  await page.$$eval(".boards [role=img]", (boards) => boards.forEach((it) => it.replaceChildren()));
  expect(await violationsOf(page)).toEqual([]);
  expect(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth)).toBe(0);
}

/** The names of the selectors' elements that aren't wholly on the screen. */
function offScreen(page, selectors) {
  const isOff = (element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || top === bottom;
  };
  const check = async (selector) => ((await page.$eval(selector, isOff)) ? [selector] : []);
  return Promise.all(selectors.map(check)).then((all) => all.flat());
}

/** Presses Save as HTML, and returns the file's name and text. */
async function handIn(page) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.offered = fetch(this.href).then(async (file) => [this.download, await file.text()]);
    };
  });
  await press(page, "Save as HTML");
  return page.evaluate(() => window.offered);
}

describe("a lesson", () => {
  test("is mended by keyboard alone, in a lone file that asks nothing of the network", async () => {
    const page = await open(undefined, CHROMEBOOK);
    const requests = [];
    page.on("request", (request) => /^data:/.test(request.url()) || requests.push(request.url()));
    await page.goto(saved(html));
    await verdictIs(page, "fail");
    expect(await textOf(page, "#verdict")).toMatch(
      /Expected: the second .*Happened: there is no piece/,
    );

    const tabTo = async (selector) => {
      for (let tabs = 0; !(await page.$(`${selector}:focus`)); tabs++) {
        expect(tabs).toBeLessThan(15);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(EDITOR);
    await Promise.all([..."      on: { hardDrop: { "].map(() => page.keyboard.press("ArrowRight")));
    await page.keyboard.type('target: "spawning", ');
    await verdictIs(page, "pass");

    await pressWith(page, "Control", "Enter");
    await page.waitForSelector("#game:focus-within");
    await page.keyboard.press("Space");
    expect(await stateIn(page)).toMatchObject({ occupancy: 4, active: { id: 2 } });
    await page.keyboard.press("Escape");
    await page.waitForSelector(`${EDITOR}:focus`);
    await tabTo("#next");
    await page.keyboard.press("Enter");
    await expectText(page, "#lesson-title", "Events");
    expect(await textOf(page, "#count")).toBe(`1 of ${LESSONS.length}`);
    expect(requests).toEqual([saved(html)]);
  });

  test("keeps the learner's text through Show Answer, Start Over, another tab and a reload", async () => {
    const page = await openLesson("states");
    const other = await openLesson("states");
    await write(page, `// Mine\n${stop("states").start}`);
    await expectText(other, EDITOR, "// Mine");
    await press(page, "Show Answer");
    await page.type(EDITOR, "x");
    await press(page, "Back to My Code");
    await press(page, "Start Over");
    expect(await textOf(page, EDITOR)).not.toContain("// Mine");
    await page.click("#undo");
    expect(await textOf(page, EDITOR)).toContain("// Mine");
    await press(page, "Start Over");
    await page.reload();
    await press(page, "Bring Back");
    await press(page, "Show Answer");
    await page.reload();
    await expectText(page, EDITOR, /^\/\/ Mineimport/);
  });
});

// Opening the page costs more than most tests do. Each lesson has its own text, so these share one.
describe("on one page, a lesson", () => {
  const openShared = useBrowser({ keepsPages: true });
  let page;
  beforeAll(async () => {
    page = await openShared(`${saved(html)}#window.hasRun=1?code=window.hasRun=1`, CHROMEBOOK);
    await page.waitForSelector(".is-ready");
  });

  test("takes nothing from its address but its name", async () => {
    expect(await page.evaluate("[location.hash, window.hasRun ?? null]")).toEqual([
      "#states",
      null,
    ]);
  });

  test("shows each answer, which passes and isn't counted, and each chart fits its pane", async () => {
    // The whole walk is made in the page, so that no time goes on drawing each step.
    const seen = await page.evaluate(async (count) => {
      const find = (selector) => document.querySelector(selector);
      const clickAndWait = async (selector) => {
        delete find("#verdict").dataset.verdict;
        find(selector).click();
        do await new Promise((resolve) => setTimeout(resolve));
        while (!find("#verdict").dataset.verdict);
      };
      const look = () => {
        const chart = find("falling-blocks-inspector").shadowRoot.querySelector(".statechart");
        const [inner, pane] = [chart, find(".chart-pane")].map((it) => it.getBoundingClientRect());
        const fits = inner.bottom <= pane.bottom && inner.right <= pane.right;
        return [find("#lesson-title").textContent, find("#verdict").dataset.verdict, fits];
      };
      const seen = [];
      for (let lesson = 0; lesson < count; lesson++) {
        seen.push(look());
        await clickAndWait("#answer");
        seen.push(look());
        await clickAndWait("#next");
      }
      for (const { hash } of document.querySelectorAll("#idea a")) {
        if (hash !== location.hash) await clickAndWait(`#idea [href="${hash}"]`);
        seen.push(look());
      }
      return seen;
    }, LESSONS.length);
    expect(seen).toEqual([
      ...LESSONS.flatMap(({ title }) => [
        [title, "fail", true],
        [title, "pass", true],
      ]),
      ...FREE_GAMES.map(({ title }) => [title, "pass", true]),
    ]);
    expect(await textOf(page, "#lesson-number")).toBe("Free editor");
    expect(await textOf(page, "#count")).toMatch(/^0 of/);

    expect(await isDrawn(page, "falling")).toBe(false);
    await press(page, "Large Chart");
    expect(await isDrawn(page, "falling")).toBe(true);
  });

  test("draws a new state, and keeps the last good game, marked as old, while the text is broken", async () => {
    await goTo(page, "states");
    const good = edited(stop("states").answer, ["states: {", "states: { dozing: {},"]);
    await write(page, good);
    await expect.poll(() => isDrawn(page, "dozing")).toBe(true);
    await page.keyboard.press("Space");
    await write(page, edited(good, ['"spawnPiece"', '"spawnPeice"']));
    await expectText(page, "#verdict", /Line 7: There is no action named "spawnPeice"/);
    expect(await textOf(page, ".cm-lintRange-error")).toContain("entry");
    expect([await isOld(page), (await stateIn(page)).occupancy]).toEqual([true, 4]);
    await write(page, edited(good, ["dozing: {},", "dozing: {}, dozing: {},"]));
    await verdictIs(page, "pass");
    expect(await textOf(page, "#verdict .warns")).toMatch(/^Line 6: This dozing is ignored/);
    expect(await isOld(page)).toBe(false);
  });

  test("has buttons for a stale timer and for hiding the game", async () => {
    await goTo(page, "stale-timers");
    await press(page, "Send a stale timer");
    await expectText(page, "#game-note", /It moved \w #1 from row/);
    await press(page, "Show Answer");
    await verdictIs(page, "pass");
    await press(page, "Send a stale timer");
    await expectText(page, "#game-note", /ignored it/);
    await goTo(page, "hidden");
    await press(page, "Hide for a second");
    expect((await stateIn(page)).status).toBe("hidden");
  });

  test("has editor, game, chart and verdict together on a Chromebook, light and dark", async () => {
    await goTo(page, "hidden");
    const parts = [".task", "#code", "#game", CHART, "#verdict", "#answer", "#next"];
    for (const [height, value] of [
      [768, "light"],
      [635, "dark"],
    ]) {
      await page.setViewport({ ...CHROMEBOOK, height });
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      expect(await offScreen(page, parts), value).toEqual([]);
      await expectAccessible(page);
    }
    await page.setViewport(CHROMEBOOK);
  });

  test("completes the names of actions, guards, states and events", async () => {
    await goTo(page, "hidden");
    const offered = () =>
      page.$$eval(".cm-completionLabel", (all) => all.map(({ textContent }) => textContent));
    // Esc returns to the editor's own cursor. A bare focus() may put the browser's at the start.
    await page.focus("#game");
    await page.keyboard.press("Escape");
    await page.waitForSelector(`${EDITOR}:focus`);
    for (const [typed, name] of [
      ["rotateCc", "rotateCcw"],
      ['w: { actions: "softD', "softDrop"],
      ['rop", guard: "hasLa', "hasLanded"],
      ['nded", target: "playing.f', "playing.falling"],
    ]) {
      await page.keyboard.type(typed);
      await expect.poll(offered, { timeout: 10_000 }).toContain(name);
    }
  });

  test("places a refused key, and stops an endless loop, at the top or in play", async () => {
    const { answer } = stop("your-own-guard");
    await goTo(page, "your-own-guard");
    await write(page, edited(answer, ['freeze: "Q"', 'freze: "Q"']));
    await expectText(page, "#verdict", /Line 5: keys: freze/);

    await write(page, `for (;;);\n${answer}`);
    await expectText(page, "#verdict", "Line 1: This loop doesn't end");
    await page.reload();
    await expectText(page, "#verdict", "Line 1: This loop doesn't end");

    // No check moves the piece to the left before it freezes.
    const loop = "{ while (context.game.active.column < 3); return context.game.active.row < 10; }";
    await write(page, edited(answer, ["describe(context.game).active.row < 10", loop]));
    await verdictIs(page, "pass");
    await page.waitForSelector("#game:focus-within");
    for (const key of ["ArrowLeft", "ArrowLeft", "q"]) await page.keyboard.press(key);
    await expectText(page, "#verdict", "Line 9: This loop doesn't end");
    expect(await textOf(page, EDITOR)).toContain("while");
  });

  test("doesn't run again a text that was running when the page was lost", async () => {
    await goTo(page, "events");
    // No new timeout comes, as in a page that has frozen. Those that are due already come first.
    await page.evaluate(() => {
      const waiting = new Promise((resolve) => setTimeout(resolve));
      window.setTimeout = () => {};
      return waiting;
    });
    await write(page, `window.hasRun = true;\n${stop("events").answer}`);
    await page.waitForFunction("window.hasRun", { polling: "raf" });
    await page.reload();
    await expectText(page, "#verdict", "This code froze the page");
    expect(await page.evaluate("window.hasRun")).toBeUndefined();
  });
});

describe("handing in", () => {
  test("gives the teacher each lesson's result and the student's game, whatever is stored", async () => {
    const student = await openLesson("states");
    await write(student, `// </script><!-- é $& \n${stop("states").answer}`);
    await goTo(student, "events");
    await write(student, `${stop("events").start}// Stuck`);
    await goTo(student, "game-countdown");
    await write(
      student,
      edited(stop("game-countdown").start, ['"3"', '"Ready?"'], ["1000:", "60000:"]),
    );
    await student.select("#menu", "progress");
    await student.waitForSelector("#name", { visible: true });
    await student.focus("#name");
    await student.keyboard.sendCharacter("<b>Student</b> 7");
    const [name, copy] = await handIn(student);
    expect(name).toBe("lessons-b-student-b-7.html");

    // The teacher's own work is in the same storage.
    await goTo(student, "events");
    await write(student, stop("events").answer);
    const teacher = await open(saved(copy, name), CHROMEBOOK);
    const rows = () =>
      teacher.$$eval("#progress tbody tr", (all) =>
        all.slice(0, 4).map(({ innerText }) => innerText.replace(/\s+/g, " ")),
      );
    await expect
      .poll(rows, { timeout: 10_000 })
      .toEqual([
        "Countdown Runs",
        "1. States and transitions Passes",
        "2. Events Not yet true: Right moves the piece right. Fails",
        "3. Actions Not begun",
      ]);
    expect(await textOf(teacher, "#game-note")).toBe("This is <b>Student</b> 7's own game.");
    expect(await teacher.$eval("#game", ({ actor }) => actor.getSnapshot().context.banner)).toBe(
      "Ready?",
    );
    await expectAccessible(teacher);
    await goTo(teacher, "states");
    expect(await textOf(teacher, EDITOR)).toContain("// </script><!-- é $&");
    // A copy of the copy differs only in its id.
    const withoutId = (text) => text.replace(/"id": "[\d-]+"/, "").replace(/"lesson": ".*"/, "");
    expect(withoutId((await handIn(teacher))[1]) === withoutId(copy)).toBe(true);
  });

  test("works where storage is blocked, and the page says that it is", async () => {
    const page = await open(undefined, CHROMEBOOK);
    await blockStorage(page);
    await page.goto(saved(html));
    await page.waitForSelector(".is-ready");
    await write(page, "// Only in memory");
    await expectText(page, "#storage-notice", "may not be kept");
    expect((await handIn(page))[1]).toContain('"states": "// Only in memory"');
  });
});

describe("the layout", () => {
  test.each([
    ["at 200% zoom", { width: 683, height: 384 }],
    ["on a tablet", { width: 768, height: 1024, hasTouch: true, isMobile: true }],
  ])("keeps the game in view %s, wherever one reads", async (_, viewport) => {
    const page = await openLesson("hidden", viewport);
    for (const part of ["#lesson-title", "#code", "#next", ".chart-pane"]) {
      await page.$eval(part, (element) => element.scrollIntoView());
      expect(await offScreen(page, ["#game", "#tools"]), part).toEqual([]);
    }
    expect((await stateIn(page)).status).not.toBe("hidden");
    expect(await page.$eval(CHART, (chart) => chart.getScreenCTM().a)).toBeGreaterThan(0.99);
    expect(await page.$eval("html", ({ scrollWidth }) => scrollWidth)).toBe(viewport.width);
  });
});

describe("the rules and fixtures", () => {
  async function openReference(text = html) {
    const page = await open(`${saved(text)}#reference`, CHROMEBOOK);
    await expectText(page, "#summary", "just now");
    return page;
  }

  const fixturesThat = (page, verdict) =>
    page.$$eval(`[data-fixture][data-verdict="${verdict}"]`, (all) =>
      all.map(({ dataset }) => dataset.fixture),
    );

  async function loadAndPress(page, anchor, key) {
    await page.click(`#fixture-${anchor} button`);
    await page.waitForFunction(() => document.querySelector("#game").state.status === "falling");
    await page.keyboard.press(key);
    return stateIn(page);
  }

  test("pass or say not_tested, are drawn before and after, and load into the game", async () => {
    const page = await openReference();
    const verdicts = await page.$$eval(".check .verdict", (all) =>
      all.map(({ textContent }) => textContent),
    );
    expect(verdicts).toEqual(
      fixtures.flatMap(({ checks }) => checks.map(({ needs }) => (needs ? "not_tested" : "pass"))),
    );
    const [before, after] = await page.$$eval("#fixture-two-rows svg", (all) =>
      all.map(({ ariaLabel }) => ariaLabel),
    );
    expect(before).toMatch(
      /^O at \(18,8\) \(18,9\) \(19,8\) \(19,9\)\. Row 17 has 2\. Row 18 has 0, /,
    );
    expect(after).toMatch(/\)\. Row 19 has 2\.$/);
    expect(await textOf(page, "#pieces tr")).toBe("I4 × 4(1,0) (1,1) (1,2) (1,3)(0,3)");
    expect(await loadAndPress(page, "two-rows", "ArrowDown")).toMatchObject({
      lines: 2,
      occupancy: 1,
    });
    expect(await textOf(page, "#game-note")).toContain("Do: down.");
  });

  test("are in the file as labelled, commented source, apart from the libraries", () => {
    const [, rules, chart, fixtures, libraries] = html.split(
      /^ +(?:BLOCK \d: THE \w+|LIBRARIES)$/m,
    );
    expect(rules).toMatch(/\*\/\nfunction lock\(/);
    expect(chart).toContain("createMachine(");
    expect(fixtures).toContain('name: "Two rows"');
    const lines = [rules, chart, fixtures].join("").split("\n");
    expect(lines.filter((line) => line.length > 220)).toEqual([]);
    expect(libraries).toMatch(/xstate, MIT licence/);
  });

  test("follow an edit to each block of the file", async () => {
    const mine =
      '{ name: "Mine", rules: "teaching", claim: "", checks: [{ title: "A step", steps: ["down", { row: 1 }] }] },';
    const page = await openReference(
      html
        .replace("kicks: false", "kicks: true")
        .replace('{ guard: "isCurrent", actions: "fall" }', '{ actions: "fall" }')
        .replace(/^ +paused: \{$/m, "dozing: {},\n$&")
        .replace("const TEACHING_FIXTURES = [", `$&${mine}`),
    );
    expect(await fixturesThat(page, "fail")).toEqual(["Refused turn", "Stale timer"]);
    expect(await fixturesThat(page, "pass")).toContain("Mine");
    expect(await textOf(page, "#fixture-refused-turn tbody tr")).toBe("orientation, step 212");
    expect((await loadAndPress(page, "refused-turn", "ArrowUp")).active.orientation).toBe(2);
    expect(await isDrawn(page, "dozing")).toBe(true);
    await expectAccessible(page);
  });

  test.each(["kicks false", "kicks: True"])("name the line of %s in the file", async (wrong) => {
    const page = await open();
    page.removeAllListeners("pageerror");
    await page.goto(saved(html.replace("kicks: false", wrong)));
    const line = html.slice(0, html.indexOf("kicks: false")).split("\n").length;
    await expectText(page, "#fault", new RegExp(`^Line ${line} of this file: `));
    expect(await textOf(page, "#summary")).toContain("haven't run");
  });
});

test("the demo's copy has the site's navigation, and offers the lone file", async () => {
  const page = await open(pathToFileURL(join(ROOT, "dist/demo/teaching.html")).href);
  expect(await textOf(page, 'nav [aria-current="page"]')).toBe("Lessons");
  const offered = new URL(await page.$eval("a[download]", ({ href }) => href));
  expect(readFileSync(offered, "utf8") === html).toBe(true);
  expect((await handIn(page))[1]).not.toMatch(/<a [^>]*href="[\w-]+\.html"/);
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
