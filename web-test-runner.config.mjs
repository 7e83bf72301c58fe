// Runs test/browser in Chromium, or in the browser that TEST_BROWSER names. It imports TypeScript, so start it with tsx.
import { readdirSync, readFileSync } from "node:fs";
import { chromeLauncher, defaultReporter } from "@web/test-runner";
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from "@web/test-runner-commands/plugins";
import * as esbuild from "esbuild";
import puppeteer from "puppeteer-core";
import { common } from "./build/scripts.ts";
import { browserCommands } from "./test/support/browser-commands.ts";
import { launchOptions } from "./test/support/browsers.ts";
import { resultsReporter } from "./test/support/results.ts";

/** A bundle's source map is three times its size, and is asked for only when a test fails. */
const sourceMaps = new Map();

const ALL = "test/browser/all.ts";

/** Gives each file a suite of its own, so that its hooks stay with its tests. */
const addEveryTest = {
  name: "add-every-test",
  setup(build) {
    build.onLoad({ filter: /browser[\\/]all\.ts$/ }, () => {
      const files = readdirSync("test/browser").filter((file) => file.includes(".test."));
      const suites = files.map((file) => `describe("", () => void require("./${file}"));`);
      return { contents: readFileSync(ALL, "utf8") + suites.join("\n") };
    });
  },
};

/** Serves each test as one bundle, made the way the product's are. */
const bundleTests = {
  name: "bundle-tests",
  async serve({ path }) {
    if (sourceMaps.has(path)) return sourceMaps.get(path);
    if (!/^\/test\/browser\/.*\.tsx?$/.test(path)) return undefined;
    const { outputFiles } = await esbuild.build({
      ...common,
      plugins: [...common.plugins, addEveryTest],
      entryPoints: [`.${path}`],
      outfile: `.${path}.js`,
      format: "esm",
      jsx: "automatic",
      sourcemap: "linked",
      // The fake clock asks for "util" only under Node.
      external: ["/__web-dev-server__web-socket.js", "util"],
      write: false,
    });
    const [map, script] = outputFiles;
    sourceMaps.set(`${path}.js.map`, map.text);
    return { body: script.text, type: "js" };
  },
};

/** Tells a test which address the server is listening on. */
function serverAddress() {
  let address;
  return {
    name: "server-address",
    serverStart: ({ server }) => void (address = server.address().address),
    executeCommand: ({ command }) => (command === "server-address" ? address : undefined),
  };
}

export default {
  files: ALL,
  // The capitals matter: given "localhost" or "127.0.0.1", the server listens on every interface.
  hostname: "LocalHost",
  // A page that isn't the front tab counts as hidden.
  concurrency: 1,
  browsers: [
    chromeLauncher({ puppeteer, launchOptions: await launchOptions(process.env.TEST_BROWSER) }),
  ],
  plugins: [
    bundleTests,
    browserCommands,
    serverAddress(),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
  ],
  reporters: [defaultReporter(), resultsReporter(process.env.TEST_RESULTS)],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 3_600_000,
};
