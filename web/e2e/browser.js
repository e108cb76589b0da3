// Serves the built page under a nested path on this machine, and opens it in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const PREFIX = "/some/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** While `fault.answer` is set, it answers every request in the server's place, and `fault.delay` holds one file back. `site.build` is the folder that is served. */
export async function serve(build = "../dist") {
  const [served, fault, site] = [[], {}, { build }];
  const server = createServer(async (request, response) => {
    if (fault.answer) return fault.answer(response);
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.startsWith(PREFIX) ? pathname.slice(PREFIX.length) || "index.html" : "missing";
    if (fault.delay?.file === file) await fault.delay.until;
    const body = await readFile(new URL(`${site.build}/${file}`, import.meta.url)).catch(() => null);
    served.push(body ?? Buffer.alloc(0));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { served, fault, site, stop, address: `http://127.0.0.1:${server.address().port}${PREFIX}` };
}

export async function launch() {
  const { stop, ...server } = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  const close = async () => {
    await browser.close();
    stop();
  };
  return { browser, close, ...server };
}

/** Gives `onPage`, which runs a test on a fresh page that must throw nothing. `shows` waits for an element's text. */
export async function suite() {
  const { browser, address, close } = await launch();
  after(close);
  return (name, body, { fragment = "", ...options } = {}) =>
    test(name, async () => {
      const context = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 900 }, ...options });
      try {
        const page = await context.newPage();
        const errors = [];
        page.on("pageerror", (error) => errors.push(error));
        page.setDefaultTimeout(20_000);
        await page.goto(address + fragment);
        await page.waitForSelector("main");
        await body(page, (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor());
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    });
}

export async function enter(page, text, job = "tower") {
  await page.click("#tab-edit");
  await page.click(`#job-${job}`);
  await page.waitForSelector(`#job-${job}[aria-current]`);
  await page.fill("#text", text);
}

/** Each saved puzzle's text by its name, as Export gives them. */
export async function saved(page) {
  await page.click("#tab-puzzles");
  const { puzzles } = JSON.parse(await download(page, "#export"));
  return Object.fromEntries(puzzles.filter(({ isInBin }) => !isInBin).map(({ name, puzzle }) => [name, puzzle.text]));
}

export async function anotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0]);
  await other.waitForSelector("main");
  return other;
}

/** The open puzzle's earlier texts, as their list first shows them. It leaves that list open. */
export async function earlier(page) {
  await page.click("#tab-edit");
  await page.click("#earlier");
  await page.waitForSelector("dialog");
  return page.locator(".version pre").allTextContents();
}

export const specimen = async (name) => (await readFile(new URL(name, import.meta.url), "utf8")).trim();

/** Replaces what a field holds, a key at a time. */
export async function retype(page, selector, text) {
  await page.press(selector, "Control+a");
  await page.keyboard.type(text);
}

export async function choose(page, selector) {
  await page.click("#tab-puzzles");
  await page.click(selector);
}

export async function download(page, selector) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFile(await saved.path(), "utf8");
}

/** Every face of every cube of the game, in words. */
export async function board(page) {
  await page.waitForSelector("#board");
  return page.locator(".level .unseen").evaluateAll((levels) => levels.map((level) => level.textContent.replaceAll(/ \(.*?\)/g, "")).reverse());
}

/** Moves a real finger from a point halfway down an element, and so far `across` it. */
export async function swipe(page, selector, right, down, across = 1 / 2) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const client = await page.context().newCDPSession(page);
  const at = (share) => [{ x: x + width * across + share * right, y: y + height / 2 + share * down }];
  await client.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 8; step += 1) await client.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 8) });
  await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Seeded cubes. With `isBalanced` each colour is on six faces, and otherwise each face is random. */
export function randomCubes(cubes, colours, isBalanced, seed = 1) {
  const next = () => (seed = (seed * 48271) % 2147483647);
  const faces = Array.from({ length: 6 * cubes }, (_, face) => [next(), isBalanced ? Math.floor(face / 6) : next() % colours]);
  return faces.sort(([a], [b]) => a - b).map(([, colour], face) => `c${colour}${face % 6 === 5 ? "\n" : " "}`).join("");
}

/** One tower is found at once, and counting them all takes far longer than any test. */
export const SLOW_TO_COUNT = randomCubes(40, 70, false);
