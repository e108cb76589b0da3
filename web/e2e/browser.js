// Serves the built page under a nested path on this machine, and opens it in Chromium.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const PREFIX = "/some/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export async function launch() {
  const served = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.startsWith(PREFIX) ? pathname.slice(PREFIX.length) || "index.html" : "missing";
    const body = await readFile(new URL(`../dist/${file}`, import.meta.url)).catch(() => null);
    served.push(body ?? Buffer.alloc(0));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, served, close, address: `http://127.0.0.1:${server.address().port}${PREFIX}` };
}
