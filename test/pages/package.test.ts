// The package as its users get it: installed outside the checkout, from a tarball.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import * as esbuild from "esbuild";
import { publint } from "publint";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { launchOptions, lightestChromium } from "../support/browsers.ts";
import { exec, lend, passedIn, runTool, snippets, typeCheck } from "../support/consumer.ts";
import { filesIn, install, manifestIn, pack } from "../support/installing.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { read, useFolder } from "../support/standalone.ts";

const { exports } = manifestIn(ROOT);
const LANGUAGES = ["de", "es", "fr", "ja", "pt", "zh"];
const ENTRIES = [
  ...Object.keys(exports).filter((name) => !/[*]|json$|css$/.test(name)),
  ...LANGUAGES.map((language) => `./locales/${language}`),
].map((name) => name.replace(".", "falling-blocks"));

const open = useBrowser();
const { path, url, write } = useFolder();
const inApp = (...parts) => path("app", ...parts);
const inPackage = (...parts) => inApp("node_modules/falling-blocks", ...parts);
const node = (source) => exec(inApp(), process.execPath, "--input-type=module", "--eval", source);

/** Tells a project's web-test-runner which browser to start, and gives a busy machine time. */
async function configureRunner(project) {
  const { executablePath, args } = await launchOptions(await lightestChromium());
  write(
    `${project}/web-test-runner.config.mjs`,
    `import { chromeLauncher } from "@web/test-runner";
    export default {
      hostname: "LocalHost",
      browsers: [chromeLauncher({ launchOptions: ${JSON.stringify({ executablePath, args })} })],
      testFramework: { config: { timeout: 60000 } },
      testsStartTimeout: 120000,
    };`,
  );
}

async function bundle(contents, options) {
  const { outputFiles, warnings } = await esbuild.build({
    stdin: { contents, resolveDir: inApp() },
    bundle: true,
    write: false,
    ...options,
  });
  expect(warnings).toEqual([]);
  return outputFiles[0].text;
}

async function openScript(script) {
  write("app/app.js", script);
  write(
    "app/app.html",
    '<!doctype html><script src="app.js"></script><falling-blocks></falling-blocks>',
  );
  return open(url("app/app.html"));
}

let installed;

beforeAll(async () => {
  await install(inApp(), await pack(path("source")));
  installed = readdirSync(inApp("node_modules")).filter((name) => !name.startsWith("."));
  lend(inApp(), "@types/react", "chai");
}, 900_000);

describe("the package", () => {
  test("installs only XState and Valibot beside itself", () => {
    expect(installed).toEqual(["falling-blocks", "valibot", "xstate"]);
  });

  test("has the licence of each library that is bundled into it", () => {
    const licences = readFileSync(inPackage("dist/lib/LICENSES.txt"), "utf8");
    for (const name of ["@statelyai/inspect", "tetris-fumen", "puppeteer-core", "jsonc-parser"])
      expect(licences).toContain(`===== ${name},`);
    expect(readFileSync(inPackage("dist/lib/stately.js"), "utf8")).toMatch(
      /@statelyai\/inspect, MIT licence\. Copyright/,
    );
  });

  test("has types that need no other library, but for a framework's own", () => {
    const needed = filesIn(inPackage("dist/types"))
      .filter((file) => dirname(file) !== "frameworks")
      .flatMap((file) => {
        const text = readFileSync(inPackage("dist/types", file), "utf8");
        return text.match(/(?<=(^(import|export) .*from |import\()")[^."][^"]*/gm) ?? [];
      });
    expect([...new Set(needed)].sort()).toEqual(["valibot", "xstate"]);
  });

  test("has every file that its README and docs link to", () => {
    const dead = filesIn(inPackage())
      .filter((file) => file.endsWith(".md"))
      .flatMap((file) => {
        const text = readFileSync(inPackage(file), "utf8").replace(/```.*?```|`[^`]*`/gs, "");
        const links = text.match(/(?<=\]\(|<img src=")(?!https?:)[^)"#]+/g) ?? [];
        return links
          .filter((link) => !existsSync(inPackage(dirname(file), link)))
          .map((link) => `${file}: ${link}`);
      });
    expect(dead).toEqual([]);
  });

  test("publint finds nothing", async () => {
    const { messages } = await publint({ pkgDir: inPackage(), pack: false, strict: true });
    expect(messages).toEqual([]);
  });

  test("every entry imports in plain Node", async () => {
    expect(ENTRIES).toContain("falling-blocks/jsx");
    const printed = await node(`${ENTRIES.map((entry) => `import "${entry}";`).join("")}
      import { run } from "falling-blocks/machine";
      import { toStandaloneHtml } from "falling-blocks/standalone";
      console.log(run({ version: 1, inputs: [[0, "hardDrop"]] }).occupancy, toStandaloneHtml({ version: 1 }).slice(0, 15));`);
    expect(printed).toBe("4 <!doctype html>\n");
  });

  test("each language's JSON has what its module has", async () => {
    const printed = await node(`for (const language of ${JSON.stringify(LANGUAGES)})
      console.log(JSON.stringify((await import("falling-blocks/locales/" + language)).default));`);
    const fromJson = (language) => readFileSync(inPackage(`dist/locales/${language}.json`), "utf8");
    expect(
      printed
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual(LANGUAGES.map((language) => JSON.parse(fromJson(language))));
  });

  test.each([
    ["ESNext", "Bundler"],
    ["NodeNext", "NodeNext"],
  ])("strict types: %s, %s", async (module, moduleResolution) => {
    expect(await typeCheck(inApp(), "typescript-7", { module, moduleResolution })).toBe("");
  });

  test.each([
    ["falling-blocks", ["falling-blocks"]],
    ["falling-blocks/standalone", ["falling-blocks"]],
    ["falling-blocks/inspector", ["falling-blocks-inspector"]],
    ["falling-blocks/diagram", ["falling-blocks-diagram"]],
    ["falling-blocks/coach", ["falling-blocks-coach", "falling-blocks-autoplay"]],
  ])("a bundle that only imports %s defines its elements", async (entry, tags) => {
    const page = await openScript(await bundle(`import "${entry}";`));
    expect(
      await page.evaluate((all) => all.filter((tag) => customElements.get(tag)), tags),
    ).toEqual(tags);
    if (tags[0] === "falling-blocks") expect((await read(page, "state")).status).toBe("falling");
  });

  test("a minified bundle exports a page that plays", async () => {
    const source = `import { toStandaloneHtml } from "falling-blocks/standalone";
      window.html = toStandaloneHtml({ version: 1, inputs: [[0, "hardDrop"]] });`;
    const page = await openScript(
      await bundle(source, { minify: true, keepNames: true, target: "es2020" }),
    );
    write("app/saved.html", await page.evaluate("html"));
    const saved = await open(url("app/saved.html"));
    for (const key of ["p", "Space"]) await saved.keyboard.press(key);
    expect((await read(saved, "state")).occupancy).toBe(8);
  });

  test.each([
    ["engine", /xstate|customElements/],
    ["bot", /xstate|customElements/],
    ["diagram", /xstate/],
  ])("a bundle of falling-blocks/%s has no %s", async (entry, unwanted) => {
    const script = await bundle(`export * from "falling-blocks/${entry}";`, { minify: true });
    expect(script).not.toMatch(unwanted);
  });

  test("the classic script and the single file play", async () => {
    const scripted = await openScript(readFileSync(inPackage("dist/falling-blocks.js")));
    const single = await open(url("app/node_modules/falling-blocks/dist/falling-blocks.html"));
    for (const page of [scripted, single])
      expect((await read(page, "state")).active.cells).toHaveLength(4);
  });

  test("the command works", async () => {
    write("app/script.json", '{ "version": 1, "inputs": [[0, "hardDrop"]] }');
    vi.stubEnv("CHROME_PATH", (await launchOptions()).executablePath);
    const args = "run script.json --html out.html --svg out.svg --screenshot out.png".split(" ");
    const printed = await exec(inApp(), inApp("node_modules/.bin/falling-blocks"), ...args);
    expect(JSON.parse(printed).occupancy).toBe(4);
    expect(readFileSync(inApp("out.png")).subarray(1, 4).toString()).toBe("PNG");
    expect(readFileSync(inApp("out.svg"), "utf8")).toMatch(/^<svg/);
    expect((await read(await open(url("app/out.html")), "state")).occupancy).toBe(4);
  });

  test("the docs' browser test passes in web-test-runner, with no bundler", async () => {
    write("app/game.test.js", snippets("Writing a browser test", "fixtures.md")[0]);
    write(
      "app/machine.test.js",
      `import { expect } from "chai";
      import { run } from "falling-blocks/machine";
      it("runs", () => expect(run({ version: 1, inputs: [[0, "hardDrop"]] }).occupancy).to.equal(4));`,
    );
    await configureRunner("app");
    // The runner serves only what is inside the project, so chai's link must not be followed.
    lend(inApp(), "@web/test-runner");
    const options = ["--node-resolve", "--concurrency", "1", "--preserve-symlinks"];
    const printed = await runTool(inApp(), "@web/test-runner/dist/bin.js", "*.test.js", ...options);
    expect(passedIn(printed)).toBeGreaterThan(10);
  });
});
