// The custom-elements manifest against the elements that it describes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, useBrowser } from "../support/pages.ts";

const { modules } = JSON.parse(readFileSync(join(ROOT, "dist/custom-elements.json"), "utf8"));
const open = useBrowser();
const names = (list = []) => list.map(({ name }) => name).sort();

/** Each different match of a pattern in a folder's sources, and in the theme that they share. */
function matchesIn(folder, extension, pattern) {
  const files = readdirSync(join(ROOT, "src", folder), { recursive: true })
    .concat("../shared/theme.css")
    .filter((file) => file.endsWith(extension));
  return [
    ...new Set(
      files.flatMap(
        (file) => readFileSync(join(ROOT, "src", folder, file), "utf8").match(pattern) ?? [],
      ),
    ),
  ].sort();
}

describe.each([
  ["element", "falling-blocks"],
  ["inspector", "falling-blocks-inspector"],
])("the manifest of the %s", (folder, tag) => {
  const { declarations, exports } = modules.find(({ path }) => path === `dist/lib/${folder}.js`);
  const declared = declarations.find(({ tagName }) => tagName === tag);

  test("has every attribute and member, and only parts that exist", async () => {
    const page = await open();
    await page.setContent(
      '<falling-blocks id="g"></falling-blocks><falling-blocks-inspector for="g"></falling-blocks-inspector>',
    );
    for (const script of ["falling-blocks.js", "inspector.js"])
      await page.addScriptTag({ path: join(ROOT, "dist", script) });
    const real = await page.$eval(tag, ({ constructor, shadowRoot }) => ({
      attributes: [...constructor.observedAttributes].sort(),
      members: Object.getOwnPropertyNames(constructor.prototype)
        .filter((name) => !/^constructor$|Callback$/.test(name))
        .sort(),
      parts: [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
    }));
    expect(names(exports)).toContain(tag);
    expect([names(declared.attributes), names(declared.members)]).toEqual([
      real.attributes,
      real.members,
    ]);
    expect(names(declared.cssParts)).toContain("frame");
    expect(names(declared.cssParts).filter((part) => !real.parts.includes(part))).toEqual([]);
  });

  test("has every custom property that the styles read", () => {
    expect(names(declared.cssProperties)).toEqual(
      matchesIn(folder, ".css", /--falling-blocks-[\w-]+/g),
    );
  });

  test("has every event that is fired", () => {
    expect(names(declared.events)).toEqual(
      matchesIn(folder, ".ts", /(?<=(?:outbox|this)\.add\(")[\w-]+/g),
    );
  });
});
