// What the command does on systems that the tests don't run on, with those systems' answers mocked.
import { readFileSync, writeFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { candidates, findChrome } from "../../src/cli/find-browser.ts";
import { write } from "../../src/cli/output.ts";
import { useFolder } from "../support/standalone.ts";

vi.mock("node:fs/promises", async (original) => ({
  ...(await original()),
  // Node's documentation says that Windows answers so for a drive's root.
  mkdir: () => Promise.reject(new Error("EPERM: operation not permitted, mkdir")),
}));
afterEach(() => vi.unstubAllEnvs());
const folder = useFolder();

test("writes into a folder that exists but can't be made, as a drive's root", async () => {
  await write(folder.path("game.html"), "page");
  expect(readFileSync(folder.path("game.html"), "utf8")).toBe("page");
});

test("looks for Chrome and Chromium on macOS", () => {
  expect(candidates("darwin", { HOME: "/Users/me" })).toEqual(
    expect.arrayContaining([
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Users/me/Applications/Chromium.app/Contents/MacOS/Chromium",
    ]),
  );
});

test("looks for Chrome, Chromium and Edge on Windows", () => {
  expect(candidates("win32", { LOCALAPPDATA: "C:\\Local" })).toEqual([
    "C:\\Local\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Local\\Chromium\\Application\\chrome.exe",
    "C:\\Local\\Microsoft\\Edge\\Application\\msedge.exe",
  ]);
});

test.runIf(process.platform === "linux")("finds the Chromium that apt installs under WSL", () => {
  writeFileSync(folder.path("chromium"), "", { mode: 0o755 });
  vi.stubEnv("WSL_DISTRO_NAME", "Debian");
  vi.stubEnv("CHROME_PATH", "");
  vi.stubEnv("PATH", folder.path());
  expect(findChrome()).toBe(folder.path("chromium"));
});
