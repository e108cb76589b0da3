// The page as a whole: its size, offline use, and accessibility.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { NARROW_PHONE, serve, suite } from "./browser.js";
import { SCREENS } from "./screens.js";

const onPage = await suite();

test("the first module names no message that it leaves out", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "latin1");
  const module = read("../src/wasm/editor/cubewright_wasm_bg.wasm");
  const keysOf = (file) => read(`../../crates/core/messages/en/${file}.ftl`).match(/^[a-z][\w-]*(?= =)/gm);
  const kept = ["words", "input", "jobs", "questions"].flatMap(keysOf);
  const isNamed = (key) => module.includes(key) && !kept.some((other) => other.includes(key));
  assert.ok(module.includes("held-top"));
  assert.deepEqual(["solvers", "report", "pictures", "verify"].flatMap(keysOf).filter(isNamed), []);
});

onPage("the game is playable from under 500 KB, and everything works with the server gone", async (page, shows) => {
  const { served, address, stop } = await serve();
  try {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(address);
    await page.locator("#turn-up").evaluate((button) => button.click());
    await page.waitForSelector("#undo[aria-disabled=false]");
    const bytes = served.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`The first load is ${Math.round(bytes / 1000)} KB.`);
    assert.ok(bytes < 500_000);
    await page.clock.resume();
    await shows("#offline", "works offline");
  } finally {
    stop();
  }
  await page.reload();
  await page.click("#tab-solve");
  await shows("#verdict", "exactly one solution");
});

for (const [name, options] of [["an English desktop", {}], ["a narrow, dark, Korean phone", { ...NARROW_PHONE, locale: "ko", colorScheme: "dark" }]]) {
  onPage(
    `on ${name} every screen fits, and axe-core finds nothing serious`,
    async (page) => {
      await page.evaluate(axe.source);
      for (const [screen, reach] of Object.entries(SCREENS)) {
        await reach(page);
        const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), [], screen);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, screen);
      }
    },
    { reducedMotion: "reduce", ...options },
  );
}

onPage("the kept page opens when the server stalls, or has lost it", async (page, shows) => {
  const { fault, address, stop } = await serve();
  try {
    await page.goto(address);
    await page.click("#turn-up");
    await shows("#offline", "works offline");
    for (const answer of [() => undefined, (response) => response.writeHead(200).write("<"), (response) => response.writeHead(404).end("Not found")]) {
      fault.answer = answer;
      await page.reload();
      await shows("#clashes", "faces clash");
    }
  } finally {
    stop();
  }
});

onPage(
  "a page that cannot start says why",
  async (page, shows) => {
    const other = await page.context().newPage();
    await other.route("**/*.wasm", (route) => route.abort());
    await other.goto(page.url());
    await other.locator(".loading", { hasText: "could not be loaded" }).waitFor();
    await page.addInitScript(() => (WebAssembly.validate = (bytes) => !new Uint8Array(bytes).includes(0xfd)));
    await page.reload();
    await shows("#unsupported", "lacks WebAssembly SIMD");
  },
  { serviceWorkers: "block" },
);
