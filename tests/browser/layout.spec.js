import { expect, test } from "./support/fixtures.js";
import { IS_FULL_RUN } from "./support/full.js";
import { LANGUAGES } from "./support/languages.js";
import { link, open, start } from "./support/play.js";
import { resume, RUSSIAN, savedSettings, TINY } from "./support/saves.js";
import { button, cell, cells, log } from "./support/screen.js";
import { brokenWords, cutOff, resize, sidewaysOverflow, visitScreens } from "./support/screens.js";
import { fireQuickly, winQuickly } from "./support/shortcuts.js";
import { phone } from "./support/touch.js";

/** Phones upright and on their side, a tablet, and a desktop window at 200% zoom. */
const SIZES = [[320, 568], [390, 664], [844, 390], [568, 320], [768, 1024], [640, 400]];
const SMALLEST_SIZES = [[320, 568], [568, 320]];
/** The boxes whose words must be whole. A port's name is meant to lie outside it. */
const LABELS = ":is(button:not(.port), .button, .pills span, #touching):visible";

test.use({ hasTouch: true, reducedMotion: "reduce" });

for (const language of LANGUAGES) {
  test(`every screen fits in ${language}`, async ({ page }) => {
    const overflowing = [];
    // One walk for each size would take several times as long as resizing on each screen.
    await visitScreens(page, { language }, async (screen) => {
      for (const [width, height] of IS_FULL_RUN ? SIZES : SMALLEST_SIZES) {
        await resize(page, width, height);
        for (const box of await sidewaysOverflow(page)) overflowing.push(`${screen} at ${width}×${height}, ${box}`);
        for (const text of await cutOff(page, LABELS)) overflowing.push(`${screen} at ${width}×${height}, “${text}” is cut off`);
        for (const word of await brokenWords(page, LABELS)) overflowing.push(`${screen} at ${width}×${height}, “${word}” is broken`);
      }
    });
    expect(overflowing).toEqual([]);
  });
}

test("the cells to place on and to fire at are large enough for a finger", async ({ page }) => {
  await open(page, link());
  for (const board of ["own", "target"]) {
    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      const box = await cell(page, "E5", board).boundingBox();
      expect.soft(Math.min(box.width, box.height), `${board} at ${width}×${height}`).toBeGreaterThanOrEqual(width === 390 ? 30 : 24);
    }
    await start(page);
  }
});

test.describe(() => {
  test.use(phone(390, 664));

  for (const language of LANGUAGES) {
    test(`at 390×664 all that a turn needs is in view, and the board stays put, in ${language}`, async ({ page }) => {
      const game = { rules: "salvo", opponent: "normal", hidden: "B1-F1 A3-D3 A5-C5 A7-C7 A1-A2" };
      await resume(page, game, { settings: savedSettings({ language }) });
      const board = await page.locator("#target-board").boundingBox();
      // This salvo draws about the longest message there is.
      await fireQuickly(page, "A2 B1 A1 A5 B5");
      await button(page, "fire").tap();
      await expect(log(page)).toHaveCount(9);
      expect(await page.locator("#target-board").boundingBox()).toEqual(board);
      for (const part of ["#message", "#target-board", "#own-board", '[data-action="fire"]', "#mark"]) {
        await expect.soft(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
      }
    });
  }
});

test("on a phone's side, a review's verdict, board and stepper are in view together", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await resume(page);
  await winQuickly(page);
  await button(page, "review").tap();
  await page.tap("#review-shots");
  for (const part of ["#message", "#review-board", "#review-next"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("the log shows whole rows of one line each, even the longest in Russian", async ({ page }) => {
  const game = { rules: "russian", opponent: "normal", own: RUSSIAN, hidden: RUSSIAN, volleys: cells("J10 A1-D1 J10") };
  await resume(page, game, { settings: savedSettings({ language: "ru" }) });
  await expect(log(page).nth(4)).toHaveText("Компьютер Г1 убил: четырёхпалубный");
  const clipped = page.locator("#log-panel *").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(await clipped).toBe(0);
  const heights = await log(page).evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  expect(new Set(heights).size).toBe(1);
  expect((await page.locator("#log-panel .scroller").boundingBox()).height % heights[0]).toBe(0);
});

test("the end of a solo game leaves the board where it was on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await resume(page, TINY);
  const board = await page.locator("#target-board").boundingBox();
  await winQuickly(page);
  expect(await page.locator("#target-board").boundingBox()).toEqual(board);
});

test("a mission's goals are in view on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "index.html#campaign=1");
  await expect(page.locator("#goals")).toBeInViewport({ ratio: 0.99 });
});
