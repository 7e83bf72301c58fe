// Vitest's global setup for test/pages: browsers that all the files share.
import puppeteer from "puppeteer-core";
import { launchOptions, lightestChromium } from "./browsers.ts";

export default async function setup(project) {
  const hasShell = (await lightestChromium()) === "shell";
  const full = await puppeteer.launch(await launchOptions("chrome"));
  const light = hasShell ? await puppeteer.launch(await launchOptions("shell")) : full;
  project.provide("browsers", { full: full.wsEndpoint(), light: light.wsEndpoint() });
  return () => Promise.all([...new Set([full, light])].map((browser) => browser.close()));
}
