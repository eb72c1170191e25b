import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { cell, cells, cellsLike, expectCells, message, press, reload } from "./support/screen.js";
import { holdEngine } from "./support/shortcuts.js";

// E5 passes up a certain hit for a cell that the misses around it have ruled out.
const CARELESS = { ...TINY, volleys: cells("D5 E4 A1 A2 E5 B1 C1 A3 B3") };

const turningPoint = (page) => page.locator("#turning-points li", { hasText: "Shot 5 at E5" });

test("a review opens on the outcome and fills in, and a turning point leads to its shot", async ({ page }) => {
  await resume(page, CARELESS);
  const release = await holdEngine(page);
  await press(page, "review");
  await expect(message(page)).toHaveText("The whole fleet is sunk in 9 shots!");
  await expectCells(page, "sunk", TINY.hidden, "hunted");
  await expect(page.locator("#review-working")).toBeVisible();
  await release();
  await expect(page.locator("#review-working")).toBeHidden();
  await expect(page.locator("#score-in-words")).toContainText(`You took 9 shots. Play like yours averages ${await page.textContent("#fair-score")}`);

  await turningPoint(page).locator(".go").click();
  await expect(message(page)).toContainText("Shot 5 at E5, miss. No ship afloat could fit there");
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
  await turningPoint(page).locator(".retry").click();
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
  await expect(page.locator("#score-in-words")).toContainText("Computer had fired 16 shots");
  await press(page, "back");
  await expect(page.locator("#record")).toBeVisible();
});
