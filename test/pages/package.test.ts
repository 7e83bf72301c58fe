// The package as its users get it: installed outside the checkout, from a tarball and from a git address.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { launchOptions } from "../support/browsers.ts";
import { ROOT, useBrowser } from "../support/pages.ts";
import { read, useFolder } from "../support/standalone.ts";

const { exports, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const ENTRIES = Object.keys(exports)
  .filter((name) => !/[*]|json$/.test(name))
  .map((name) => name.replace(".", "falling-blocks"));
const open = useBrowser();
const { path, url, write } = useFolder();

/** Without the variables of the npm and the git that may be running this test, which point into the checkout. */
const INHERITED = /^(npm_(?!config_(registry|cache))|GIT_|NODE_ENV)/;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
);

async function exec(cwd, file, ...args) {
  const { stdout } = await promisify(execFile)(file, args, { cwd, env, timeout: 600_000 }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout;
}

// Packing and installing both build, so they get a copy of the sources and leave the checkout's dist/ alone.
beforeAll(async () => {
  const isSource = (file) =>
    file === ROOT || !["node_modules", "dist", ".git"].includes(basename(file));
  cpSync(ROOT, path("source"), { recursive: true, filter: isSource });
  const git = (...args) =>
    exec(path("source"), "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "--message", "Sources");
});

async function packed() {
  symlinkSync(join(ROOT, "node_modules"), path("source/node_modules"), "junction");
  const tarball = (await exec(path("source"), "npm", "pack", "--silent")).trim().split("\n").at(-1);
  return path("source", tarball);
}

describe.each([
  ["a tarball", "tarball", packed],
  ["a git address", "git", () => `git+${url("source")}`],
])("installed from %s", (_, name, getSpecifier) => {
  const inApp = (...parts) => path(name, ...parts);
  const inPackage = (...parts) => inApp("node_modules/falling-blocks", ...parts);
  const node = (source) => exec(inApp(), process.execPath, "--input-type=module", "--eval", source);

  async function bundle(contents, options) {
    const { outputFiles } = await esbuild.build({
      stdin: { contents, resolveDir: inApp() },
      bundle: true,
      write: false,
      ...options,
    });
    return outputFiles[0].text;
  }

  async function openScript(script) {
    write(`${name}/app.js`, script);
    write(
      `${name}/app.html`,
      '<!doctype html><script src="app.js"></script><falling-blocks id="game"></falling-blocks>',
    );
    return open(url(name, "app.html"));
  }

  beforeAll(async () => {
    mkdirSync(inApp());
    write(`${name}/package.json`, '{ "private": true, "type": "module" }');
    const reactTypes = `@types/react@${devDependencies["@types/react"]}`;
    await exec(
      inApp(),
      "npm",
      "install",
      "--no-audit",
      "--no-fund",
      "--prefer-offline",
      await getSpecifier(),
      reactTypes,
    );
  }, 900_000);

  test("every entry imports in plain Node", async () => {
    expect(ENTRIES).toContain("falling-blocks/jsx");
    const printed = await node(`${ENTRIES.map((entry) => `import "${entry}";`).join("")}
      import { run } from "falling-blocks/machine";
      import { toStandaloneHtml } from "falling-blocks/standalone";
      console.log(run({ version: 1, inputs: [[0, "hardDrop"]] }).occupancy, toStandaloneHtml({ version: 1 }).slice(0, 15));`);
    expect(printed).toBe("4 <!doctype html>\n");
  });

  test.each([
    ["NodeNext", "NodeNext"],
    ["ESNext", "Bundler"],
  ])("strict types: %s, %s", async (module, moduleResolution) => {
    cpSync(join(ROOT, "test/consumer/typed.tsx"), inApp("typed.tsx"));
    const compilerOptions = {
      module,
      moduleResolution,
      target: "ES2022",
      jsx: "react-jsx",
      strict: true,
      noEmit: true,
      types: [],
    };
    writeFileSync(
      inApp("tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["typed.tsx"] }),
    );
    expect(
      await exec(inApp(), process.execPath, join(ROOT, "node_modules/typescript/bin/tsc")),
    ).toBe("");
  });

  test("a bundle that only imports the elements defines them", async () => {
    const page = await openScript(
      await bundle('import "falling-blocks"; import "falling-blocks/inspector";'),
    );
    expect((await read(page, "state")).status).toBe("falling");
    expect(await page.evaluate(() => typeof customElements.get("falling-blocks-inspector"))).toBe(
      "function",
    );
  });

  test("a minified bundle exports a page that plays", async () => {
    const source = `import { toStandaloneHtml } from "falling-blocks/standalone";
      window.html = toStandaloneHtml({ version: 1, inputs: [[0, "hardDrop"]] });`;
    const page = await openScript(
      await bundle(source, { minify: true, keepNames: true, target: "es2020" }),
    );
    write(`${name}/saved.html`, await page.evaluate("html"));
    const saved = await open(url(name, "saved.html"));
    for (const key of ["p", "Space"]) await saved.keyboard.press(key);
    expect((await read(saved, "state")).occupancy).toBe(8);
  });

  test("a bundle of the engine has no XState and no element", async () => {
    expect(await bundle('export * from "falling-blocks/engine";', { minify: true })).not.toMatch(
      /xstate|customElements/,
    );
  });

  test("the classic script and the single file play", async () => {
    const scripted = await openScript(readFileSync(inPackage("dist/falling-blocks.js")));
    const single = await open(url(name, "node_modules/falling-blocks/dist/falling-blocks.html"));
    for (const page of [scripted, single])
      expect((await read(page, "state")).active.cells).toHaveLength(4);
  });

  test("the command works", async () => {
    write(`${name}/script.json`, '{ "version": 1, "inputs": [[0, "hardDrop"]] }');
    env.CHROME_PATH = (await launchOptions()).executablePath;
    const args = ["run", "script.json", "--html", "out.html", "--screenshot", "out.png"];
    expect(
      JSON.parse(await exec(inApp(), inApp("node_modules/.bin/falling-blocks"), ...args)).occupancy,
    ).toBe(4);
    expect(readFileSync(inApp("out.png")).subarray(1, 4).toString()).toBe("PNG");
    expect((await read(await open(url(name, "out.html")), "state")).occupancy).toBe(4);
  });

  test("publint finds nothing", async () => {
    expect((await publint({ pkgDir: inPackage(), pack: false, strict: true })).messages).toEqual(
      [],
    );
  });
});
