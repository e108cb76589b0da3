import assert from "node:assert/strict";
import { choose, enter, PHONE, suite } from "./browser.js";

const onPage = await suite();

/** Where things are on the screen. */
function places(page, selector) {
  return page.locator(selector).evaluateAll((parts) => parts.map((part) => [part.getBoundingClientRect().x, part.getBoundingClientRect().y].map(Math.round).join()));
}

const swatches = (page) => page.locator("#swatches button").evaluateAll((all) => all.map((swatch) => `${swatch.textContent} ${swatch.style.backgroundColor}`));

for (const [screen, options] of [["a phone", PHONE], ["a desktop", {}]]) {
  onPage(
    `nothing moves or changes colour under the pointer on ${screen}`,
    async (page, shows) => {
      await enter(page, "moon sun sun sun star star\nsun sun star star star sun\nstar star star sun sun sun\n");
      const everything = async () => [await places(page, "#add, #swatches button, .net button"), await swatches(page)];
      const fill = (face) => page.locator(face).evaluate((tile) => tile.style.backgroundColor);
      await page.click("#swatches button:has-text('star')");
      await page.locator("#face-0-front").scrollIntoViewIfNeeded();
      const [before, star] = [await everything(), await fill("#face-0-top")];
      await page[options.hasTouch ? "tap" : "click"]("#face-0-front");
      await shows("#text-remarks", "more cubes (3) than colours (2)");
      assert.deepEqual(await everything(), before);
      assert.deepEqual([await fill("#face-0-top"), await fill("#face-0-front")], [star, star]);

      await page.press("#text", "Control+End");
      const box = await places(page, "#text");
      for (const key of "a b c d e f\n") {
        await page.keyboard.type(key);
        assert.deepEqual(await places(page, "#text"), box);
      }
    },
    options,
  );
}

onPage("a blank start has named faces, and white to paint with", async (page, shows) => {
  await page.click("#tab-edit");
  await shows("#swatches button", "white");
  await page.click("#another");
  assert.deepEqual(await page.locator(".net >> nth=0").locator("small").allTextContents(), ["top ", "bottom ", "front ", "back ", "left ", "right "]);
  await page.fill("#new-label", "sky blue");
  await page.press("#new-label", "Enter");
  await page.press("#face-1-top", "Enter");
  await shows("#face-1-top", "sky blue");
  assert.equal(await page.evaluate(() => document.activeElement.id), "face-1-top");
  await page.fill("#text", "");
  await page.click("#add");
  assert.equal(await page.locator(".net").count(), 1);
});

onPage("a file opens in its own encoding, and keeps its header and names when painted", async (page, shows) => {
  await page.click("#tab-edit");
  const text = "name,top,bottom,front,back,left,right\nAnn,빨강,b,c,d,e,f\nBen,b,c,d,e,f,빨강\n";
  await page.setInputFiles("#open", { name: "cubes.csv", mimeType: "text/csv", buffer: Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le") });
  await shows("#face-0-top", "빨강");
  await page.click("#face-1-top");
  assert.equal(await page.inputValue("#text"), text.replace("Ben,b", "Ben,빨강"));
  await page.setInputFiles("#open", { name: "photo.png", mimeType: "image/png", buffer: Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]) });
  await shows("#file-error", "photo.png");
});

onPage("labels stay text", async (page, shows) => {
  const label = "<img src=x onerror=alert(1)>";
  await enter(page, JSON.stringify([[label, "b", "c", "d", "e", "f"]]));
  await shows("#face-0-front", label);
  await page.click("#tab-solve");
  await shows("#verdict", "can be stacked");
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

function vox(cells) {
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const chunk = (name, content, children = Buffer.alloc(0)) => Buffer.concat([Buffer.from(name), numbers(content.length, children.length), content, children]);
  const model = [chunk("SIZE", numbers(4, 4, 4)), chunk("XYZI", Buffer.concat([numbers(cells.length), Buffer.from(cells.flatMap((cell) => [...cell, 1]))]))];
  return Buffer.concat([Buffer.from("VOX "), numbers(150), chunk("MAIN", Buffer.alloc(0), Buffer.concat(model))]);
}

onPage(
  "a shape is drawn layer by layer, or opened from .vox",
  async (page, shows) => {
    await enter(page, "2\n1 2 3 4 5 6\n", "block");
    await page.tap("#a-shape");
    await page.tap("#layer-up");
    for (const cell of ["0-0", "1-0", "0-1"]) await page.tap(`#cell-${cell}`);
    assert.equal(await page.inputValue("#shape"), "##\n##\n\n..\n.#\n");
    await page.tap("#tab-solve");
    await shows("#verdict", "a shape of 5 dice");
    await page.tap("#tab-edit");
    await page.setInputFiles("#open-shape", { name: "step.vox", mimeType: "application/octet-stream", buffer: vox([[0, 0, 0], [1, 0, 0], [1, 0, 1]]) });
    await shows("#layer", "Layer 1 of 2");
    await page.waitForFunction(() => document.getElementById("shape").value === "##\n\n.#\n");
  },
  PHONE,
);

onPage("the dice stay while a shape is typed or a kind removed, with their supplies", async (page, shows) => {
  await choose(page, "#archSample");
  await page.click("#tab-edit");
  assert.equal(await page.inputValue("#supply-0"), "4");
  await page.click("summary:has-text('The shape as text')");
  await page.fill("#shape", "#x");
  await shows("#shape-remarks", "is not # or .");
  await page.click("#undo");
  await page.click("#remove-0");
  await shows("#supply-remarks", "too few dice");
  await page.click("#add");
  await shows("#nets h3", "Die 3");
  assert.equal(await page.locator(".remark.error").count(), 0);
  await page.fill("#supply-2", "1");
  await shows("#supply-remarks", "only 5 supplied");
  await page.click("#a-box");
  await page.fill("#box-width", "1");
  assert.match(await page.inputValue("#text"), /^1 1 1\n0 0 9 9 9 9 x2/);
});

onPage("an error appears once, by its field, and names the page's controls", async (page, shows) => {
  const errors = () => page.locator(".remark.error").evaluateAll((all) => all.map((error) => error.parentElement.id));
  await enter(page, "RGBYRG\nRGBYR\n");
  await shows("#text-remarks", "Line 2: this line has one word of 5 letters");
  assert.deepEqual(await errors(), ["text-remarks"]);
  await page.fill("#text", "top bottom front back left right\na b c d e f\n");
  await page.fill("#faces", "FRB");
  assert.deepEqual(await errors(), ["faces-remarks"]);
  await page.fill("#faces", "FRBLUD");
  await shows("#text-remarks", "Use the order in the text");
  assert.doesNotMatch(await page.textContent("main"), /--\w/);
  await page.click("#job-arrange");
  await page.fill("#box-height", "2");
  await shows("#rules-remarks", "the box has 8 cells");
  assert.deepEqual(await errors(), ["rules-remarks"]);
});
