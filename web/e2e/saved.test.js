// My puzzles.

import assert from "node:assert/strict";
import { board, choose, download, enter, retype, specimen, suite } from "./browser.js";

const onPage = await suite();
const MINE = "a b c a b c\nb b a c c a\nc a a b c b\n";
const OTHER = "x y z x y z\ny y x z z x\nz x x y z y\n";

/** Each saved puzzle's text by its name, as Export gives them. */
async function saved(page) {
  await page.click("#tab-puzzles");
  const { puzzles } = JSON.parse(await download(page, "#export"));
  return Object.fromEntries(puzzles.map(({ name, puzzle }) => [name, puzzle.text]));
}

async function anotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0]);
  await other.waitForSelector("main");
  return other;
}

async function reloadWith(page, items) {
  await page.evaluate((items) => {
    [sessionStorage, localStorage].forEach((storage) => storage.clear());
    Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text));
    history.replaceState(null, "", location.pathname);
  }, items);
  await page.reload();
}

const upload = (page, text) => page.setInputFiles("#import", { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });

onPage("cubes typed in a second tab outlive it, whatever the first does", async (page) => {
  const second = await anotherTab(page);
  await second.click("#tab-edit");
  await retype(second, "#text", MINE);
  await second.close();
  await page.click("#turn-up");
  assert.equal((await saved(await anotherTab(page)))["My puzzle 1"], MINE);
});

onPage("two tabs that change one puzzle each keep their own", async (page) => {
  await enter(page, MINE);
  const second = await anotherTab(page);
  await second.click("#face-0-right");
  await page.click("#face-1-front");
  await page.click("#face-2-front");
  const texts = [await page.inputValue("#text"), await second.inputValue("#text")];
  assert.deepEqual(await saved(second), { "My puzzle 1 (2)": texts[0], "My puzzle 1": texts[1] });
});

onPage("a puzzle and its game outlast any number of other moves", async (page, shows) => {
  await enter(page, MINE);
  await page.click("#tab-play");
  await page.click("#turn-up");
  const moved = await board(page);
  await choose(page, "#mutando .tower");
  for (let turn = 0; turn < 33; turn += 1) await page.keyboard.press("ArrowLeft");
  await page.reload();
  await page.click("#tab-puzzles");
  await page.click(".saved >> nth=1 >> .to-play");
  await shows("#title", "My puzzle 1");
  assert.deepEqual(await board(page), moved);
});

onPage("cubes are kept when others are pasted over them, or they are rubbed out letter by letter", async (page) => {
  await enter(page, MINE);
  await page.fill("#text", OTHER);
  for (let letter = 0; letter < OTHER.length; letter += 1) await page.keyboard.press("Backspace");
  await page.keyboard.type("RGBYRG");
  assert.deepEqual(await saved(page), { "My puzzle 1": MINE, "My puzzle 2": OTHER, "My puzzle 3": "RGBYRG" });
});

onPage("what is painted, designed or opened from a link is kept, and what is only looked at is not", async (page, shows) => {
  await choose(page, "#archSample");
  await choose(page, "#mutando .tower");
  await page.click("#tab-edit");
  await page.click("#face-0-right");
  await page.click("#tab-play");
  await page.click("#fresh");
  await shows("#title", "New puzzle 1");
  for (const format of [2, 1, 2]) {
    await page.goto(page.url().split("#")[0] + (await specimen(`link-format-${format}.txt`)));
    await page.waitForURL(/#solve/);
  }
  assert.deepEqual(Object.keys(await saved(page)).sort(), ["From a link 1", "From a link 2", "My puzzle 1", "New puzzle 1"]);
});

onPage("a puzzle is renamed, exported, deleted, restored and imported", async (page, shows) => {
  await enter(page, MINE);
  await page.click("#tab-puzzles");
  await retype(page, ".saved .name", "<b>Attic</b>");
  const file = await download(page, ".saved .export");
  await page.click(".saved .delete");
  await page.click("#offer");
  assert.deepEqual(await saved(page), { "<b>Attic</b>": MINE });
  await page.click(".saved .delete");
  await page.reload();
  await shows("main", "is kept here");
  for (const [text, notice] of [
    [file.slice(0, -9), "not a whole file"],
    [MINE, "Open a file"],
    [file.replace('"turns":[]', '"turns":[7]'), "not a whole file"],
    [file.replace('"version":1', '"version":2'), "newer"],
    [`\ufeff${file}\r\n`, "Puzzles added: 1"],
    [file, "here already"],
  ]) {
    await upload(page, text);
    await shows("#notice", notice);
  }
  await page.click(".saved .to-play");
  await shows("#title", "<b>Attic</b>");
});

onPage("a puzzle that was played before offers to resume or start afresh", async (page, shows) => {
  await page.click("#share");
  const link = await page.inputValue("#link");
  await page.click("#close-dialog");
  const start = await board(page);
  while (!(await page.isVisible(".solved"))) {
    await page.click("#hint");
    await page.waitForSelector(".hinted");
    while (await page.isVisible(".hinted")) await page.click(".turns .advised");
  }
  await choose(page, "#instant-insanity .tower");
  await shows("#played-before", "You have solved “Instant Insanity” before");
  await page.click("#resume");
  await shows("#clashes", "Solved!");
  await page.goto(link);
  await page.click("#afresh");
  assert.deepEqual(await board(page), start);
});

onPage("persistence is asked for, and storage that is full or switched off is said to be", async (page, shows) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => true;
  });
  await enter(page, OTHER);
  await page.click("#tab-puzzles");
  await shows("main", "Export them to carry");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key += 1) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await enter(page, MINE);
  await shows("#trouble", "storage is full");
  assert.match(await download(page, "#rescue"), /a b c a b c/);

  await page.context().addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => document.querySelector("!") }));
  const closed = await anotherTab(page);
  await enter(closed, MINE);
  await closed.locator("#trouble", { hasText: "does not let the page save" }).waitFor();
  assert.deepEqual(await saved(closed), { "My puzzle 1": MINE });
});

onPage("storage of format 1 opens, with the puzzles that only its undo steps held", async (page, shows) => {
  const text = await specimen("storage-format-1.json");
  await reloadWith(page, { "cubewright.1": text });
  assert.equal((await board(page))[0], "큐브 1: 위 a, 아래 c, 앞 c, 뒤 b, 왼쪽 a, 오른쪽 b");
  assert.deepEqual(Object.values(await saved(page)), [MINE]);

  const old = JSON.parse(text);
  const withText = (text) => ({ ...old.work, puzzles: { ...old.work.puzzles, tower: { ...old.work.puzzles.tower, text } } });
  const past = [OTHER, MINE.replace("a", "c")].map((text) => ({ job: "tower", work: withText(text) }));
  await reloadWith(page, { "cubewright.1": JSON.stringify({ ...old, past }) });
  await page.reload();
  assert.deepEqual(Object.values(await saved(page)).sort(), [MINE, OTHER]);
  await page.click("#tab-edit");
  await page.dblclick("#undo");
  assert.equal(await page.inputValue("#text"), OTHER);

  await reloadWith(page, { "cubewright.1": '{"work":{"puzzles":7}}', "cubewright.2": "[", "cubewright.2.puzzle.x": "{}" });
  await shows("#clashes", "faces clash");
});

onPage("storage of format 2, and an exported file of format 1, still open", async (page, shows) => {
  const opens = async () => {
    await page.click("#tab-puzzles");
    await page.click(".saved .to-play");
    await shows("#title", "Attic");
    assert.equal((await board(page))[0], "Cube 1: top a, bottom c, front c, back b, left a, right b");
    await page.click("#my-table");
    assert.equal(await page.inputValue("#side-0-front"), "b");
    await page.click("#close-dialog");
  };
  await reloadWith(page, JSON.parse(await specimen("storage-format-2.json")));
  await shows("#title", "Attic");
  await opens();
  await reloadWith(page, {});
  await page.click("#tab-puzzles");
  await upload(page, await specimen("export-format-1.json"));
  await opens();
});
