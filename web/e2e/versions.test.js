// Saving only adds: earlier versions, the bin, and an undo that stays within its puzzle.

import assert from "node:assert/strict";
import { anotherTab, board, download, earlier, enter, retype, saved, suite } from "./browser.js";

const onPage = await suite();
const MINE = "red red green blue white blue\nred green green white blue red\nblue white red green red white\nwhite blue red red blue green";
const OTHER = "x y z x y z\ny y x z z x\nz x x y z y\n";

async function another(page, text) {
  await page.click("#tab-edit");
  await page.click("#another");
  await page.keyboard.insertText(text);
}

onPage("cubes that were typed with a Backspace, and then typed over, are an earlier version", async (page, shows) => {
  await page.click("#tab-edit");
  await retype(page, "#text", MINE.slice(0, 13));
  await page.keyboard.press("Backspace");
  await page.keyboard.type(MINE.slice(12));
  await retype(page, "#text", OTHER);
  await shows("#notice", "Earlier versions");
  assert.deepEqual(await earlier(page), [MINE]);
  await page.click(".version .restore");
  await page.waitForSelector("dialog", { state: "detached" });
  assert.equal(await page.inputValue("#text"), MINE);
  assert.deepEqual(await earlier(page), [OTHER]);
  await page.click(".version .copy");
  assert.deepEqual(await saved(page), { "My puzzle 1": MINE, "My puzzle 2": OTHER });
});

onPage("a named puzzle that is cleared by holding Ctrl+Backspace is kept", async (page) => {
  await enter(page, MINE);
  await page.click("#tab-puzzles");
  await retype(page, ".saved .name", "Attic");
  await page.click("#tab-edit");
  await page.press("#text", "Control+End");
  await page.keyboard.down("Control");
  while (await page.inputValue("#text")) await page.keyboard.down("Backspace");
  await page.keyboard.up("Control");
  assert.deepEqual(await saved(page), { Attic: MINE });
  await page.click("#tab-edit");
  await page.locator("#text").pressSequentially(OTHER);
  assert.ok((await earlier(page)).includes(MINE));
});

onPage("only the button starts another puzzle, and Undo does not leave that", async (page) => {
  await enter(page, MINE);
  await another(page, OTHER);
  for (let presses = 0; presses < 5; presses += 1) await page.keyboard.press("Control+z");
  assert.match(await page.inputValue("#text"), /white white white/);
  assert.deepEqual(await saved(page), { "My puzzle 1": MINE, "My puzzle 2": OTHER });
});

onPage("cubes that a second tab adds show in the first, whose Undo leaves them", async (page, shows) => {
  await enter(page, OTHER);
  await page.click("#face-0-right");
  const second = await anotherTab(page);
  await second.click("#add");
  await second.click("#add");
  await shows("#text-remarks", /5/);
  await page.click("#tab-puzzles");
  await page.click(".saved .to-edit");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await saved(page), { "My puzzle 1": await second.inputValue("#text") });
});

onPage("Undo takes a deletion back, and touches no other puzzle", async (page) => {
  await enter(page, MINE);
  await another(page, OTHER);
  await page.click("#face-0-right");
  const before = await saved(page);
  await page.click(".saved >> nth=1 >> .delete");
  await page.click("#undo");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await saved(page), before);
});

onPage("two deleted puzzles are both restored, from the notice or the bin, until that is emptied", async (page, shows) => {
  await enter(page, MINE);
  await another(page, OTHER);
  const before = await saved(page);
  const deleteBoth = async () => {
    for (const _ of Object.keys(before)) await page.getByLabel(`Delete ${_}`).click();
    await shows("#notice", "2 puzzles are in the bin");
  };
  await deleteBoth();
  await page.click("#offer");
  assert.deepEqual(await saved(page), before);
  await deleteBoth();
  await page.reload();
  await page.click("#bin summary");
  await page.click("#bin li:has-text('My puzzle 1') .restore");
  await page.click("#empty-bin");
  await page.click("#really-empty");
  await page.waitForSelector("#bin", { state: "detached" });
  assert.deepEqual(await saved(page), { "My puzzle 1": MINE });
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /x y z/);
});

onPage("a puzzle that is deleted in one tab does not come back when another is reloaded", async (page) => {
  await enter(page, MINE);
  const second = await anotherTab(page);
  await page.click("#tab-puzzles");
  await page.click(".saved .delete");
  await second.reload();
  assert.notEqual(await second.inputValue("#text"), MINE);
  assert.deepEqual(await saved(second), {});
});

onPage("one puzzle's export has none of its earlier versions", async (page) => {
  await enter(page, OTHER);
  await page.fill("#text", MINE);
  await page.click("#tab-puzzles");
  assert.doesNotMatch(await download(page, ".saved .export"), /x y z/);
  assert.match(await download(page, "#export"), /x y z/);
});

onPage("each puzzle of a set keeps its game and its table, and a table under the wrong number goes along", async (page, shows) => {
  await enter(page, `3\n${OTHER}3\nx x y y z z\nx y z z y x\nz z x y x y\n`);
  await page.click("#tab-play");
  await page.click("#turn-up");
  const moved = await board(page);
  await page.click("#my-table");
  await page.selectOption("#side-0-front", "y");
  await page.fill("#sheet-number", "2");
  assert.equal(await page.inputValue("#side-0-front"), "y");
  await page.selectOption("#side-0-front", "z");
  await page.fill("#sheet-number", "1");
  assert.equal(await page.inputValue("#side-0-front"), "y");
  await page.click("#close-dialog");
  await page.click("#next-puzzle");
  await shows("#number", "2 of 2");
  await page.reload();
  await page.click("#previous-puzzle");
  assert.deepEqual(await board(page), moved);
});
