// Vitest's global setup for test/pages: one Chromium for all the files. Each test has its own context in it.
import puppeteer from "puppeteer-core";
import { launchOptions } from "./browsers.ts";

export default async function setup(project) {
  const browser = await puppeteer.launch(await launchOptions());
  project.provide("browserAddress", browser.wsEndpoint());
  return () => browser.close();
}
