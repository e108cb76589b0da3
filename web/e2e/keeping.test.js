// Nothing that the visitor does is lost.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { board, choose, download, enter, PHONE, SLOW_TO_COUNT, suite } from "./browser.js";

const onPage = await suite();
const MINE = "a b c a b c\nb b a c c a\nc a a b c b\n";
const specimen = async (name) => (await readFile(new URL(name, import.meta.url), "utf8")).trim();

onPage("a reload keeps the puzzle, the moves, the tab, the language and what can be undone", async (page, shows) => {
  await enter(page, MINE);
  await page.click("#tab-play");
  const start = await board(page);
  await page.click("#turn-up");
  await page.click("#language");
  const moved = await board(page);
  await page.click("#tab-edit");
  await shows("#tab-edit[aria-current]", "편집");
  await page.reload();
  assert.equal(await page.inputValue("#text"), MINE);
  await page.click("#tab-play");
  assert.deepEqual(await board(page), moved);
  await page.click("#language");
  assert.notDeepEqual(await board(page), start);
  await page.click("#undo");
  assert.deepEqual(await board(page), start);

  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0]);
  assert.deepEqual(await board(other), start);
  await enter(other, "RGBYRG");
  await page.reload();
  assert.deepEqual(await board(page), start);
});

onPage("Back goes to the previous tab, and the game is as it was", async (page) => {
  await page.click("#turn-left");
  const moved = await board(page);
  await page.click("#tab-edit");
  await page.click("#job-block");
  await page.click("#tab-play");
  assert.deepEqual(await board(page), moved);
  await page.goBack();
  await page.waitForSelector("#supply-0");
  await page.goBack();
  await page.goBack();
  assert.deepEqual(await board(page), moved);
});

onPage(
  "tapping the cubes in Play edits nothing",
  async (page) => {
    await page.tap("#turn-left");
    const moved = await board(page);
    for (const part of [".handle", ".sides", ".ends"]) await page.tap(`#cube-2 ${part}`);
    assert.deepEqual(await board(page), moved);
    assert.equal(await page.locator(".net, textarea").count(), 0);
  },
  PHONE,
);

onPage("removing, choosing and a damaged link can all be undone, and redone", async (page, shows) => {
  await enter(page, MINE);
  await page.dblclick("#remove-0");
  assert.equal(await page.inputValue("#text"), MINE.slice(12));
  await choose(page, "#mutando .tower");
  await page.goto(page.url().replace("#play", "#v2.eyJqb2Ii"));
  await shows("#notice", "damaged");
  await page.click("#tab-edit");
  await page.click("#undo");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#text"), MINE);
  await page.click("#redo");
  await page.keyboard.press("Control+Shift+z");
  assert.match(await page.inputValue("#text"), /yellow red green/);
});

onPage("a word typed is undone at once", async (page) => {
  await enter(page, MINE);
  await page.locator("#text").pressSequentially("more");
  await page.click("#undo");
  assert.equal(await page.inputValue("#text"), MINE);
});

onPage("counting goes on through a download and a change of tab", async (page, shows) => {
  await enter(page, SLOW_TO_COUNT);
  await page.click("#tab-solve");
  await shows("#count-graph", /1 s/);
  await page.click("#share");
  assert.match(await download(page, "#print-nets"), /<svg/);
  await page.click("#close-share");
  await page.click("#tab-play");
  await page.click("#turn-left");
  await page.click("#tab-solve");
  await shows("#count-graph", /[3-9] s/);
  await shows("#solve", "Stop");
});

onPage("a puzzle is still made when a cube is turned meanwhile", async (page) => {
  await page.click("#tab-puzzles");
  await page.fill("#design-cubes", "30");
  await page.fill("#design-puzzles", "20");
  await page.click("#make");
  await page.click("#tab-play");
  await page.click("#turn-left");
  await page.waitForSelector("#cube-29");
});

onPage(
  "a link in format 1 still opens, and can be undone",
  async (page, shows) => {
    await shows("#verdict", "Repaint 2 faces");
    await page.click("#tab-edit");
    await shows("#face-0-front", "빨강");
    await page.click("#undo");
    await shows("#face-0-front", "scarlet");
  },
  { fragment: await specimen("link-format-1.txt") },
);

onPage(
  "a link to a game in format 1 opens on the game",
  async (page) => assert.equal((await board(page)).length, 3),
  { fragment: await specimen("link-format-1-play.txt") },
);

onPage(
  "a link in format 2 still opens",
  async (page, shows) => {
    await shows("#count-arrangements", /^2$/);
    await page.goto(page.url().replace(/#.*/, "#v9.a.b"));
    await shows("#notice", "newer");
  },
  { fragment: await specimen("link-format-2.txt") },
);

onPage("work stored in format 1 still opens, and damaged storage is passed over", async (page, shows) => {
  const reloadWith = async (text) => {
    await page.evaluate((text) => [sessionStorage, localStorage].forEach((storage) => storage.setItem("cubewright.1", text)), text);
    await page.reload();
  };
  await reloadWith(await specimen("storage-format-1.json"));
  assert.equal((await board(page))[0], "큐브 1: 위 a, 아래 c, 앞 c, 뒤 b, 왼쪽 a, 오른쪽 b");
  await reloadWith('{"work":{"puzzles":7}}');
  await shows("#clashes", "faces clash");
});
