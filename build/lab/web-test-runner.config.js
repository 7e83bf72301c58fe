// How `npm test` starts Chrome.
import { chromeLauncher } from "@web/test-runner";
import server from "./web-dev-server.config.js";

// Chrome refuses to start as root, as in many containers, unless its sandbox is off.
const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

export default {
  ...server,
  files: "chart.test.js",
  browsers: [chromeLauncher({ launchOptions: { args } })],
  // A school's computer may be slow.
  testFramework: { config: { timeout: 60_000 } },
  testsStartTimeout: 120_000,
};
