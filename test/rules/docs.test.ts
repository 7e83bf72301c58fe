// The manual's links lead somewhere, and its page about the element leaves nothing out.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";
import { attributeFor, PROPERTIES } from "../../src/element/config/attributes.ts";
import { FallingBlocks } from "../../src/element/index.ts";

const DOCS = readdirSync(inRoot("docs")).filter((file) => file.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.map((file) => `docs/${file}`)];

const proseOf = (page) => readFileSync(inRoot(page), "utf8").replace(/```.*?```/gs, "");

/** A page's headings, as GitHub turns them into anchors. */
const anchorsOf = (page) =>
  proseOf(page)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(inRoot(target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("each link in %s leads to a file and a heading that exist", (page) => {
  const links =
    proseOf(page)
      .replace(/`[^`]*`/g, "")
      .match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("each source file and folder that the manual names exists", () => {
  const paths = DOCS.flatMap(
    (file) => proseOf(`docs/${file}`).match(/(?<=`)(src|test|demo|build)\/[\w./-]+(?=`)/g) ?? [],
  );
  expect(paths).toContain("src/machine/chart.ts");
  expect(paths.filter((path) => !existsSync(inRoot(path)))).toEqual([]);
});

test("docs/element.md has a row for each attribute, property and method", () => {
  const firstCells = proseOf("docs/element.md").match(/(?<=^\| )[^|]+/gm);
  const listed = firstCells.join().match(/(?<=`)[\w-]+/g);
  const members = Object.getOwnPropertyNames(FallingBlocks.prototype)
    .filter((name) => !/^constructor$|^removeAttribute$|Callback$/.test(name))
    .map((name) => (PROPERTIES.includes(name) ? attributeFor(name) : name));
  expect(members).toEqual(expect.arrayContaining(["clear-delay", "frameWidth", "watch"]));
  expect(members.filter((name) => !listed.includes(name))).toEqual([]);
});
