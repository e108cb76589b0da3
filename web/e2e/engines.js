// The main paths in the engines of Firefox and Safari.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "./browser.js";
import { until, webkit } from "./webdriver.js";

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 900 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.locator(selector).click(),
    type: (selector, text) => page.type(selector, text),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function mainPaths({ goto, reload, evaluate, click, type, drag }, address) {
  const has = (selector, text = "") => evaluate((selector, text) => Boolean(document.querySelector(selector)?.textContent.includes(text)), selector, text);
  const shows = (selector, text) => until(() => has(selector, text), `${selector} shows ${text}`);
  await goto(address);
  await shows("#cube-1");
  const { x, y, width, height } = await evaluate(() => document.querySelector("#cube-1 .handle").getBoundingClientRect().toJSON());
  await drag([x + width / 2, y + height / 2], [x + width / 2, y - 20]);
  await shows("#cube-1", "top yellow");
  while (!(await has(".solved"))) {
    await click("#hint");
    await shows(".hinted");
    while (await has(".hinted")) await click(".turns .advised");
  }
  await reload();
  await shows("#clashes", "Solved!");
  await evaluate(() => {
    globalThis.errors = [];
    for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (event) => globalThis.errors.push(String(event.message ?? event.reason)));
  });
  await click("#tab-solve");
  await shows("#verdict", "exactly one solution");
  await click("#tab-edit");
  await click("#face-1-front");
  await shows("#face-1-front", "red");
  await click("#undo");
  await shows("#face-1-front", "yellow");
  await click("#share");
  await click("#send-answer");
  const link = await evaluate(() => document.getElementById("link").value);
  await click("#close-dialog");
  await until(async () => !(await has("dialog")), "the dialog is closed");
  await evaluate(() => document.getElementById("text").select());
  await type("#text", "rrrrrr rrrrrr ggbbyy yybbgg");
  await click("#tab-solve");
  await shows("#repair", "Repaint");
  await click("#tab-puzzles");
  await click(".saved .delete");
  await click("#offer");
  await click(".saved .earlier");
  await shows("#versions");
  await click("#close-dialog");
  await until(async () => !(await has("dialog")), "the dialog is closed");
  await click("#tab-puzzles");
  await click(".saved .to-play");
  await shows("#title", "My puzzle");
  await click("#my-table");
  await click("#mark-none");
  await shows("#marks", "Right.");
  assert.deepEqual(await evaluate(() => globalThis.errors), []);
  await goto(link);
  await shows("#verdict", "can be stacked");
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`in ${name} a game is played, kept, edited, solved, mended, marked and shared`, async () => {
    const browser = await start();
    const { address, stop } = await serve();
    try {
      await mainPaths(browser, address);
    } finally {
      stop();
      await browser.close();
    }
  });
}
