// Nothing that the visitor does is lost.

import assert from "node:assert/strict";
import { board, choose, download, enter, PHONE, retype, SLOW_TO_COUNT, specimen, suite } from "./browser.js";

const onPage = await suite();
const MINE = "a b c a b c\nb b a c c a\nc a a b c b\n";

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
  await other.click("#tab-edit");
  await other.click("#another");
  await other.keyboard.type("RGBYRG");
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

onPage("a cube that is removed is brought back by Undo, and a damaged link changes nothing", async (page, shows) => {
  await enter(page, MINE);
  await page.dblclick("#remove-0");
  assert.equal(await page.inputValue("#text"), MINE.slice(12));
  await page.goto(page.url().replace(/#.*/, "#v2.eyJqb2Ii"));
  await shows("#notice", "damaged");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#text"), MINE);
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await page.inputValue("#text"), MINE.slice(12));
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
  await page.click("#close-dialog");
  await page.click("#tab-play");
  await page.click("#turn-left");
  await page.click("#tab-solve");
  await shows("#count-graph", /[3-9] s/);
  await shows("#solve", "Stop");
});

onPage("a puzzle is still made when a cube is turned meanwhile", async (page) => {
  await page.click("#tab-puzzles");
  await page.fill("#design-cubes", "30");
  await page.fill("#design-puzzles", "3");
  await page.click("#make");
  await page.click("#tab-play");
  await page.click("#turn-left");
  assert.equal(await page.locator("#cube-29").count(), 0);
  await page.waitForSelector("#cube-29");
});

onPage(
  "a link in format 1 still opens",
  async (page, shows) => {
    await shows("#verdict", "Repaint 2 faces");
    await page.click("#tab-edit");
    await shows("#face-0-front", "빨강");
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

onPage("a search goes on while another job is shown", async (page, shows) => {
  await enter(page, SLOW_TO_COUNT);
  await page.click("#tab-solve");
  await shows("#count-graph", /2 s/);
  await page.click("#job-repaint");
  await shows("#verdict", "Repaint 4 faces");
  await page.click("#job-tower");
  assert.match(await page.textContent("#count-graph"), /\b([2-9]|\d\d) s/);
});

onPage("a puzzle that arrives late is offered, and replaces no typing", async (page, shows) => {
  let resolve;
  const typed = new Promise((done) => (resolve = done));
  await page.route("**/*.wasm", (route) => typed.then(() => route.continue()));
  await page.click("#fresh");
  await page.click("#tab-edit");
  await retype(page, "#text", MINE);
  resolve();
  await shows("#notice", "new puzzle is ready");
  assert.equal(await page.inputValue("#text"), MINE);
  await page.click("#offer");
  await shows("#title", "New puzzle 1");
  assert.equal((await board(page)).length, 4);
});

onPage("the drawing survives typing a size, and a visit to the box", async (page) => {
  await choose(page, "#archSample");
  await page.click("#tab-edit");
  const arch = await page.inputValue("#shape");
  await retype(page, "#shape-width", "10");
  const wider = arch.replace(/^.+$/gm, (row) => row.padEnd(10, "."));
  assert.equal(await page.inputValue("#shape"), wider);
  await page.click("#a-box");
  await page.reload();
  await page.click("#a-shape");
  assert.equal(await page.inputValue("#shape"), wider);
});

onPage("Ctrl+Z in a field that is no part of the puzzle undoes only its typing", async (page) => {
  await enter(page, MINE);
  await page.locator("#new-label").pressSequentially("tan");
  await page.keyboard.press("Control+z");
  assert.notEqual(await page.inputValue("#new-label"), "tan");
  assert.equal(await page.inputValue("#text"), MINE);
});

onPage("the chosen cube is still chosen after a reload", async (page) => {
  const start = await board(page);
  await page.click("#cube-2");
  await page.reload();
  await page.click("#turn-up");
  assert.deepEqual((await board(page)).map((cube, index) => cube === start[index]), [true, true, false, true]);
});

onPage("Back closes a dialog and stays on the tab, and closing it leaves no step behind", async (page) => {
  await page.click("#tab-edit");
  await page.click("#share");
  await page.goBack();
  await page.waitForSelector("dialog", { state: "detached" });
  assert.ok(await page.isVisible("#text"));
  await page.click("#share");
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { state: "detached" });
  assert.equal(await page.evaluate(() => document.activeElement.id), "share");
  await page.goBack();
  await page.waitForSelector("#board");
});
