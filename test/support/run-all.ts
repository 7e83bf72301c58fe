// `npm test`: every check in turn. One that fails doesn't stop the rest.
import { spawnSync } from "node:child_process";
import { findBrowser, launchOptions } from "./browsers.ts";

await launchOptions("chrome");
const hasFirefox = process.env.CI || (await findBrowser("firefox"));
if (!hasFirefox) console.log("Found no Firefox, so the browser tests run in Chromium alone. FIREFOX_PATH names one.");

const checks = [
  ["npm run lint"],
  ["vitest run"],
  ["npm run test:browser"],
  ...(hasFirefox ? [["npm run test:browser", { TEST_BROWSER: "firefox" }]] : []),
];
const failed = checks.filter(([command, env]) => spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status !== 0);
for (const [command, env] of failed) console.error(`Failed: ${command}`, env ?? "");
process.exit(failed.length > 0 ? 1 : 0);
