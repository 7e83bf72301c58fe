// Vitest's global setup for test/pages: browsers that all the files share.
import puppeteer from "puppeteer-core";
import { findBrowser, launchOptions } from "./browsers.ts";

export default async function setup(project) {
  // Whoever names a browser wants the tests run in that one.
  const hasShell = !process.env.CHROME_PATH && (await findBrowser("shell"));
  const full = await puppeteer.launch(await launchOptions("chrome"));
  const light = hasShell ? await puppeteer.launch(await launchOptions("shell")) : full;
  project.provide("browsers", { full: full.wsEndpoint(), light: light.wsEndpoint() });
  return () => Promise.all([...new Set([full, light])].map((browser) => browser.close()));
}
