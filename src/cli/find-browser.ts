import { posix, win32 } from "node:path";
import which from "which";

type Environment = Readonly<Record<string, string | undefined>>;

const COMMANDS = ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** Commands and paths that may be a browser, best first. WSL counts as Linux. */
export function candidates(platform: NodeJS.Platform, env: Environment): string[] {
  if (platform === "darwin") {
    const folders = ["/Applications", posix.join(env.HOME ?? "/", "Applications")];
    const paths = MAC_APPS.flatMap((app) =>
      folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
    return [...paths, ...COMMANDS];
  }
  if (platform === "win32") {
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return WINDOWS_PROGRAMS.flatMap((program) =>
      folders.flatMap((folder) => (folder ? win32.join(folder, program) : [])),
    );
  }
  return COMMANDS;
}

/** The path of the machine's Chrome, Chromium or Edge, if it has one. `CHROME_PATH` comes first. */
export function findChrome(): string | undefined {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  return candidates(process.platform, process.env)
    .map((name) => which.sync(name, { nothrow: true }))
    .find((path) => path !== null);
}
