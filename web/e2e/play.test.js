import assert from "node:assert/strict";
import { board, choose, download, enter, PHONE, randomCubes, suite, swipe } from "./browser.js";

const onPage = await suite();

async function followHint(page) {
  const cube = await page.locator(".level.hinted").getAttribute("id");
  while ((await page.locator(".level.hinted").count()) > 0) {
    assert.equal(await page.locator(".level.hinted").getAttribute("id"), cube);
    await page.click(".turns .advised");
  }
}

for (const locale of ["en", "ko"]) {
  onPage(
    `on a phone the game is first, all in view, and solved by its hints (${locale})`,
    async (page) => {
      const outOfView = () =>
        page.locator("#status, #clashes, #advice, .level, #controls button, header a, header button").evaluateAll((parts) =>
          parts.filter((part) => {
            const { top, bottom, left, right, width, height } = part.getBoundingClientRect();
            const isSmall = part.matches("button, a") && Math.min(width, height) < 44;
            return isSmall || top < 0 || left < 0 || bottom > 640 || right > 360 || (part.id === "status" && part.scrollHeight > part.clientHeight);
          }).map((part) => part.id),
        );
      await page.tap("#turn-up");
      for (let hints = 0; (await page.locator(".solved").count()) === 0; hints += 1) {
        assert.ok(hints < 4);
        await page.tap("#hint");
        await page.waitForSelector(".level.hinted");
        assert.doesNotMatch(await page.textContent("#advice"), /\b[xyz]['2]?\b/);
        assert.deepEqual(await outOfView(), []);
        await followHint(page);
      }
      assert.deepEqual(await outOfView(), []);
    },
    { ...PHONE, locale },
  );
}

onPage("a hint stays through other moves, tabs and a reload, until it is carried out", async (page, shows) => {
  await page.click("#hint");
  await shows("#advice", /^Cube \d needs \w+ on top, \w+ facing you.*Next, (spin|roll|tip) it/);
  const advice = await page.textContent("#advice");
  await page.press("button.level:not(.hinted) >> nth=0", "ArrowUp");
  await page.click("#tab-puzzles");
  await page.click("#tab-play");
  await page.reload();
  await shows("#advice", advice);
  await page.click(".level.hinted");
  await followHint(page);
  await shows("#advice", "Swipe or drag");
});

onPage(
  "swipes, drags, buttons and keys make the same turns",
  async (page) => {
    const seen = new Set();
    for (const [right, down, button, key] of [[-60, 0, "left", "ArrowLeft"], [60, 0, "right", "ArrowRight"], [0, -60, "up", "ArrowUp"], [0, 60, "down", "ArrowDown"]]) {
      const drag = async () => {
        const { x, y } = await page.locator("#cube-1 .pose").boundingBox();
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + right, y + down, { steps: 4 });
        await page.mouse.up();
      };
      const outcomes = new Set();
      for (const turn of [() => swipe(page, "#cube-1 .handle", right, down), drag, () => page.click(`#turn-${button}`), () => page.press("#cube-1", key)]) {
        await turn();
        await page.waitForSelector("#undo[aria-disabled=false]");
        outcomes.add((await board(page))[1]);
        await page.click("#undo");
      }
      assert.equal(outcomes.size, 1, button);
      seen.add(...outcomes);
    }
    assert.equal(seen.size, 4);
    // Cube 2 starts with yellow in front, and blue at the back.
    assert.ok([...seen][0].includes("left yellow") && [...seen][2].includes("top yellow"), [...seen].join("\n"));
  },
  PHONE,
);

onPage(
  "a finger beside the cubes scrolls, and turns nothing",
  async (page) => {
    const start = await board(page);
    await swipe(page, "#cube-1 .sides", 0, -120);
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual(await board(page), start);
    await enter(page, randomCubes(20, 20, true));
    await page.click("#tab-play");
    await page.waitForFunction(() => document.getElementById("board")?.scrollTop > 0);
    const scrolled = await page.evaluate(() => document.getElementById("board").scrollTop);
    await swipe(page, "#cube-3 .sides", 0, 150);
    await page.waitForFunction((before) => document.getElementById("board").scrollTop < before, scrolled);
  },
  PHONE,
);

for (const [reducedMotion, animations] of [["no-preference", 1], ["reduce", 0]]) {
  onPage(
    `a turn has ${animations} animations when reduced motion is ${reducedMotion}`,
    async (page) => {
      const turnAndCount = async () => {
        document.getElementById("turn-up").click();
        await new Promise(requestAnimationFrame);
        return document.getAnimations().length;
      };
      assert.equal(await page.evaluate(turnAndCount), animations);
    },
    { reducedMotion },
  );
}

onPage(
  "dark mode has a dark ground",
  async (page) => assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(23, 24, 28)"),
  { colorScheme: "dark" },
);

onPage("every game starts unsolved", async (page, shows) => {
  await page.click("#tab-puzzles");
  await page.waitForSelector(".exhibit");
  const games = await page.locator(".exhibit .tower").count();
  assert.equal(games, 8);
  for (let game = 0; game < games; game += 1) {
    await choose(page, `.exhibit .tower >> nth=${game}`);
    await shows("#clashes", "faces clash");
  }
  await enter(page, "RGBYRR GBYRGG BYRGBB YRGBYY");
  await page.click("#tab-play");
  await shows("#clashes", "faces clash");
  await enter(page, "RRRRRR GGGGGG");
  await page.click("#tab-play");
  await shows("#clashes", "Nothing to solve");
});

async function linkOf(page, sent) {
  await page.click("#share");
  await page.check(`#send-${sent}`);
  return page.inputValue("#link");
}

onPage("sharing sends the puzzle or the answer, as asked", async (page, shows) => {
  await choose(page, "#mutando .tower");
  await page.click("#tab-solve");
  const links = { puzzle: await linkOf(page, "puzzle") };
  assert.doesNotMatch(await download(page, "#print-nets"), /solution/);
  assert.match(await download(page, "#print-worksheet"), /Draw the graph/);
  await page.keyboard.press("Escape");
  links.answer = await linkOf(page, "answer");
  assert.match(await download(page, "#print-netsWithSolution"), /the solution/);
  await page.selectOption("#paper", "Letter");
  assert.match(await download(page, "#print-key"), /size:612pt 792pt[^]*Key to puzzle 1/);
  await page.click("#copy");
  await shows("#copied", /The link is (copied|selected)/);

  const pupil = await (await page.context().browser().newContext({ locale: "en" })).newPage();
  await pupil.goto(links.puzzle);
  // Mutando is listed solved, so its cubes are tumbled.
  assert.match((await board(pupil))[0], /top blue, bottom yellow, front red, back red/);
  assert.equal(await pupil.locator("#verdict, .solved").count(), 0);
  await pupil.goto(links.answer);
  await pupil.locator("#verdict", { hasText: "There are 4 solutions" }).waitFor();
  await pupil.context().close();
});

onPage("a puzzle that was typed solved is tumbled in the pupil's link", async (page) => {
  const solved = "pa qa ra sa pa qa\nqa ra sa pa ra ra\nra sa pa qa sa qa\nsa pa qa ra pa sa\n";
  await enter(page, solved);
  const textOf = (link) => JSON.parse(Buffer.from(link.split("#")[1].split(".")[1], "base64url")).text;
  const rows = textOf(await linkOf(page, "puzzle")).trim().split("\n").slice(1).map((row) => row.split(" "));
  assert.deepEqual(rows.map((row) => row.toSorted()), solved.trim().split("\n").map((row) => row.split(" ").sort()));
  assert.ok([0, 1, 2, 3].some((side) => new Set(rows.map((row) => row[side])).size < 4));
  await page.keyboard.press("Escape");
  assert.equal(textOf(await linkOf(page, "answer")), solved);
});

onPage("tabbing over the cubes keeps the chosen one, and never freezes", async (page) => {
  await page.click("#cube-3");
  for (let presses = 0; presses < 40; presses++) await page.keyboard.down("Tab");
  await page.keyboard.up("Tab");
  assert.equal(await page.getAttribute(".level[aria-pressed=true]", "id"), "cube-3");
});

onPage(
  "two fingers on two cubes zoom, and neither freeze the page nor turn a cube",
  async (page) => {
    await page.tap("#cube-0");
    const before = await board(page);
    const boxes = await Promise.all([1, 2].map((cube) => page.locator(`#cube-${cube} .handle`).boundingBox()));
    const client = await page.context().newCDPSession(page);
    const spread = (gap) => boxes.map(({ x, y, width, height }, id) => ({ x: x + width / 2, y: y + height / 2 + (id === 0 ? gap : -gap), id }));
    await client.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: spread(0) });
    for (let gap = 8; gap <= 80; gap += 8) await client.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: spread(gap) });
    await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction(() => visualViewport.scale > 1.2);
    assert.deepEqual(await board(page), before);
    assert.equal(await page.getAttribute(".level[aria-pressed=true]", "id"), "cube-0");
  },
  PHONE,
);

onPage("a tower with an unknown face on a side is not called solved", async (page, shows) => {
  await enter(page, "? ? ? ? ? ?\nsun sun sun sun sun sun\n");
  await page.click("#tab-play");
  await shows("#clashes", "unknown face");
  assert.equal(await page.locator(".solved").count(), 0);
});

onPage("sharing warns of a puzzle that is unreadable or unsolvable", async (page, shows) => {
  for (const [text, warning] of [["RGB", "cannot be read"], ["RRRRRR RRRRRR GGBBYY YYBBGG", "has no solution"]]) {
    await enter(page, text);
    await page.click("#share");
    await shows("#doubt", warning);
    await shows("#copy", "Copy it anyway");
    await page.click("#close-dialog");
  }
});
