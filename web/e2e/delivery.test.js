// The page as a whole: its size, offline use, accessibility, and a second browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { PHONE, serve, suite } from "./browser.js";
import { SCREENS } from "./screens.js";

const onPage = await suite();

onPage("the game is playable from under 500 KB, and everything works with the server gone", async (page, shows) => {
  const { served, address, stop } = await serve();
  try {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(address);
    await page.locator("#turn-up").evaluate((button) => button.click());
    await page.waitForSelector("#undo[aria-disabled=false]");
    const bytes = served.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`The first load is ${Math.round(bytes / 1000)} KB.`);
    assert.ok(bytes < 500_000);
    await page.clock.resume();
    await shows("#offline", "works offline");
  } finally {
    stop();
  }
  await page.reload();
  await page.click("#tab-solve");
  await shows("#verdict", "exactly one solution");
});

for (const [name, options] of [["an English desktop", {}], ["a dark Korean phone", { ...PHONE, locale: "ko", colorScheme: "dark" }]]) {
  onPage(
    `on ${name} every screen fits, and axe-core finds nothing serious`,
    async (page) => {
      await page.evaluate(axe.source);
      for (const [screen, reach] of Object.entries(SCREENS)) {
        await reach(page);
        const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), [], screen);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, screen);
      }
    },
    { reducedMotion: "reduce", ...options },
  );
}

test("in Firefox a game is played, kept, edited, solved and shared", async () => {
  const { address, stop } = await serve();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const click = (selector) => page.locator(selector).click();
    const shows = (selector, text) => page.waitForFunction((selector, text) => document.querySelector(selector)?.textContent.includes(text), {}, selector, text);
    await page.setViewport({ width: 1200, height: 900 });
    await page.goto(address);
    const { x, y, width, height } = await (await page.waitForSelector("#cube-1 .handle")).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y - 20, { steps: 4 });
    await page.mouse.up();
    await shows("#cube-1", "top yellow");
    while (!(await page.$(".solved"))) {
      await click("#hint");
      await page.waitForSelector(".hinted");
      while (await page.$(".hinted")) await click(".turns .advised");
    }
    await page.reload();
    await shows("#clashes", "Solved!");
    await click("#tab-solve");
    await shows("#verdict", "exactly one solution");
    await click("#tab-edit");
    await click("#face-1-front");
    await shows("#face-1-front", "red");
    await click("#undo");
    await shows("#face-1-front", "yellow");
    await click("#share");
    await click("#send-answer");
    await page.goto(await page.$eval("#link", (link) => link.value));
    await shows("#verdict", "can be stacked");
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    stop();
  }
});
