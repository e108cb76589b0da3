// `node web/e2e/speed.js`, after `web/test` and a release build: a 40-cube count in Chromium and natively.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch } from "./browser.js";

const here = (path) => new URL(path, import.meta.url).pathname;
const RUNS = 15;
const rules = { size: [1, 1, 1], sides: "any", ends: "any", touching: "any", target: "", inOrder: false };

const { browser, close } = await launch();
const page = await browser.newPage();
const glue = readFileSync(here("../src/wasm/solver/cubewright_wasm.js"), "utf8");
const wasm = readFileSync(here("../src/wasm/solver/cubewright_wasm_bg.wasm"), "base64");
await page.evaluate(
  async ([glue, wasm]) => {
    globalThis.reportProgress = () => undefined;
    globalThis.library = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
    await globalThis.library.default({ module_or_path: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)) });
  },
  [glue, wasm],
);

for (const [family, seed] of ["tower-balanced", "tower-planted"].flatMap((family) => [1, 2, 3].map((seed) => [family, seed]))) {
  const text = execFileSync(here("../../target/release/cubewright"), ["generate", family, "40", "--seed", String(seed)], { encoding: "utf8" });
  const puzzle = { job: "tower", text, faces: "", dataset: 0, mirrors: false, max: false, table: true, shape: "", rules, palette: [] };
  let [native, inPage] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run += 1) {
    const ran = spawnSync(here("../../target/release/cubewright"), ["tower", "--count=graph", "--threads=1", "--stats"], { input: text, encoding: "utf8" });
    const [answer, milliseconds] = await page.evaluate((request) => {
      const started = performance.now();
      return [JSON.parse(globalThis.library.search(request, "en")), performance.now() - started];
    }, JSON.stringify({ call: "count", count: "graph", puzzle }));
    if (answer !== ran.stdout.trim()) throw new Error(`${answer} in the page, ${ran.stdout} natively`);
    [native, inPage] = [Math.min(native, 1000 * Number(/in ([\d.]+) s/.exec(ran.stderr)[1])), Math.min(inPage, milliseconds)];
  }
  console.log(`${family} 40, seed ${seed}: ${inPage.toFixed(1)} ms in the page, ${native.toFixed(1)} ms native, ${(inPage / native).toFixed(2)}×`);
}
await close();
