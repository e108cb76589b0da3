// WebKit, through the W3C WebDriver protocol. Its browser has no headless mode, so it gets a screen from Xvfb.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

export async function until(isSo, what) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(50)) {
    const result = await isSo().catch(() => false);
    if (result) return result;
  }
  throw new Error(`still not so: ${what}`);
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x1000x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const kill = () => process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await until(() => call("POST", "/session", { capabilities: {} }), "WebKit has started").catch((error) => {
    kill();
    throw error;
  });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
  const element = async (value) => `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  await post("/window/rect", { width: 1200, height: 950 });
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (selector) => until(async () => (await post(`${await element(selector)}/click`)) === null, `${selector} can be clicked`),
    type: async (selector, text) => post(`${await element(selector)}/value`, { text }),
    drag: (from, to) =>
      post("/actions", { actions: [{ type: "pointer", id: "mouse", actions: [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }] }] }),
    close: () => call("DELETE", `/session/${sessionId}`).finally(kill),
  };
}
