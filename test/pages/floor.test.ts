// Keeps the browser floor of build/floor.ts, by MDN's browser-compat-data.
import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { FLOOR } from "../../build/floor.ts";
import { inRoot, ROOT } from "../../build/paths.ts";
import { styleText } from "../../build/styles.ts";
import { builtAboveFloor, nodesOf, sourceAboveFloor } from "../support/floor/scripts.ts";
import { stylesAboveFloor } from "../support/floor/styles.ts";
import { useBrowser } from "../support/pages.ts";
import { useFolder } from "../support/standalone.ts";

/** Uses of features that a browser at the floor lacks, each with the reason why it does no harm. */
const GUARDED = [
  [/properties\.print-color-adjust/, "The build adds the prefixed property beside it."],
  [
    /view\/status\.ts: api\.(CustomStateSet|ElementInternals\.states)/,
    "A failure is caught, and our styles use no custom state.",
  ],
  [/shared\/dom\.ts: .*preventScroll/, "`focusInPlace` scrolls back where it is ignored."],
  [/play\/sharing\.ts: api\.Clipboard/, "A failure is caught, and the link is shown to copy."],
  [
    /replays\/sharing\.ts: api\.Navigator\.share/,
    "A failure is caught, and the clipboard is used.",
  ],
  [/properties\.cursor\./, "iOS has no cursor to change."],
  [/properties\.forced-color-adjust/, "Safari has no forced colours to opt out of."],
  [
    /properties\.-webkit-(touch-callout|tap-highlight-color)/,
    "They turn off what only those browsers do.",
  ],
  [/properties\.(text-wrap|scrollbar-width)/, "Lines and scroll bars keep their usual look."],
  [
    /properties\.(content-visibility|contain-intrinsic-height)/,
    "What is out of view is drawn too.",
  ],
  [/properties\.contain-intrinsic-width/, "A game that lacks it has a least width instead."],
  [/lazy.*TrustedTypePolicyFactory/, "Where it is missing, a plain address is taken."],
  [/overflow-clip-margin/, "On a page of many games, a page's own shadow on the frame is cut off."],
  [/media\.scripting/, "A waiting game's children then show until its script arrives."],
  [
    /^teaching\.html: .*(Intl\.Segmenter|URL\.canParse)/,
    "The page has all of Valibot, but never calls these.",
  ],
  [
    /^teaching\.html: .*(getComposedRanges|EditContext|TextFormatUpdateEvent|IdleCallback|IdleDeadline)/,
    "CodeMirror uses these only where they exist.",
  ],
  [/^teaching\.html: .*scrollbar-color/, "Scroll bars keep their usual colours."],
];

const folder = useFolder();
const parse = (text) => ts.createSourceFile("built.js", text, ts.ScriptTarget.Latest, true);
const inTags = (html, tag) =>
  [...html.matchAll(new RegExp(`^\\s*<${tag}(?: type="module")?>(.*?)</${tag}>`, "gms"))].map(
    ([, text]) => text,
  );

const unguarded = (name, features) =>
  [...new Set(features)]
    .map((feature) => `${name}: ${feature}`)
    .filter((use) => !GUARDED.some(([pattern]) => pattern.test(use)));

const isSheet = (text) => /^([^{}<]+\{){1,2}[\w-]+:.*\}$/s.test(text.trim());

/** The scripts and style sheets in a built file. A script holds its sheets as texts. */
function partsOf(name) {
  const text = readFileSync(inRoot("dist", name), "utf8");
  if (name.endsWith(".css")) return { name, scripts: [], sheets: [text] };
  const isPage = name.endsWith(".html");
  const scripts = (isPage ? inTags(text, "script") : [text]).map(parse);
  const texts = scripts
    .flatMap(nodesOf)
    .filter(ts.isStringLiteralLike)
    .map((node) => node.text);
  const sheets = texts.filter((each) => isSheet(each));
  return {
    name,
    scripts,
    sheets: isPage ? [...sheets, ...inTags(text, "style").filter(isSheet)] : sheets,
  };
}

test("the docs give the floor that is built for", () => {
  const [, section] = readFileSync(inRoot("docs/install.md"), "utf8").split(
    /^## (?:Browsers|Types)/m,
  );
  expect(section.match(/(?<=\| )[\d.]+(?= \|)/g)).toEqual([...new Set(Object.values(FLOOR))]);
});

describe("what is built", () => {
  // The site's scripts are made of these and of demo/, which is checked with its types below.
  const built = readdirSync(inRoot("dist"), { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) =>
      /^(lib\/(?!cli)[^/]+\.js|[^/]+\.js|(teaching|falling-blocks)\.html|demo\/.*\.css)$/.test(
        name,
      ),
    )
    .map(partsOf);

  test("uses no CSS above the floor", () => {
    const game = built.find(({ name }) => name === "falling-blocks.js");
    expect(game.sheets.join()).toContain("--falling-blocks-accent");
    expect(
      built.flatMap(({ name, sheets }) => unguarded(name, sheets.flatMap(stylesAboveFloor))),
    ).toEqual([]);
  });

  test("names no script feature above the floor", () => {
    expect(
      built.flatMap(({ name, scripts }) => unguarded(name, scripts.flatMap(builtAboveFloor))),
    ).toEqual([]);
  });
});

describe("by their types", () => {
  const sample = folder.write(
    "sample.ts",
    `document.body.attachInternals().states;
    document.querySelector("p")?.checkVisibility();
    class Mine extends HTMLElement { f() { this.showPopover(); } }
    addEventListener("click", () => document.addEventListener("scrollend", () => URL.canParse("")));
    [1].toSorted(), { states: 1 }.states, requestIdleCallback;
    const quietly = { preventScroll: true };
    document.body.focus(quietly), addEventListener("click", focus, { once: true });
    new IntersectionObserver(focus, { threshold: 1, trackVisibility: true });`,
  );
  const { config } = ts.readConfigFile(inRoot("tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const sources = fileNames.filter((name) => /^(src(?!.cli)|demo)/.test(relative(ROOT, name)));
  const program = ts.createProgram([...sources, sample], options);
  const featuresIn = (name) => sourceAboveFloor(program, program.getSourceFile(name));

  test("the sources use no API above the floor", () => {
    expect(sources.flatMap((name) => unguarded(relative(ROOT, name), featuresIn(name)))).toEqual(
      [],
    );
  });

  test("the check finds members, static members, events, globals and options", () => {
    expect(featuresIn(sample)).toEqual([
      "api.ElementInternals.states",
      "api.Element.checkVisibility",
      "api.HTMLElement.showPopover",
      "api.Document.scrollend_event",
      "api.URL.canParse_static",
      "api.Window.requestIdleCallback",
      "api.HTMLElement.focus.options_preventScroll_parameter",
      "api.IntersectionObserver.IntersectionObserver.options_trackVisibility_parameter",
    ]);
  });
});

test.each([
  ["a { width: round(down, 1px, 2px) }", ["css.types.round"]],
  ["a { --b: light-dark(red, tan) }", ["css.types.color.light-dark"]],
  ["a { color: rgb(from red r g b) }", ["css.types.color.rgb.relative_syntax"]],
  ["a { grid-template-columns: subgrid }", ["css.properties.grid-template-columns.subgrid"]],
  ["a { user-select: none }", ["css.properties.user-select"]],
  ["a { -webkit-user-select: none; user-select: none }", []],
  ["a:state(b) { top: 1cap }", ["css.selectors.state", "css.types.length.cap"]],
  ["@starting-style { a { top: 0 } }", ["css.at-rules.starting-style"]],
  ["@supports (top: round(1px, 1px)) { a { top: round(1px, 1px) } }", []],
  ["@supports not (top: 0) { a { top: round(1px, 1px) } }", ["css.types.round"]],
])("the check of CSS reads %s", (css, features) => expect(stylesAboveFloor(css)).toEqual(features));

test.each([
  ["Object.groupBy(a, b)", ["javascript.builtins.Object.groupBy"]],
  ["a.checkVisibility()", ["api.Element.checkVisibility"]],
  ["const { orientation: a } = b", []],
  ["new Highlight()", ["api.Highlight"]],
  ["class Highlight {}; new Highlight().findLast(a)", []],
])("the check of built scripts reads %s", (script, features) =>
  expect(builtAboveFloor(parse(script))).toEqual(features),
);

describe("light-dark(), once lowered", () => {
  const open = useBrowser();
  const [LIGHT, DARK] = ["rgb(1, 1, 1)", "rgb(2, 2, 2)"];

  test.each([
    ["follows the element's own color-scheme", "light-dark(", "light", "dark", DARK],
    ["follows the element's own color-scheme", "light-dark(", "dark", "light", LIGHT],
    ["follows the system in a browser without it", "unknown(", "light", "dark", LIGHT],
    ["follows the system in a browser without it", "unknown(", "dark", "light", DARK],
  ])("%s (%s, system %s, element %s)", async (_, spelling, system, scheme, colour) => {
    const source = `p { --ink: light-dark(${LIGHT}, ${DARK}); color: var(--ink);
      background: light-dark(${LIGHT}, ${DARK}); background-size: 3px }`;
    const css = await styleText(folder.write("sheet.css", source));
    const page = await open();
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: system }]);
    await page.setContent(
      `<style>${css.replaceAll("light-dark(", spelling)}</style><p style="color-scheme: ${scheme}">`,
    );
    const computed = await page.$eval("p", (p) => {
      const { color, backgroundColor, backgroundSize } = getComputedStyle(p);
      return [color, backgroundColor, backgroundSize.split(" ")[0]];
    });
    expect(computed).toEqual([colour, colour, "3px"]);
  });
});
