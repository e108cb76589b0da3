// A text that may mean two things has a button for each.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { enter, suite } from "./browser.js";

const onPage = await suite();
const bytesOf = (name) => readFile(new URL(`../../tests/cases/doubts/${name}`, import.meta.url));

for (const [file, job, buttons, read] of [
  ["foreign-header.csv", "tower", ["It is a header", "top, bottom, front, back, left, right"], "Cubes read: 4"],
  ["foreign-header.csv", "repaint", ["It is a cube"], "Cubes read: 5"],
  ["foreign-comment.txt", "tower", ["It is only a remark"], "Cubes read: 4"],
  ["order-below.txt", "tower", ["top, bottom, front, back, left, right"], "Cubes read: 4"],
  ["gap.txt", "repaint", ["One puzzle"], "Cubes read: 4"],
  ["gap.txt", "repaint", ["Several puzzles"], "Cubes read: 2"],
  ["slip.txt", "tower", ["It is “white”"], "Cubes read: 4"],
  ["small-and-capital.txt", "tower", ["Keep it as typed"], "Cubes read: 4"],
  ["totals.csv", "tower", ["Take that line out"], "Cubes read: 4"],
  ["stock.csv", "block", ["is the supply"], "Kinds of dice read: 2"],
]) {
  onPage(`${file} is read as ${job} after "${buttons[0]}"`, async (page, shows) => {
    await enter(page, String(await bytesOf(file)), job);
    for (const button of buttons) await page.locator("#text-remarks button").filter({ hasText: button }).click();
    await shows("#text-remarks", read);
  });
}

onPage("the text box says which face each column is", async (page, shows) => {
  await enter(page, "a b c d e f", "repaint");
  await shows("#columns", "front, right, top, bottom, left, back");
  await page.fill("#text", "# top, bottom, front, back, left, right\na b c d e f");
  await shows("#columns", "top, bottom, front, back, left, right");
});

onPage("a file that is not UTF-8 opens once its language is chosen", async (page, shows) => {
  await page.click("#tab-edit");
  await page.setInputFiles("#open", { name: "cubes.csv", mimeType: "text/csv", buffer: await bytesOf("cp949.csv") });
  await page.click("[data-encoding=euc-kr]");
  await shows("#swatches", "노랑");
  assert.equal(await page.locator("#file-error").count(), 0);
});
