// Pages to measure, and what Chromium's DevTools protocol says of them.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../support/browsers.ts";

export const ourScript = readFileSync(
  new URL("../../dist/falling-blocks.js", import.meta.url),
  "utf8",
);

/** Starts Chromium and a loopback server. `visit` opens a page in a process of its own for as long as `use` runs. */
export async function startBrowser() {
  const options = await launchOptions();
  // Chromium skips a frame whose changes all lie outside the window, and reports it as dropped.
  const args = [...options.args, "--window-size=1100,1000"];
  const browser = await puppeteer.launch({ ...options, args });
  let current;
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
    response.end(
      url === "/"
        ? `<!doctype html><main>${current.html ?? ""}</main><script src="/script.js"></script>`
        : (current.files?.[url] ?? current.script),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  async function visit(contents, use) {
    current = contents;
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width: 1000, height: 800 });
    const motion = contents.motion ?? "no-preference";
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: motion }]);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const devtools = await page.createCDPSession();
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const taskMs = async () =>
      1000 *
      (await devtools.send("Performance.getMetrics")).metrics.find(
        ({ name }) => name === "TaskDuration",
      ).value;
    const result = await use({
      page,
      /** The main thread's CPU ms while `during` runs. */
      async cpuMs(during) {
        const before = await taskMs();
        await during();
        return (await taskMs()) - before;
      },
      async heapBytes() {
        await devtools.send("HeapProfiler.collectGarbage");
        await devtools.send("HeapProfiler.collectGarbage");
        return (await devtools.send("Runtime.getHeapUsage")).usedSize;
      },
    });
    await context.close();
    return result;
  }

  return {
    visit,
    version: await browser.version(),
    close: () => browser.close().then(() => server.close()),
  };
}
