// My puzzles.

import assert from "node:assert/strict";
import { anotherTab, board, choose, download, earlier, enter, retype, saved, specimen, suite } from "./browser.js";

const onPage = await suite();
const MINE = "a b c a b c\nb b a c c a\nc a a b c b\n";
const OTHER = "x y z x y z\ny y x z z x\nz x x y z y\n";

async function reloadWith(page, items) {
  await page.evaluate((items) => {
    [sessionStorage, localStorage].forEach((storage) => storage.clear());
    Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text));
    history.replaceState(null, "", location.pathname);
  }, items);
  await page.reload();
  await page.waitForSelector("main");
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
    [file.replace('"version":2', '"version":3'), "newer"],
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
  await page.goto(link);
  await page.waitForSelector("dialog", { state: "detached" });
  const start = await board(page);
  while (!(await page.isVisible(".solved"))) {
    await page.click("#hint");
    await page.waitForSelector(".hinted");
    while (await page.isVisible(".hinted")) await page.click(".turns .advised");
  }
  await choose(page, "#mutando .tower");
  await page.goto(link);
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
  // Chromium types each line by itself, so one long line is far quicker than many.
  await enter(page, `# ${"-".repeat(18_000)}\n${MINE}`);
  await shows("#trouble", "storage is full");
  await page.reload();
  assert.match(await download(page, "#rescue"), /a b c a b c/);
  await page.waitForSelector("#trouble", { state: "detached" });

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
  assert.deepEqual(await earlier(page), [MINE.replace("a", "c")]);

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

onPage("a text that format 2 had only in its undo steps becomes a version, or goes to the bin", async (page, shows) => {
  const items = JSON.parse(await specimen("storage-format-2.json"));
  const session = JSON.parse(items["cubewright.2"]);
  const { tower } = session.work;
  const overwritten = { ...tower, puzzle: { ...tower.puzzle, text: OTHER } };
  session.past = [{ ...overwritten, id: "1-2", name: "Deleted" }, overwritten];
  await reloadWith(page, { ...items, "cubewright.2": JSON.stringify(session) });
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("cubewright.2"))), []);
  assert.deepEqual(await saved(page), { Attic: MINE });
  await shows("#bin", "Deleted");
  assert.deepEqual(await earlier(page), [OTHER]);
});

onPage("storage of format 3, and an exported file of format 2, still open, with their versions and their bin", async (page, shows) => {
  const opens = async () => {
    assert.deepEqual(await saved(page), { Attic: MINE });
    await shows("#bin", "Cellar");
    await page.click(".saved .to-play");
    assert.equal((await board(page))[0], "Cube 1: top a, bottom c, front c, back b, left a, right b");
    assert.deepEqual(await earlier(page), [OTHER]);
  };
  await reloadWith(page, JSON.parse(await specimen("storage-format-3.json")));
  await opens();
  await reloadWith(page, {});
  await page.click("#tab-puzzles");
  await upload(page, await specimen("export-format-2.json"));
  await opens();
});

onPage("every imported puzzle is in sight, however old", async (page) => {
  const [old] = JSON.parse(await specimen("export-format-1.json")).puzzles;
  const file = (name) => JSON.stringify({ format: "cubewright puzzles", version: 1, puzzles: Array.from({ length: 8 }, (_, number) => ({ ...old, name: name + number, changed: 5 })) });
  await enter(page, OTHER);
  await page.click("#tab-puzzles");
  await upload(page, file("old"));
  await page.waitForSelector(".saved >> nth=8");
  assert.match(await page.inputValue(".saved .name >> nth=7"), /^old/);
});

onPage("persistence is not asked for where it is granted, nor twice", async (page, shows) => {
  const asksWith = async (isGranted) => {
    await page.evaluate((isGranted) => {
      globalThis.asked = 0;
      navigator.storage.persisted = async () => isGranted;
      navigator.storage.persist = async () => (globalThis.asked += 1) < 0;
    }, isGranted);
    await enter(page, `${MINE}${Math.random()}`);
    await page.click("#tab-puzzles");
    return page.evaluate(() => globalThis.asked);
  };
  assert.equal(await asksWith(true), 0);
  await reloadWith(page, {});
  assert.equal(await asksWith(false), 1);
  await shows("main", "seven days without a visit");
  await page.reload();
  assert.equal(await asksWith(false), 0);
});
