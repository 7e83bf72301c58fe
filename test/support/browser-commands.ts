// What a browser test can ask of the runner, beyond keys, mouse and viewport. test/browser/support.ts has the calls.
const otherTabs = new WeakMap();
const sessions = new WeakMap();

const COMMANDS = {
  async "hide-tab"(page) {
    otherTabs.set(page, await page.browserContext().newPage());
    await otherTabs.get(page).bringToFront();
  },
  async "show-tab"(page) {
    await otherTabs.get(page)?.close();
    otherTabs.delete(page);
    await page.bringToFront();
  },
  async devtools(page, { method, params }) {
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    return sessions.get(page).send(method, params);
  },
  screenshot: (page, clip) =>
    page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false }),
};

export const browserCommands = {
  name: "browser-commands",
  async executeCommand({ command, payload, session }) {
    if (!(command in COMMANDS)) return undefined;
    return (await COMMANDS[command](session.browser.getPage(session.id), payload)) ?? true;
  },
};
