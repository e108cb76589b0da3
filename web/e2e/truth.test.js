// What the screen says is so.

import assert from "node:assert/strict";
import { board, choose, download, enter, retype, specimen, suite } from "./browser.js";

const onPage = await suite();
const CLASSIC = (await specimen("../../samples/instant-insanity.in")).replace(/#.*\n/g, "");
const counted = (rows) => `${rows.split("\n").length}\n${rows}\n`;
const NO_TOWER = ["red", "red", "green", "blue"].map((colour) => Array(6).fill(colour).join(" ")).join("\n");

onPage("Share says how many of a set have no tower, whichever is open", async (page, shows) => {
  await enter(page, [CLASSIC, NO_TOWER, CLASSIC, NO_TOWER, CLASSIC].map(counted).join(""));
  await page.click("#share");
  await shows("#doubt", "2 of 5 have no tower.");
});

onPage("each puzzle's chip counts as its verdict does", async (page, shows) => {
  await enter(page, [CLASSIC, NO_TOWER].map(counted).join(""));
  await page.click("#tab-solve");
  await shows("#verdict", "exactly one solution");
  await shows("#answers button >> nth=1", /0$/);
  assert.deepEqual(await page.locator("#answers strong").allTextContents(), ["1", "0"]);
});

onPage("stray blanks in the Pillar sample do not hide the judge's answer", async (page, shows) => {
  await enter(page, (await specimen("../../samples/tower.in")).replace("\n", " \n\t"));
  await page.click("#tab-solve");
  await shows("#verdict", "contest’s answer is 2");
});

onPage("30 dice in a roomy grid have their view and their steps", async (page, shows) => {
  await choose(page, "#archSample");
  await page.click("#tab-edit");
  await page.fill("#text", "1 2 3 4 5 6\n");
  await page.click("summary:has-text('The shape as text')");
  await page.fill("#shape", `${"#".repeat(30).padEnd(40, ".")}\n${`${".".repeat(40)}\n`.repeat(39)}`);
  await page.click("#tab-solve");
  await shows("#step-number", "Step 1 of 30");
});

onPage("a notice goes once it is obeyed, and Share forgets a failed download", async (page, shows) => {
  await page.click("#tab-puzzles");
  await page.setInputFiles("#import", { name: "cubes.txt", mimeType: "text/plain", buffer: Buffer.from(CLASSIC) });
  await shows("#notice", "Open a file");
  await enter(page, CLASSIC.replace("red", "?"));
  assert.equal(await page.textContent("#notice"), "");
  await page.click("#share");
  await page.click("#print-worksheet");
  await page.waitForSelector("dialog .activity.refused");
  await page.click("#close-dialog");
  await page.fill("#text", CLASSIC);
  await page.click("#share");
  await page.waitForSelector("#print-worksheet");
  await page.waitForSelector("dialog .activity", { state: "detached" });
});

onPage("a near miss is named by its title, with no backticks", async (page, shows) => {
  await enter(page, CLASSIC.replace("red", "green"));
  await page.click("#tab-solve");
  await shows("#nearly", "Instant Insanity");
  assert.doesNotMatch(await page.textContent("main"), /`|instant-insanity/);
});

onPage("the page's own puzzles change language with it and keep their game, and typed ones stay as typed", async (page, shows) => {
  await page.click("#turn-up");
  const moved = await board(page);
  await page.click("#language");
  assert.doesNotMatch((await board(page)).join(), /[a-z]/);
  await page.click("#language");
  assert.deepEqual(await board(page), moved);
  await page.click("#fresh");
  await shows("#title", "New puzzle 1");
  await page.click("#language");
  assert.doesNotMatch((await board(page)).join(), /[a-z]/);
  await page.click("#tab-edit");
  await page.click("#another");
  await page.keyboard.insertText("빨강 초록 파랑 빨강 초록 파랑\n");
  await page.click("#language");
  assert.equal(await page.inputValue("#text"), "빨강 초록 파랑 빨강 초록 파랑\n");
});

onPage("a puzzle prints with the name that it was given, and with no other", async (page) => {
  const worksheet = async () => {
    await page.click("#share");
    const html = await download(page, "#print-worksheet");
    await page.click("#close-dialog");
    return html;
  };
  assert.doesNotMatch(await worksheet(), /Insanity/);
  await enter(page, CLASSIC);
  assert.doesNotMatch(await worksheet(), /My puzzle/);
  await page.click("#tab-puzzles");
  await retype(page, ".saved .name", "Attic <b>");
  assert.match(await worksheet(), /Attic &lt;b/);
});

onPage("the page can go on a home screen", async (page) => {
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, start_url } = JSON.parse(data);
  assert.equal(new URL(start_url, url).href, page.url().split("#")[0]);
  assert.ok((await page.request.get(new URL(icons[0].src, url).href)).ok());
});
