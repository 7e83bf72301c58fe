// What git gives to someone who clones the project, or installs it by its git address.
// Each test builds the project again, so `npm run test:more` runs them.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { exec, runTool } from "../support/consumer.ts";
import { copyCheckout, filesIn, install, lendPackages, pack } from "../support/installing.ts";
import { useFolder } from "../support/standalone.ts";

const { path, url } = useFolder();

/** The hash of each file of the package, as a project has it installed. */
function hashesIn(project) {
  const folder = path(project, "node_modules/falling-blocks");
  const hashOf = (file) => createHash("sha256").update(readFileSync(join(folder, file)));
  return Object.fromEntries(filesIn(folder).map((file) => [file, hashOf(file).digest("hex")]));
}

beforeAll(async () => {
  copyCheckout(path("source"));
  const git = (...args) =>
    exec(path("source"), "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "--message", "Sources");
});

test("an install by the git address has the very files that the tarball has", async () => {
  await install(path("from-tarball"), await pack(path("packed")));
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
