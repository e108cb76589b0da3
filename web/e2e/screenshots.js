// `node web/e2e/screenshots.js`, after `web/test`: every screen at three widths and in both languages, in web/screenshots.

import { launch, NARROW_PHONE, PHONE } from "./browser.js";
import { SCREENS } from "./screens.js";

const { browser, address, close } = await launch();
for (const [device, options] of Object.entries({ narrow: NARROW_PHONE, phone: PHONE, desktop: { viewport: { width: 1200, height: 760 } } })) {
  for (const [locale, colorScheme] of [["en", "light"], ["ko", "dark"]]) {
    const page = await browser.newPage({ ...options, locale, colorScheme, reducedMotion: "reduce" });
    await page.goto(address);
    for (const [name, reach] of Object.entries(SCREENS)) {
      await reach(page);
      await page.evaluate(() => scrollTo(0, 0));
      await page.waitForTimeout(300);
      const path = new URL(`../screenshots/${device}-${locale}-${name}.png`, import.meta.url).pathname;
      await page.screenshot({ path, fullPage: !["play", "table", "share", "versions", "set"].includes(name) });
    }
    await page.close();
  }
}
await close();
