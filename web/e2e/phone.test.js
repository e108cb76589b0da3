// Under a thumb, on a small screen.

import assert from "node:assert/strict";
import { choose, enter, PHONE, randomCubes, retype, suite, swipe } from "./browser.js";

const onPhone = await suite().then((onPage) => (name, body) => onPage(name, body, PHONE));

/** Whether all of it is on the screen, with nothing over its middle. */
function isInView(page, selector) {
  return page.locator(selector).evaluateAll((parts) =>
    parts.length > 0 &&
    parts.every((part) => {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      const atMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && part.contains(atMiddle);
    }),
  );
}

onPhone("a tap or a scroll beside the tower leaves the view alone, a swipe turns it, and it can be reset", async (page) => {
  await page.tap("#tab-solve");
  await page.locator("#stage").scrollIntoViewIfNeeded();
  const angles = async () => (await page.getAttribute(".world", "style")).match(/rotateX\((.*?)deg\) rotateY\((.*?)deg/).slice(1).map(Number);
  const home = await angles();
  await page.tap("#stage", { position: { x: 20, y: 100 } });
  assert.deepEqual(await angles(), home);
  await swipe(page, "#stage", 80, 0, 0.1);
  await page.waitForSelector(`.world[style*="rotateX(${home[0]}deg) rotateY(${home[1] + 40}deg)"]`, { state: "attached" });
  // Chromium takes a tap straight after a swipe as a wish to stop it.
  await page.waitForTimeout(500);
  await page.tap("#reset-view");
  assert.deepEqual(await angles(), home);
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, "#stage", 0, -90, 0.1);
  await page.waitForFunction((before) => scrollY > before, scrolled);
  assert.deepEqual(await angles(), home);
});

onPhone("the tower is in view with its steps, and Undo with the last net", async (page) => {
  await page.tap("#tab-solve");
  for (const block of ["end", "center"]) {
    await page.locator(".steps").evaluate((steps, block) => steps.scrollIntoView({ block }), block);
    assert.ok(await isInView(page, "#stage"), block);
  }
  await page.tap("#tab-edit");
  await page.tap("#face-3-bottom");
  assert.ok(await isInView(page, "#undo, #face-3-bottom, #swatches [aria-pressed=true]"));
});

onPhone("six cubes fit with their controls", async (page) => {
  await enter(page, randomCubes(6, 6, true));
  await page.tap("#tab-play");
  await page.waitForSelector("#cube-5");
  assert.ok(await isInView(page, "button.level, #controls button"));
});

onPhone("the graph method is drawn large enough to read", async (page) => {
  await page.tap("#tab-solve");
  await page.tap("#method summary");
  assert.ok((await page.locator("#method img").boundingBox()).width > 700);
  assert.ok((await page.locator("#method p", { hasText: "Opposite faces stay" }).boundingBox()).height > 40);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

onPhone("the reason why a puzzle cannot be read is shown at once, and Edit opens on it", async (page, shows) => {
  await choose(page, "#mayblox .arrange");
  await retype(page, "#box-height", "9");
  await page.tap("#tab-solve");
  await shows("#unreadable", "36 cells");
  await page.tap("#unreadable button");
  await page.waitForFunction(() => scrollY > 500);
  assert.ok(await isInView(page, ".remark.error"));
});

onPhone("a shape can be typed row by row", async (page) => {
  await choose(page, "#archSample");
  await page.tap("#tab-edit");
  await page.tap("summary:has-text('The shape as text')");
  await retype(page, "#shape", "##\n#.\n.#\n\n#.\n..\n..");
  assert.equal(await page.inputValue("#shape"), "##\n#.\n.#\n\n#.\n..\n..");
});

onPhone("a long remark is shown whole, and the nets stay under the finger as it comes", async (page) => {
  await enter(page, "red green blue red white\nred green blue red white blue green yellow\n");
  assert.ok(await page.locator(".reserved").evaluate((box) => box.offsetHeight > 80 && box.scrollHeight <= box.clientHeight));
  await choose(page, "#mutando .tower");
  await page.tap("#tab-edit");
  await page.tap("#swatches button:has-text('purple')");
  await page.locator("#face-1-front").scrollIntoViewIfNeeded();
  const { y } = await page.locator("#face-1-front").boundingBox();
  await page.tap("#face-1-front");
  await page.waitForSelector("#text-remarks .remark");
  assert.ok(Math.abs((await page.locator("#face-1-front").boundingBox()).y - y) <= 1);
});

onPhone("a notice covers neither the job picker nor Import", async (page) => {
  const isAbove = async (selector) => {
    const [box, notice] = [await page.locator(selector).boundingBox(), await page.locator("#notice p").boundingBox()];
    return box.y + box.height <= notice.y;
  };
  await enter(page, randomCubes(4, 4, true));
  await page.fill("#text", randomCubes(4, 4, true, 2));
  assert.ok(await isAbove(".jobs"));
  await page.tap("#tab-puzzles");
  await page.tap(".saved .delete");
  assert.ok(await isAbove("label:has(#import)"));
});

onPhone("the mark of a clash is clear of the colour's name", async (page) => {
  await enter(page, randomCubes(9, 9, true).replaceAll("c", "shade"));
  await page.tap("#tab-play");
  await page.waitForSelector("#cube-8");
  const overlaps = await page.locator(".sides .marked").evaluateAll((tiles) =>
    tiles.map((tile) => tile.getBoundingClientRect().top + parseFloat(getComputedStyle(tile, "::after").height) - tile.firstChild.getBoundingClientRect().top),
  );
  assert.ok(overlaps.length > 0 && overlaps.every((pixels) => pixels <= 0), String(overlaps));
});

onPhone("in Mark my table no text overlaps, and the verdict comes into view", async (page) => {
  await enter(page, randomCubes(12, 12, true));
  await page.tap("#tab-play");
  await page.tap("#my-table");
  assert.ok(await page.locator("dialog > p").evaluate((text) => text.scrollHeight <= text.clientHeight));
  await page.tap("#mark-none");
  await page.waitForSelector("#marks .remark");
  await page.waitForFunction(() => document.getElementById("marks").getBoundingClientRect().bottom <= innerHeight);
  assert.ok(await isInView(page, "#marks .remark"));
});
