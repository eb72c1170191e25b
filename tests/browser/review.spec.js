import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { cell, cells, cellsLike, expectCells, message, press, reload } from "./support/screen.js";
import { outOfView } from "./support/screens.js";
import { holdEngine } from "./support/shortcuts.js";

// E5 passes up a certain hit for a cell that the misses around it have ruled out.
const CARELESS = { ...TINY, volleys: cells("D5 E4 A1 A2 E5 B1 C1 A3 B3") };


async function goToShot(page, number) {
  await page.click("#review-shots");
  await page.locator("#review-slider").fill(String(number));
}

test("a review opens on the outcome and fills in, and each shot is one tap away", async ({ page }) => {
  await resume(page, CARELESS);
  const release = await holdEngine(page);
  await press(page, "review");
  await expect(message(page)).toHaveText("The whole fleet is sunk in 9 shots!");
  await expectCells(page, "sunk", TINY.hidden, "hunted");
  await expect(page.locator("#review-working")).toBeVisible();
  await release();
  await expect(page.locator("#review-working")).toBeHidden();
  await expect(page.locator("#lesson-title")).not.toBeEmpty();
  await expect(cellsLike(page, ".hint", "review")).toHaveAccessibleName(/better shot/);
  const score = await page.textContent("#fair-score");
  await press(page, "review-more");
  await expect(page.locator("#score-in-words")).toContainText(`You took 9 shots. Your skill: ${score}`);
  await press(page, "back");
  await goToShot(page, 5);
  await expect(message(page)).toContainText("Shot 5 at E5, miss. No ship could fit there");
  await expect(cellsLike(page, ".hint", "review")).toHaveAccessibleName(/^B1, .*better shot/);
  await expectCells(page, "ship", "", "review");
  await press(page, "review-ships");
  await expectCells(page, "ship", "B1-C1 A3-B3", "review");
  await page.click("#review-next");
  await expect(message(page)).toContainText("Shot 6 at B1, hit. A good shot");
  await page.press("#review-slider", "End");
  await page.click("#review-next");
  await expect(page.locator("#review-position")).toHaveText("9/9");
  await press(page, "back");
  await press(page, "back");
  await expect(page.locator("#outcome")).toBeVisible();
});

test("another try takes the mouse and the keyboard, and survives a reload", async ({ page }) => {
  await resume(page, CARELESS);
  await press(page, "review");
  await goToShot(page, 5);
  await press(page, "review-retry");
  await cell(page, "B1", "review").click();
  await expect(message(page)).toContainText("Shot 5 at B1, hit. A good shot");
  await reload(page);
  await cell(page, "C1", "review").press("Enter");
  await expectCells(page, "sunk", "A1-C1", "review");
});

test("a review from the Record shows both sides, and leads back there", async ({ page }) => {
  await store(page, savedResults([{}]));
  await open(page, "index.html#record");
  await press(page, "open-result");
  await expect(message(page)).toHaveText("You win in 17 shots!");
  await page.getByRole("button", { name: "Computer" }).click();
  await press(page, "review-more");
  await expect(page.locator("#score-in-words")).toContainText("Computer had fired 16 shots");
  await press(page, "back");
  await press(page, "back");
  await expect(page.locator("#record")).toBeVisible();
});

test("on a phone, the lesson and its practice need no scrolling, and the keyboard plays a position", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  // The last shot is fired here, so that the game enters the Record.
  await resume(page, { ...TINY, volleys: CARELESS.volleys.slice(0, -1) });
  await cell(page, "B3").click();
  await press(page, "review");
  await expect(page.locator("#review-practise")).toBeVisible();
  expect(await outOfView(page, ["#message", "#fair-score", "#review-practise", "#review-board", "#review-more"])).toEqual([]);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await outOfView(page, ["#review-practise", "#review-board", "#example-better", "#review-shots", "#review-more"])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  await page.setViewportSize({ width: 390, height: 664 });
  await page.click("#review-practise");
  await expect(page.locator("#practice-board td:focus")).toBeVisible();
  expect(await outOfView(page, ["#message", "#practice-board", "#practice-next"])).toEqual([]);
  await page.locator('#practice-board [data-state="unknown"]').first().press("Enter");
  await expect(page.locator("#practice-next")).toBeFocused();
  const verdict = await message(page).textContent();
  await page.reload();
  await expect(message(page)).toHaveText(verdict);
  await page.press("#practice-next", "Enter");
  await expect(page.locator("#practice-board td:focus")).toBeVisible();
  await expect(page.locator('#practice-answers [data-answer="open"]')).toHaveCount(7);
  await page.goBack();
  await expect(page.locator("#review-practise")).toBeVisible();
});
