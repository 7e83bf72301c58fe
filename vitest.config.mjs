import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** A test that replaces a module needs its own copy of all of them. The others share one. */
const mocking = readdirSync(`${import.meta.dirname}/test/rules`)
  .map((name) => `test/rules/${name}`)
  .filter((path) => readFileSync(`${import.meta.dirname}/${path}`, "utf8").includes("vi.mock("));

/** These run a second time, with the lowest version of XState that package.json accepts. */
const withXState = [
  "test/rules/{chart,own-machine,own-machine-failures,any-chart,check-machine,examples,seeking,undo,inspector-log}.test.ts",
];

const FIREFOX = "test/pages/firefox.test.ts";
const WEBKIT = "test/pages/webkit.test.ts";
/** These check the package against older browsers, other frameworks and other ways to install it. */
const COMPATIBILITY = "test/pages/{floor,frameworks,installs}.test.ts";

const rules = { pool: "threads", testTimeout: 30_000, restoreMocks: true };

/** These use what `npm run build` wrote, through a real browser, the command line or npm. */
const pages = {
  testTimeout: 120_000,
  hookTimeout: 300_000,
  globalSetup: "test/support/shared-browser.ts",
  // One file at a time has the browser, and Puppeteer is loaded once for them all.
  maxWorkers: 1,
  isolate: false,
  unstubEnvs: true,
};

export default defineConfig({
  resolve: {
    alias: [
      { find: /^falling-blocks\/(locales\/\w+)$/, replacement: `${import.meta.dirname}/src/$1.ts` },
      { find: /^falling-blocks\/(\w+)$/, replacement: `${import.meta.dirname}/src/$1/index.ts` },
    ],
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          ...rules,
          name: "rules",
          include: ["test/rules/*.test.ts"],
          exclude: mocking,
          isolate: false,
        },
      },
      { extends: true, test: { ...rules, pool: "forks", name: "rules-mocking", include: mocking } },
      {
        extends: true,
        resolve: { alias: [{ find: /^xstate$/, replacement: "xstate-lowest" }] },
        test: { ...rules, name: "lowest-xstate", include: withXState, isolate: false },
      },
      {
        extends: true,
        test: {
          ...pages,
          name: "pages",
          include: ["test/pages/**/*.test.ts"],
          exclude: [FIREFOX, WEBKIT, COMPATIBILITY],
        },
      },
      {
        extends: true,
        test: { ...pages, name: "compatibility", include: [COMPATIBILITY], testTimeout: 900_000 },
      },
      {
        extends: true,
        test: { name: "firefox", include: [FIREFOX], testTimeout: 120_000, hookTimeout: 300_000 },
      },
      {
        extends: true,
        test: { name: "webkit", include: [WEBKIT], testTimeout: 120_000, hookTimeout: 300_000 },
      },
    ],
  },
});
