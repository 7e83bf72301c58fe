// WebKitGTK, which has Safari's engine, driven through its own WebDriver on a virtual screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll, vi } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKit for the tests of one suite. Returns a function that sends a WebDriver command. */
export function useWebKit() {
  let driver, port, session;

  async function request(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  beforeAll(async () => {
    port = await freePort();
    const command = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
    // A process group of its own lets the screen, the driver and the browser be ended together.
    driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
    await vi.waitFor(() => request("GET", "/status"), { timeout: 60_000 });
    session = (await request("POST", "/session", { capabilities: {} })).sessionId;
  });

  afterAll(async () => {
    try {
      if (session) await request("DELETE", `/session/${session}`);
    } finally {
      process.kill(-driver.pid);
    }
  });

  return (command, body = {}) => request("POST", `/session/${session}/${command}`, body);
}
