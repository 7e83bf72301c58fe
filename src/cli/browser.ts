import puppeteer, { type Browser } from "puppeteer-core";
import { findChrome } from "./find-browser.ts";

const NO_BROWSER = `--screenshot needs Chrome or Chromium, and found neither.
Install one (on Debian, under WSL too: sudo apt-get install chromium), or set CHROME_PATH to yours.
--svg draws the board without a browser.`;

/** Starts the machine's own browser, headless. It is driven over a pipe, so no port is opened. */
export async function startBrowser(signal: AbortSignal): Promise<Browser> {
  const executablePath = findChrome();
  if (!executablePath) throw new Error(NO_BROWSER);
  // Chromium refuses to run as root with its sandbox on.
  const args = ["--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const options = { pipe: true, timeout: 60_000, handleSIGINT: false };
  return puppeteer.launch({ executablePath, args, signal, ...options }).catch((cause: unknown) => {
    const advice = "Set CHROME_PATH to a Chrome or Chromium that does.";
    throw new Error(`The browser at ${executablePath} didn't run. ${advice}\n${cause}`, { cause });
  });
}
