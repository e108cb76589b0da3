// Each screen of the page, and how to reach it from the one before.

import { choose, enter, SLOW_TO_COUNT } from "./browser.js";

const solved = (selector, shown) => async (page) => {
  await choose(page, selector);
  await page.click("#tab-solve");
  await page.waitForSelector(shown);
};

export const SCREENS = {
  play: async (page) => {
    await page.click("#hint");
    await page.waitForSelector(".hinted");
  },
  table: async (page) => {
    await page.click("#my-table");
    await page.selectOption("#side-3-front", { index: 1 });
    await page.click("#mark-none");
    await page.waitForSelector("#marks li");
  },
  edit: async (page) => {
    await page.click("#close-dialog");
    await page.click("#tab-edit");
    await page.click("#face-1-front");
  },
  tower: async (page) => {
    await solved("#instant-insanity .tower", "#stage")(page);
    for (const part of ["#counts", "#what-was-read", "#method"]) await page.click(`${part} summary`);
    await page.waitForSelector("#method img");
  },
  share: (page) => page.click("#share"),
  versions: async (page) => {
    await page.keyboard.press("Escape");
    await enter(page, "RGBYRG\nGGBYYR\nBBRYGY\nYRRGBB\n");
    await page.fill("#text", "4\nRGBYRG\nGGBYYR\nBBRYGY\nYRRGBB\n4\nRRRRRR\nRRRRRR\nGGBBYY\nYYBBGG\n");
    await page.click("#earlier");
  },
  set: async (page) => {
    await page.keyboard.press("Escape");
    await page.click("#tab-play");
  },
  puzzles: async (page) => {
    await page.click("#tab-puzzles");
    await page.click(".saved >> nth=1 >> .delete");
    await page.click("#bin summary");
    await page.click("#empty-bin");
  },
  contest: solved("#towerSample", "#stage"),
  obstacle: solved("#unsolvableSample", "#use-mended"),
  repaint: solved("#repaintSample", "#stage"),
  box: solved("#mayblox .arrange", "#count-placements strong"),
  rules: (page) => page.click("#tab-edit"),
  dice: solved("#archSample", "#stage"),
  shape: (page) => page.click("#tab-edit"),
  error: (page) => enter(page, "RGBYRG\nRGBYR\n"),
  counting: async (page) => {
    await enter(page, SLOW_TO_COUNT);
    await page.click("#tab-solve");
    await page.waitForSelector("#count-graph progress");
  },
};
