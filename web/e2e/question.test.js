// The answer is to the question that was meant, and the page shows which that is.

import assert from "node:assert/strict";
import { board, choose, download, enter, randomCubes, retype, specimen, suite } from "./browser.js";

const onPage = await suite();

async function paste(page, text) {
  await page.click("#tab-edit");
  await page.fill("#text", text);
}

onPage("pasted cubes do not inherit the last puzzle's shape, mirrors or dataset, unless asked to", async (page, shows) => {
  await choose(page, "#archSample");
  await paste(page, await specimen("../../samples/block.in"));
  await page.click("#tab-solve");
  await shows("#verdict", "sum is 36");
  await page.click("#offer");
  await shows("#verdict", "sum is 90");

  await choose(page, "#archSample");
  await paste(page, "1 2 3 4 5 6\n");
  await page.click("#tab-solve");
  await shows("#verdict", "sum is 90");

  await choose(page, "#repaintSample");
  await page.click("#answers button >> nth=9");
  await page.click("#tab-edit");
  await page.check("#mirrors");
  await page.click("#tab-solve");
  await shows("#question", "counting mirror images");
  await paste(page, "2\na b c d e f\nf b c d e a\n1\na a a a a a\n0\n");
  await page.click("#tab-solve");
  await shows(".verdict", /are identical\? Each cube is read .*\s*Number 1 of 2\s*Repaint 2 faces/);
});

onPage("what was read stands beside the answer", async (page, shows) => {
  await paste(page, "top,bottom,front,back,left,right\nu,d,f,b,l,r\n");
  await page.click("#tab-solve");
  await page.click("#what-was-read summary");
  await shows("#what-was-read", /line 1: .*header/i);
  await shows("#what-was-read", /which face is which: top, bottom, front, back, left and right/);
  assert.deepEqual(await page.locator("#what-was-read tr >> nth=1 >> td").allTextContents(), [..."frblud"]);
});

onPage("a contest's input is headed by the judge's answer", async (page, shows) => {
  await choose(page, "#towerSample");
  await shows("#verdict", "The contest’s answer is 2");
  await shows(".verdict", "as puzzle makers count them: 1");
  await paste(page, "RRRRRR\nRRRRRR\nGGBBYY\nYYBBGG");
  await page.click("#tab-solve");
  await shows("#verdict", "The contest’s answer is 0");
});

onPage("a number out of range is not cut short, and the range is said", async (page, shows) => {
  await page.click("#tab-puzzles");
  for (const [field, typed, range, valid] of [["#design-cubes", "50", "3 to 40", "5"], ["#design-puzzles", "250", "1 to 200", "1"]]) {
    await retype(page, field, typed);
    await page.click("#make");
    await shows(`${field}-range`, range);
    assert.equal(await page.inputValue(field), typed);
    assert.equal(await page.locator("progress, .saved").count(), 0);
    await retype(page, field, valid);
  }
  await page.click("#make");
  assert.equal((await board(page)).length, 5);
  await enter(page, "2\n1 2 3 4 5 6\n", "block");
  await retype(page, "#box-width", "30000000000");
  assert.match(await page.inputValue("#text"), /^2( 2 2)?\n/);
});

onPage("an old error does not hide that the cubes cannot be stacked", async (page, shows) => {
  await choose(page, "#unsolvableSample");
  await page.click("#tab-puzzles");
  await page.fill("#design-unsolvable", "9");
  await page.click("#make");
  await page.waitForSelector(".activity.refused");
  await page.click("#tab-play");
  await shows("#advice", "Swipe or drag");
  await page.click("#hint");
  await shows("#advice", "These cubes cannot be stacked");
});

onPage("Play names its puzzle and leads to one's own, and a box says why it opens in Edit", async (page, shows) => {
  await shows("#title", "Instant Insanity");
  await page.click("text=Enter your cubes");
  await page.waitForSelector("#text");
  await choose(page, "#mutando .arrange");
  await shows("#goal", /fill a 2×2×1 box so that.*Only towers can be played/);
});

onPage(
  "a new puzzle has Korean colours in Korean",
  async (page, shows) => {
    await page.click("#fresh");
    await shows("#title", "새 퍼즐 1");
    assert.doesNotMatch((await board(page)).join(), /[a-z]/);
  },
  { locale: "ko" },
);

onPage("a game is won by its hints with keys alone, and no Tab", async (page) => {
  const KEYS = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", clockwise: "Shift+ArrowRight", anticlockwise: "Shift+ArrowLeft" };
  await page.focus("#hint");
  for (let hints = 0; !(await page.isVisible(".solved")); hints += 1) {
    assert.ok(hints < 4);
    await page.keyboard.press(hints === 0 ? "Enter" : "h");
    await page.waitForSelector(".hinted");
    while (await page.isVisible(".hinted")) await page.keyboard.press(KEYS[(await page.getAttribute(".turns .advised", "id")).slice(5)]);
  }
});

onPage("cubes with no tower are mended", async (page, shows) => {
  await choose(page, "#unsolvableSample");
  await shows("#repair h2", "Repaint 3 faces");
  assert.equal(await page.locator("#repair .marked").count(), 3);
  await page.click("#use-mended");
  await shows("#verdict", "can be stacked");
  await shows("#name", "Mended puzzle 1");
});

onPage("a worn face is painted as unknown and gets its colour, and a slip is a near miss", async (page, shows) => {
  await page.click("#tab-edit");
  await page.click("#swatches button:has-text('?')");
  await page.click("#face-1-front");
  await page.click("#tab-solve");
  await shows("#verdict", "filled in below as for Instant Insanity");
  await shows("#repair", "Cube 2: paint the front yellow");
  await page.click("#tab-edit");
  await page.click("#swatches button:has-text('white')");
  await page.click("#face-1-front");
  await page.click("#tab-solve");
  await shows("#nearly", /Instant Insanity if the front of cube 2 were yellow/);
});

onPage("a student's table is marked, and kept", async (page, shows) => {
  await page.click("#my-table");
  const fill = async (cube, labels) => {
    for (const [side, label] of labels.entries()) await page.selectOption(`#side-${cube}-${["front", "right", "back", "left"][side]}`, label);
  };
  const rows = (await specimen("../../samples/answer.csv")).split("\n").slice(1).map((row) => row.split(",").slice(1)).reverse();
  for (const [cube, labels] of rows.entries()) await fill(cube, labels);
  await page.reload();
  await page.click("#my-table");
  await page.click("#mark");
  await shows("#marks", /red is twice on the front.*blue is twice on the back/);
  await page.click("#mark-none");
  await shows("#marks", "Not right");
  await fill(2, [2, 1, 0, 3].map((side) => rows[2][side]));
  await page.click("#mark");
  await shows("#marks", "Right. This table is a tower");
});

onPage("a link that may be cut says so, and one too long to open is a file instead", async (page, shows) => {
  await enter(page, randomCubes(100, 9, false), "repaint");
  await page.click("#share");
  await shows("#long-link", "may cut it");
  assert.ok(await page.isVisible("#link"));
  await page.click("#close-dialog");
  await page.fill("#text", `# ${"long ".repeat(10_000)}\nRGBYRG\n`);
  await page.click("#share");
  assert.equal(await page.locator("#link").count(), 0);
  assert.match(JSON.parse(await download(page, "#send-file")).puzzles[0].puzzle.text, /long \nRGBYRG/);
});
