// Finds a browser for the tests, and gets one if the machine has none.
import { execSync } from "node:child_process";
import { join } from "node:path";
import {
  Browser,
  BrowserTag,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from "@puppeteer/browsers";
import which from "which";
import { findChrome } from "../../src/cli/find-browser.ts";

const cacheDir = join(import.meta.dirname, "../../node_modules/.cache/browsers");
const isRoot = process.getuid?.() === 0;
const onPath = (command) => which.sync(command, { nothrow: true });

const BROWSERS = {
  chrome: {
    debian: "chromium",
    download: Browser.CHROME,
    setting: "CHROME_PATH",
    find: findChrome,
  },
  shell: {
    debian: "chromium-headless-shell",
    download: Browser.CHROMEHEADLESSSHELL,
    setting: "HEADLESS_SHELL_PATH",
    find: () => onPath("chromium-headless-shell") ?? onPath("chrome-headless-shell"),
  },
  firefox: {
    debian: "firefox-esr",
    download: Browser.FIREFOX,
    setting: "FIREFOX_PATH",
    find: () => onPath("firefox") ?? onPath("firefox-esr"),
  },
};

/** The path of a browser that is already here, or undefined. */
export async function findBrowser(name) {
  const { setting, find, download } = BROWSERS[name];
  const downloaded = (await getInstalledBrowsers({ cacheDir })).find(
    ({ browser }) => browser === download,
  );
  return process.env[setting] || find() || downloaded?.executablePath;
}

/** The name of the Chromium that costs least to run. Whoever sets `CHROME_PATH` wants that one. */
export async function lightestChromium() {
  return !process.env.CHROME_PATH && (await findBrowser("shell")) ? "shell" : "chrome";
}

/** Installs or downloads a browser. If it can't, it says how to, and returns undefined. */
export async function getBrowser(name) {
  const { debian, download, setting } = BROWSERS[name];
  try {
    if (isRoot && onPath("apt-get")) {
      console.log(`Found no ${name}, so installing Debian's ${debian}.`);
      const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
      execSync(`apt-get update -qq && apt-get install -y -qq ${debian} fonts-dejavu-core`, {
        stdio: "inherit",
        env,
      });
    } else {
      console.log(`Found no ${name}, so downloading one into ${cacheDir}.`);
      await install({
        browser: download,
        cacheDir,
        buildId: await resolveBuildId(download, detectBrowserPlatform(), BrowserTag.STABLE),
      });
    }
  } catch (error) {
    console.error(
      `Couldn't get ${name}: ${error.message}\nSet ${setting} to one that you have, or run:\n`,
    );
    console.error(
      onPath("apt-get")
        ? `  sudo apt-get install ${debian}`
        : `  npx @puppeteer/browsers install ${download}@stable --path ${cacheDir}`,
    );
  }
  return findBrowser(name);
}

const QUIET = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // For each new window Chromium would prepare pages that no test sees, which doubles its cost.
  "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
];

const FOR_SHORT_PAGES = [
  // The pages share one process, which is quicker than starting one for each.
  "--renderer-process-limit=1",
  "--disable-site-isolation-trials",
  // A test's page closes before V8's slowest compiler has paid for itself.
  "--js-flags=--no-turbofan",
  // Without a graphics card, Chromium would otherwise start an emulated one.
  "--disable-gpu",
  "--disable-software-rasterizer",
];

/** Firefox would otherwise keep spare processes, old pages and a history, which no test uses. */
const QUIET_FIREFOX = {
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.sessionhistory.max_total_viewers": 0,
  "browser.cache.disk.enable": false,
  "browser.pagethumbnails.capturing_disabled": true,
  "places.history.enabled": false,
};

/** Options for Puppeteer's `launch`. `name` is "chrome", "firefox", or "shell" for Chromium's headless shell. */
export async function launchOptions(name = "chrome") {
  const executablePath = (await findBrowser(name)) ?? (await getBrowser(name));
  if (!executablePath) process.exit(1);
  if (name === "firefox")
    return { browser: name, executablePath, args: [], extraPrefsFirefox: QUIET_FIREFOX };
  // Chromium refuses to run as root with its sandbox on.
  const args = [
    ...QUIET,
    ...(name === "shell" ? FOR_SHORT_PAGES : []),
    ...(isRoot ? ["--no-sandbox"] : []),
  ];
  return { browser: "chrome", executablePath, args, headless: name === "shell" ? name : true };
}
