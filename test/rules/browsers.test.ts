import { afterEach, expect, test, vi } from "vitest";
import { findBrowser } from "../support/browsers.ts";

vi.mock("@puppeteer/browsers", async (original) => ({
  ...(await original()),
  getInstalledBrowsers: async () => [],
}));
afterEach(() => vi.unstubAllEnvs());

// Elsewhere browsers are looked for in fixed places, which a test can't empty.
test.runIf(process.platform === "linux").each(["chrome", "firefox"])(
  "a machine without %s is no error, so that one can be got",
  async (name) => {
    vi.stubEnv("PATH", import.meta.dirname);
    for (const setting of ["CHROME_PATH", "FIREFOX_PATH"]) vi.stubEnv(setting, "");
    expect(await findBrowser(name)).toBeFalsy();
  },
);
