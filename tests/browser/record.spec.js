import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { cellsLike, chooseFromMenu, message, press } from "./support/screen.js";
import { winQuickly } from "./support/shortcuts.js";

const results = (page) => page.locator("#results li");
const totals = (page, matchup) => page.locator("#totals tr", { hasText: matchup }).locator("td");
const bars = async (page, kind) => (await page.getAttribute(`#chart-${kind}`, "d")).split("M").length - 1;

test("a finished game goes into a Record that was empty", async ({ page }) => {
  await resume(page, { ...TINY, opponent: "easy" });
  await chooseFromMenu(page, "record");
  await expect(message(page)).toContainText("You have not finished a game yet");
  await press(page, "back");
  await winQuickly(page);
  await expect(page.locator("#standing")).toHaveText("That is your best score yet!");
  await chooseFromMenu(page, "record");
  await expect(results(page)).toHaveText([/5×5, ships 3 2 · EasyWon · 5 shots/]);
});

test("totals, streaks and best scores are kept per level, and help or a seed sets no best score", async ({ page }) => {
  const games = [{ misses: 9 }, { misses: 5 }, { assisted: true }, { lost: true }, { origin: "seed" }, { opponent: "hard", lost: true }];
  await store(page, savedResults(games));
  await open(page, "index.html#record");
  await expect(totals(page, "Classic · Normal")).toHaveText(["5", "4", "1", "1", "3", "22"]);
  await expect(totals(page, "Classic · Hard")).toHaveText(["1", "0", "1", "0", "0", "–"]);
  await expect(results(page)).toContainText(["Lost", "set by a link", "Lost", "with help", "22 shots", "26 shots"]);
  expect([await bars(page, "won"), await bars(page, "lost")]).toEqual([4, 2]);

  await page.selectOption("#record-filter", { label: "Classic · Hard" });
  await expect(results(page)).toHaveCount(1);
  await expect(page.locator("#record-chart-caption")).toHaveText("In these games, you have not yet sunk a whole fleet without help");
});

test("older games are scored in the background, and the Admiral's page shows what it learnt from them", async ({ page }) => {
  await store(page, savedResults([{ misses: 5 }, {}]));
  await open(page, "index.html#record");
  await expect(results(page)).toContainText([/skill score \d\d/, /skill score \d\d/]);
  await expect(page.locator("#trend-chart text")).toHaveText([/^Admiral \d\d$/, /^Hard/, /^Normal/, /^Easy/]);
  await press(page, "admiral");
  await expect(cellsLike(page, ".heat-5", "opening").first()).toHaveAccessibleName(/^A1, /);
  await press(page, "forget");
  await press(page, "confirm");
  await expect(page.locator("#admiral-memory-maps")).toBeHidden();
});
