import { defineConfig } from "vitest/config";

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
        test: { name: "rules", include: ["test/rules/**/*.test.ts"], testTimeout: 30_000 },
      },
      // These use what `npm run build` wrote, through a real browser, the command line or npm.
      {
        extends: true,
        test: {
          name: "pages",
          include: ["test/pages/**/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 300_000,
          globalSetup: "test/support/shared-browser.ts",
          // One file at a time has the browser, and Puppeteer is loaded once for them all.
          maxWorkers: 1,
          isolate: false,
          unstubEnvs: true,
        },
      },
    ],
  },
});
