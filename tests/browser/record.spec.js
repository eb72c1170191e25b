import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { fireAt, message, press } from "./support/screen.js";
import { winQuickly } from "./support/shortcuts.js";

const results = (page) => page.locator("#results li");
const totals = (page, matchup) => page.locator("#totals tr", { hasText: matchup }).locator("td");
const bars = async (page, kind) => (await page.getAttribute(`#chart-${kind}`, "d")).split("M").length - 1;

test("a finished game goes into a Record that was empty", async ({ page }) => {
  await resume(page, { ...TINY, opponent: "easy" });
  await press(page, "record");
  await expect(message(page)).toContainText("No finished games yet");
  await press(page, "back");
  await winQuickly(page);
  await expect(page.locator("#standing")).toHaveText("Your best score yet.");
  await press(page, "record");
  await expect(results(page)).toHaveText([/5×5, 2 ships · EasyWon · 5 shots/]);
});

test("totals, streaks and best scores are kept per level, and help or a seed sets no best score", async ({ page }) => {
  const games = [{ misses: 9 }, { misses: 5 }, { assisted: true }, { lost: true }, { origin: "seed" }, { opponent: "hard", lost: true }];
  await store(page, savedResults(games));
  await open(page, "index.html#record");
  await expect(totals(page, "Classic · Normal")).toHaveText(["5", "4", "1", "1", "3", "22"]);
  await expect(totals(page, "Classic · Hard")).toHaveText(["1", "0", "1", "0", "0", "–"]);
  await expect(results(page)).toContainText(["Lost", "seeded", "Lost", "assisted", "22 shots", "26 shots"]);
  expect([await bars(page, "won"), await bars(page, "lost")]).toEqual([4, 2]);

  await page.selectOption("#record-filter", { label: "Classic · Hard" });
  await expect(results(page)).toHaveCount(1);
  await expect(page.locator("#record-chart-caption")).toHaveText("Last 1 game: 17.0 shots on average");
});

test("with 2,000 games stored, a shot reads none of them and the Record lists a page at a time", async ({ page }) => {
  await page.addInitScript(() => {
    const read = Storage.prototype.getItem;
    window.resultsRead = 0;
    Storage.prototype.getItem = function (key) {
      window.resultsRead += Number(key.includes(".result."));
      return read.call(this, key);
    };
  });
  await resume(page, { opponent: "normal" }, savedResults(Array.from({ length: 2000 }, (_, game) => ({ lost: game % 4 === 0 }))));
  await fireAt(page, "A1 J10");
  expect(await page.evaluate(() => window.resultsRead)).toBe(0);

  await press(page, "record");
  await expect(totals(page, "Classic · Normal")).toHaveText(["2000", "1500", "500", "3", "3", "17"]);
  expect(await page.evaluate(() => window.resultsRead)).toBeGreaterThanOrEqual(2000);
  await expect(results(page)).toHaveCount(20);
  await press(page, "more-results");
  await expect(results(page)).toHaveCount(40);
});
