// A browser context that serves test after test, and is emptied between them.
// A new one for each test would need a new process, which is nearly half of what a page costs.

/** A game saves itself as its page closes, and that could come after the clearing. */
function stopSaving() {
  Storage.prototype.setItem = () => {};
}

export async function lastingContext(browser) {
  const context = await browser.createBrowserContext();
  // This page keeps the process alive.
  const keeper = await context.newPage();
  await keeper.goto(new URL("../../demo/icon.svg", import.meta.url).href);
  const devtools = await keeper.createCDPSession();
  const origins = new Set();

  async function close(page) {
    // A frame may go, or be going, meanwhile.
    await Promise.allSettled(page.frames().map((frame) => frame.evaluate(stopSaving)));
    await page.close();
  }

  return {
    async newPage() {
      const page = await context.newPage();
      page.on("framenavigated", (frame) => {
        const { protocol, host } = URL.parse(frame.url()) ?? {};
        if (protocol === "http:" || protocol === "file:") origins.add(`${protocol}//${host}`);
      });
      return page;
    },
    async empty() {
      const pages = await context.pages();
      await Promise.all(pages.filter((page) => page !== keeper).map(close));
      for (const origin of origins)
        await devtools.send("Storage.clearDataForOrigin", {
          origin,
          storageTypes: "local_storage",
        });
      origins.clear();
      await context.clearPermissionOverrides();
    },
    close: () => context.close(),
  };
}
