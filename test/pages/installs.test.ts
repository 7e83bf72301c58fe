// Other ways to install the package: by git, beside older libraries, and in a lab.
// Each downloads packages or builds the project again, so `npm run test:more` runs them.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { inRoot } from "../../build/paths.ts";
import { launchOptions } from "../support/browsers.ts";
import { exec, lend, passedIn, runTool, typeCheck } from "../support/consumer.ts";
import {
  copyCheckout,
  filesIn,
  install,
  lendPackages,
  manifestIn,
  npmInstall,
  pack,
} from "../support/installing.ts";
import { useFolder } from "../support/standalone.ts";

const { path, url, write } = useFolder();

/** The hash of each file of the package, as a project has it installed. */
function hashesIn(project) {
  const folder = path(project, "node_modules/falling-blocks");
  const hashOf = (file) => createHash("sha256").update(readFileSync(join(folder, file)));
  return Object.fromEntries(filesIn(folder).map((file) => [file, hashOf(file).digest("hex")]));
}

let tarball;

beforeAll(async () => {
  tarball = await pack(path("packed"));
  await install(path("from-tarball"), tarball);

  copyCheckout(path("source"));
  const git = (...args) =>
    exec(path("source"), "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "--message", "Sources");
});

test("an install by the git address has the very files that the tarball has", async () => {
  await install(path("from-git"), `git+${url("source")}`);
  expect(hashesIn("from-git")).toEqual(hashesIn("from-tarball"));
});

test("a clone keeps its line endings where git would write CRLF, and builds through a symbolic link", async () => {
  await exec(path(), "git", "clone", "--config", "core.autocrlf=true", "source", "clone");
  expect(readFileSync(path("clone/docs/recipes.md"), "utf8")).not.toContain("\r");

  symlinkSync(path("clone"), path("link"), "junction");
  lendPackages(path("clone"));
  await runTool(path(), "tsx/dist/cli.mjs", path("link/esbuild.config.mjs"));
  expect(existsSync(path("clone/dist/falling-blocks.js"))).toBe(true);
});

test("a host with our lowest XState and TypeScript 6 has one copy of XState, and our types fit", async () => {
  const lowest = manifestIn(inRoot("node_modules/xstate-lowest")).version;
  expect(manifestIn(inRoot()).dependencies.xstate).toBe(`^${lowest}`);
  await install(path("older"), tarball, `xstate@${lowest}`);
  expect(existsSync(path("older/node_modules/falling-blocks/node_modules"))).toBe(false);
  lend(path("older"), "@types/react");
  expect(await typeCheck(path("older"), "typescript", { module: "NodeNext" })).toBe("");
});

test("lab writes a project whose fixtures fail for a broken chart, and pass once it is mended", async () => {
  await exec(path(), path("from-tarball/node_modules/.bin/falling-blocks"), "lab", "my lab");
  await npmInstall(path("my lab"));
  vi.stubEnv("CHROME_PATH", (await launchOptions()).executablePath);
  const chart = readFileSync(path("my lab/chart.js"), "utf8");
  write("my lab/chart.js", chart.replace('actions: "fall"', 'actions: ["fall", "fall"]'));
  await expect(exec(path("my lab"), "npm", "test")).rejects.toThrow(/ passed, [1-9]\d* failed/);
  write("my lab/chart.js", chart);
  // The lab's own settings, and a plugin that prints the address that its server listens on.
  write(
    "my lab/spy.config.js",
    `import config from "./web-test-runner.config.js";
      const serverStart = ({ server }) => console.log("Listening on", server.address().address);
      export default { ...config, plugins: [...config.plugins, { name: "spy", serverStart }] };`,
  );
  const printed = await exec(path("my lab"), "npm", "test", "--", "--config", "spy.config.js");
  expect(passedIn(printed)).toBeGreaterThan(10);
  expect(printed).toMatch(/Listening on (127\.0\.0\.1|::1)\s/);
});
