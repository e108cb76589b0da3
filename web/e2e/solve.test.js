import assert from "node:assert/strict";
import { choose, download, enter, randomCubes, SLOW_TO_COUNT, suite } from "./browser.js";

const onPage = await suite();

async function solve(page, text, job) {
  await enter(page, text, job);
  await page.click("#tab-solve");
}

onPage("one verdict leads, with the four counts behind it, and each solution can be seen", async (page, shows) => {
  await page.click("#tab-solve");
  await shows("#verdict", "These cubes can be stacked. There is exactly one solution.");
  assert.equal(await page.isVisible("#count-views"), false);
  await page.click("#counts summary");
  for (const [count, figure] of Object.entries({ views: 2, sides: 1, placements: 8, graph: 1 })) await shows(`#count-${count}`, new RegExp(`^${figure}$`));

  await solve(page, "RGBYRG RGBYRG RGBYRG RGBYRG");
  const towers = new Set();
  for (let tower = 1; tower <= 3; tower += 1) {
    await shows("#tower-number", `Solution ${tower} of 3`);
    towers.add(await page.textContent("#tower-sides"));
    if (tower < 3) await page.click("#next-tower");
  }
  assert.equal(towers.size, 3);
  await page.waitForSelector("#next-tower[aria-disabled=true]");
});

onPage("a tower shows while the counts go on, and a stopped count is a bound", async (page, shows) => {
  await solve(page, SLOW_TO_COUNT);
  await shows("#verdict", /can be stacked.$/);
  assert.equal(await page.locator(".placed").count(), 40);
  await page.waitForSelector("#count-graph progress");
  await page.waitForSelector("#count-views progress");
  await page.click("#solve");
  for (const count of ["graph", "sides", "views", "placements"]) await shows(`#count-${count}`, /at least 1\s*Stopped/);
  await page.click("#solve");
  await page.waitForSelector("#count-graph progress");
  await page.click("#job-block");
  await shows("#verdict", "sum is 36");
});

onPage("a mistyped colour gets no answer until it is settled, and a spare one gets a note", async (page, shows) => {
  await page.click("#tab-edit");
  await page.fill("#text", (await page.inputValue("#text")).replace("green", "gren"));
  await page.click("#tab-solve");
  await shows("#unreadable", /gren.*slip/);
  await page.click("[data-meaning=meansAsTyped]");
  await shows("#warnings", /more colours.*gren/);
  await page.click("#language");
  await shows("#warnings", /많아서.*gren/);
});

onPage("every dataset's answer is listed, and the one chosen is the one shown", async (page, shows) => {
  await choose(page, "#repaintSample");
  await shows("#answers button >> nth=9", "16");
  assert.deepEqual(await page.locator("#answers strong").allTextContents(), "4 2 0 0 2 3 4 4 0 16".split(" "));
  await page.click("#answers button >> nth=9");
  await shows(".verdict", /Number 10 of 10\s*Repaint 16 faces/);
  await page.click("#language");
  await shows("#verdict", "면 16개");
});

onPage("the obstacle search says what it looks for, and marks the cubes", async (page, shows) => {
  await choose(page, "#unsolvableSample");
  await shows("#obstacle h2", "Cubes 1, 2, 3, 5 and 8 already cannot be stacked");
  assert.deepEqual((await page.locator(".blamed h3").allTextContents()).map((name) => name.split(" ")[1]), ["1", "2", "3", "5", "8"]);
  await solve(page, randomCubes(60, 59, false));
  await shows("#obstacle", /Looking for the fewest cubes that already cannot be stacked.*between \d+ and \d+ cubes/);
});

onPage("steps start at the first, in plain words, with the cubes named in 3D", async (page, shows) => {
  await page.click("#tab-solve");
  await shows("#step-number", "Step 1 of 4");
  await shows("#instruction", /^Hold cube 1 with \w+ on top, \w+ facing you/);
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["1", "2", "3", "4"]);
  await page.click("#next");
  await shows(".current .badge", "2");
  assert.equal(await page.locator(".placed").count(), 2);
  await page.press("#stage", "ArrowRight");
  await page.dragAndDrop("#stage", "#stage", { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 120, y: 20 } });
  await page.waitForSelector('.world[style*="rotateY(33deg)"]', { state: "attached" });

  await choose(page, "#archSample");
  await shows("#verdict", "sum is 82");
  await shows("#instruction", /^Hold a copy of die \d with .* layer 1, row 1 from the front, place 1 from the left/);
  await shows(".current .badge", `Die ${/die (\d)/.exec(await page.textContent("#instruction"))[1]}`);
  await page.click("#tab-edit");
  await shows("#nets h3", "Die 3");
});

onPage("the graph method and the pictures can be had", async (page, shows) => {
  await page.click("#tab-solve");
  await page.click("#method summary");
  await shows("#method .numbered", "4. Two that share no edge");
  await page.waitForSelector("#method img");
  await page.click("#picture summary");
  assert.match(await download(page, "#save-svg"), /^<svg/);
  assert.match(await download(page, "#save-png"), /^.PNG/);
});

onPage("the catalogue's boxes are filled and counted", async (page, shows) => {
  for (const [name, count, figure] of [["mutando", "arrangements", "2"], ["watch-it", "placements", "88"], ["mayblox", "arrangements", "2"]]) {
    await choose(page, `#${name} .arrange`);
    await page.click("#tab-solve");
    await shows("#verdict", "The box can be filled");
    await shows(`#count-${count}`, new RegExp(`^${figure}$`));
  }
});

onPage("a class set goes from the designer to worksheets and their key", async (page) => {
  await page.click("#tab-puzzles");
  await page.fill("#design-puzzles", "6");
  await page.fill("#design-unsolvable", "2");
  await page.click("#make");
  assert.equal((await download(page, "#print-worksheet")).match(/<section/g).length, 6);
  await page.check("#send-answer");
  assert.equal((await download(page, "#print-key")).match(/These cubes cannot be stacked/g).length, 2);
});
