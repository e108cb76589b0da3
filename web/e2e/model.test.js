// Two tabs do things at random, and no whole puzzle may be lost. `SEEDS=1000 node --test e2e/model.test.js` tries more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./model/tabs.js";

const SEEDS = Number(process.env.SEEDS ?? 20);
const STEPS = 40;

function randomFrom(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647);
  [next(), next()];
  const below = (limit) => next() % limit;
  return { below, pick: (items) => items[below(items.length)] };
}

const entryOf = ({ state }) => state.value.work.tower;
const textOf = (page) => entryOf(page).puzzle.text;
const isOwn = (page) => entryOf(page).origin !== "readyMade";
const textsOf = (saved) => saved.versions.map(({ puzzle }) => puzzle.text);

/** What a person does. Each calls `act` for every key or click. */
function deeds({ below, pick }, files) {
  const cube = () => `${Array.from({ length: 6 }, () => pick(["a", "b", "c", "dd"])).join(" ")}\n`;
  const cubes = () => Array.from({ length: 1 + below(3) }, cube).join("");
  const write = (page, text) => page.dispatch(page.go("edit", "tower"), page.type("text", text));
  const replace = (page, text) => page.dispatch(page.go("edit", "tower"), page.replaceText(text));
  const typeOn = (page, act, text) => [...text].forEach((key) => act("edit", () => write(page, textOf(page) + key)));
  const some = (page, isInBin) => pick(page.shelf.value.filter((saved) => saved.isInBin === isInBin));
  const on = (saved, deed) => saved && deed(saved);
  return {
    type: (page, act) => typeOn(page, act, cube()),
    typeHalf: (page, act) => typeOn(page, act, cube().slice(0, 5)),
    typeWithin(page, act) {
      const at = below(textOf(page).length + 1);
      act("edit", () => write(page, `${textOf(page).slice(0, at)}${pick(["a", " "])}${textOf(page).slice(at)}`));
    },
    backspace(page, act) {
      for (let keys = pick([1, 1, 20]); keys > 0 && textOf(page); keys -= 1) act("edit", () => write(page, textOf(page).slice(0, -1)));
    },
    clearByWords(page, act) {
      while (textOf(page)) act("edit", () => write(page, textOf(page).replace(/\S*\s*$/, "")));
    },
    selectAllAndType(page, act) {
      const text = cubes();
      act("edit", () => replace(page, text[0]));
      typeOn(page, act, text.slice(1));
    },
    selectAllAndDelete: (page, act) => act("edit", () => replace(page, "")),
    paste: (page, act) => act("edit", () => replace(page, cubes())),
    paint: (page, act) => act("edit", () => page.dispatch(page.go("edit", "tower"), page.edit({ kind: "paint", cube: 0, face: below(6), label: "b" }))),
    play: (page, act) => act("edit", () => page.dispatch(page.go("play"), page.turn(0, "x"))),
    undo(page, act) {
      page.dispatch(page.go("edit", "tower"));
      for (let presses = 1 + below(4); presses > 0; presses -= 1) act("undo", page.undoHere);
    },
    redo: (page, act) => act("undo", page.redoHere),
    undoInPuzzles: (page, act) => act("move", () => [page.dispatch(page.go("puzzles")), page.undoHere()]),
    startAnother: (page, act) => act("start", () => page.dispatch(page.startAnother)),
    openFile: (page, act) => act("start", () => page.dispatch(page.openText(cubes()))),
    openPublished: (page, act) => act("start", () => page.dispatch(page.visit(page.PUBLISHED[0].puzzles[0], "readyMade", "Classic"))),
    openSaved: (page, act) => on(some(page, false), ({ id }) => act("start", () => page.dispatch(page.reopen(id)))),
    restoreVersion: (page, act) => on(page.savedAs(entryOf(page).id), ({ versions }) => act("edit", () => page.dispatch(page.restoreVersion(pick(versions))))),
    rename: (page, act) => on(some(page, false), ({ id }) => act("move", () => page.relabel(id, { name: pick(["Attic", ""]) }))),
    delete: (page, act) => on(some(page, false), (saved) => act("move", () => page.discard(saved))),
    restore: (page, act) => on(some(page, true), ({ id }) => act("move", () => page.restore(id))),
    export: (page) => files.push(page.fileOf(page.shelf.value.map(page.withItsPast))),
    import: (page) => files.length > 0 && page.importPuzzles(pick(files)),
    emptyBin: (page, act) => below(3) === 0 && act("empty", page.emptyBin),
    reload: (_, __, tab) => tab.load(),
  };
}

/** The puzzles in the storage, by id, each with whether it is in the bin. It is read apart from the page's code. */
function labelsIn({ items }) {
  const labels = Object.keys(items).filter((key) => /^cubewright\.3\.puzzle\.[^/]+$/.test(key));
  return new Map(labels.map((key) => JSON.parse(items[key])).map(({ id, isInBin }) => [id, isInBin]));
}

/** Gives each puzzle's whole texts that were ever saved, the last one last, and the puzzles as a new tab finds them. */
async function live(seed, browser) {
  const random = randomFrom(seed);
  const tabs = [await browser.newTab(), await browser.newTab()];
  const all = deeds(random, []);
  const saved = new Map();
  const story = [];
  for (let step = 0; step < STEPS; step += 1) {
    const [tab, deed] = [random.pick(tabs), random.pick(Object.keys(all))];
    story.push(`${tabs.indexOf(tab)} ${deed}`);
    const told = `seed ${seed}: ${story.join(", ")}`;
    // A tab may act before it has heard what the other did.
    if (random.below(4) > 0) tab.hear();
    const { page } = tab;
    const act = (kind, action) => {
      const [before, wasOwn, labels] = [entryOf(page), isOwn(page), labelsIn(browser)];
      action();
      const { id, puzzle } = entryOf(page);
      if (kind === "empty") {
        for (const [gone, wasInBin] of labels) {
          if (labelsIn(browser).has(gone)) continue;
          assert.ok(wasInBin, told);
          saved.delete(gone);
        }
      }
      if (kind === "edit" && wasOwn) assert.equal(id, before.id, `an edit started another puzzle in ${told}`);
      if (kind === "undo" && wasOwn && isOwn(page)) assert.equal(id, before.id, `undo left its puzzle in ${told}`);
      const isChanged = id !== before.id || puzzle.text !== before.puzzle.text;
      if (isChanged && isOwn(page) && page.reading.value.nets && kind !== "move" && !page.trouble.value && labelsIn(browser).has(id)) {
        saved.set(id, [...(saved.get(id) ?? []), puzzle.text]);
      }
      if (isChanged && kind === "edit" && browser.room === Infinity && puzzle.text.trim()) assert.equal(labelsIn(browser).get(id), false, told);
    };
    const labels = labelsIn(browser);
    await all[deed](page, act, tab);
    if (deed === "reload" && browser.room === Infinity) assert.deepEqual(labelsIn(browser), labels, `a reload changed the list in ${told}`);
  }
  const { page } = await browser.newTab();
  return { saved, found: (id) => page.savedAs(id), told: `seed ${seed}: ${story.join(", ")}` };
}

test("every whole puzzle that was ever saved can still be reached, unless the bin was emptied", async () => {
  let checked = 0;
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const { saved, found, told } = await live(seed, new Browser());
    for (const [id, texts] of saved) {
      assert.ok(found(id), told);
      assert.deepEqual(texts.filter((text) => !textsOf(found(id)).includes(text)), [], told);
      checked += texts.length;
    }
  }
  console.log(`${checked} saves of ${SEEDS} seeds were found again.`);
  assert.ok(checked > 10 * SEEDS);
});

test("a storage that fills up drops versions, but never a puzzle's last whole one", async () => {
  let dropped = 0;
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const { saved, found, told } = await live(seed, new Browser(25_000));
    for (const [id, texts] of saved) {
      assert.ok(found(id)?.versions.some(({ isWhole }) => isWhole), told);
      dropped += texts.filter((text) => !textsOf(found(id)).includes(text)).length;
    }
  }
  assert.ok(dropped > 0);
});

test("half-typed versions go first, and a text that cannot fit costs none", async () => {
  const { page } = await new Browser(20_000).newTab();
  const write = (text) => page.dispatch(page.type("text", text));
  const texts = () => textsOf(page.savedAs(entryOf(page).id));
  const whole = ["a b c a b c\n", "a b c a b c\nb b a c c a\n", "a b c a b c\nb b a c c c\n"];
  whole.forEach(write);
  for (let number = 0; number < 50; number += 1) write(`half ${number} `);
  assert.equal(page.trouble.value, null);
  assert.deepEqual(texts().slice(-3), whole.toReversed());
  assert.ok(texts().length < 30 && texts()[0] === "half 49 ");
  const before = texts();
  write("a b c a b c\n".repeat(5000));
  assert.equal(page.trouble.value, "storageFull");
  assert.deepEqual(texts().slice(1), before);
});

test("a version that could not be stored does not make a stored one spare", async () => {
  const browser = new Browser(60_000);
  const { page } = await browser.newTab();
  const write = (text) => page.dispatch(page.type("text", text));
  const first = `# ${"-".repeat(20_000)}\na b c a b c\n`;
  write(first);
  const { id } = entryOf(page);
  write(`${first}# ${"-".repeat(70_000)}\n`);
  page.dispatch(page.startAnother);
  write(`# ${"=".repeat(19_000)}\nb b b a a a\n`);
  page.dispatch(page.startAnother);
  write(`# ${"+".repeat(19_000)}\nc c c a a a\n`);
  page.dispatch(page.startAnother);
  write(`# ${"~".repeat(19_000)}\nc c c b b b\n`);
  assert.deepEqual(textsOf((await browser.newTab()).page.savedAs(id)), [first]);
});
