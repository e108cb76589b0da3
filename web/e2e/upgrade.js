// A visitor of the last release comes back to this one. `web/test` builds that release.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { earlier, enter, launch, saved } from "./browser.js";

const { browser, address, site, fault, close } = await launch();
after(close);

const [FIRST, SECOND] = ["a b c a b c\nb b a c c a\nc a a b c b\n", "a b c a b c\nb b a c c a\nc a a b c b\nd d a b c d\n"];

test("its puzzles are kept, and the page says that it works offline only once this release is stored", async () => {
  const page = await (await browser.newContext({ locale: "en" })).newPage();
  const shows = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
  const current = site.build;
  site.build = "../target/released/web/dist";
  await page.goto(address);
  await enter(page, FIRST);
  await page.press("#text", "Control+End");
  await page.keyboard.insertText(SECOND.slice(FIRST.length));
  await shows("#offline", "works offline");

  site.build = current;
  let release;
  fault.delay = { file: "icon.png", until: new Promise((resolve) => (release = resolve)) };
  await page.reload();
  assert.deepEqual(await saved(page), { "My puzzle 1": SECOND });
  await page.waitForTimeout(4000);
  assert.equal(await page.textContent("#offline"), "");
  release();
  await shows("#offline", "works offline");

  fault.answer = (response) => response.destroy();
  await page.reload();
  await page.click("#tab-solve");
  await shows("#verdict", /can(not)? be stacked/);
  assert.deepEqual(await earlier(page), [FIRST]);
});
