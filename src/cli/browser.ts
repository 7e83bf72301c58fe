// The machine's own Chrome or Chromium, driven through the DevTools protocol over a pipe, so that no port is opened.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";

/** Sends a command to the page, and gives its result. */
export type Send = <Result>(method: string, params?: object) => Promise<Result>;

const START_LIMIT_MS = 60_000;
const QUIT_LIMIT_MS = 5000;
const NO_BROWSER = `--screenshot needs Chrome or Chromium, and found neither.
Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to the one that you have.`;

async function findBrowser(): Promise<{ path: string; flags: string[] }> {
  const { getChromePath, Launcher } = await import("chrome-launcher");
  // Chromium refuses to run as root with its sandbox on.
  const flags = [
    ...Launcher.defaultFlags(),
    "--disable-quic",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  try {
    return { path: process.env.CHROME_PATH || getChromePath(), flags };
  } catch (error) {
    throw new Error(NO_BROWSER, { cause: error });
  }
}

/** Each message is JSON that ends in a zero byte. */
async function* messagesOf(
  pipe: Readable,
): AsyncGenerator<{ id?: number; result?: unknown; error?: Error; method?: string }> {
  let rest = "";
  for await (const chunk of pipe.setEncoding("utf8")) {
    const messages = (rest + chunk).split("\0");
    rest = messages.pop()!;
    yield* messages.map((message) => JSON.parse(message));
  }
}

/** Opens an empty page in a new headless browser, and closes the browser when `use` is done with it. */
export async function withPage<Result>(use: (send: Send) => Promise<Result>): Promise<Result> {
  const { path, flags } = await findBrowser();
  const profile = await mkdtemp(join(tmpdir(), "falling-blocks-"));
  const browser = spawn(
    path,
    [
      ...flags,
      "--headless",
      "--remote-debugging-pipe",
      `--user-data-dir=${profile}`,
      "about:blank",
    ],
    {
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    },
  );
  const [log, commands, replies] = browser.stdio.slice(2) as [Readable, Writable, Readable];
  let complaints = "";
  const complain = (text: unknown): string => (complaints = `${complaints}${text}`.slice(-600));
  const exited = once(browser, "exit").catch(complain);
  const timer = setTimeout(() => browser.kill(), START_LIMIT_MS);
  const messages = messagesOf(replies);
  log.on("data", complain);
  // A browser that has gone shows as the end of its replies.
  commands.on("error", () => {});

  let id = 0;
  async function send<Reply>(method: string, params?: object, sessionId?: string): Promise<Reply> {
    commands.write(`${JSON.stringify({ id: ++id, method, params, sessionId })}\0`);
    for (let message; (message = (await messages.next().catch(() => undefined))?.value);) {
      if (message.method === "Inspector.targetCrashed")
        throw new Error("The browser's page crashed.");
      if (message.error) throw new Error(`The browser refused ${method}: ${message.error.message}`);
      if (message.id === id) return message.result;
    }
    await exited;
    throw new Error(
      `The browser at ${path} didn't run. Set CHROME_PATH to a Chrome or Chromium that does.\n${complaints}`.trim(),
    );
  }

  try {
    const { targetId } = await send<{ targetId: string }>("Target.createTarget", {
      url: "about:blank",
    });
    const { sessionId } = await send<{ sessionId: string }>("Target.attachToTarget", {
      targetId,
      flatten: true,
    });
    clearTimeout(timer);
    return await use((method, params) => send(method, params, sessionId));
  } finally {
    clearTimeout(timer);
    // The browser quits when its pipe closes.
    commands.end();
    setTimeout(() => browser.kill("SIGKILL"), QUIT_LIMIT_MS).unref();
    await exited;
    log.destroy();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
