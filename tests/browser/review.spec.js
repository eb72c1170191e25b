import { expect, test } from "./support/fixtures.js";
import { link, open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { cells, expectCells, message, press } from "./support/screen.js";
import { holdEngine } from "./support/shortcuts.js";

// B1 passes up a certain hit for a cell that the misses around it have ruled out.
const CARELESS = { ...TINY, volleys: cells("D5 E4 A1 A2 E5 B1 C1 A3 B3") };

test("a review appears at once and fills in, grades each shot and links to the costliest", async ({ page }) => {
  await resume(page, CARELESS);
  const release = await holdEngine(page);
  await press(page, "review");
  await expect(message(page)).toHaveText("Shot 1 at D5, miss.");
  await expect(page.locator("#review-progress")).toHaveAttribute("value", "0");
  await expect(page.locator("#review-working")).toBeVisible();
  await release();
  await expect(page.locator("#review-working")).toBeHidden();
  await expect(page.locator("#accuracy")).toHaveText(/^\d\d%$/);
  await expect(page.locator("#luck-detail")).toContainText("5 hits, against");
  await expect(page.locator("#costliest li")).toHaveCount(3);

  await page.locator("#costliest button").first().click();
  await expect(message(page)).toHaveText("Shot 5 at E5, miss. Could not have hit: 0% chance. B1 was better (100%).");
  await expectCells(page, "miss", "D5 E4 A2", "review");
  await page.click("#review-next");
  await expect(message(page)).toContainText("Shot 6 at B1, hit. Strong: 100% chance.");
  await page.press("#review-slider", "End");
  await page.click("#review-next");
  await expect(page.locator("#review-position")).toHaveText("9/9");
  await press(page, "back");
  await expect(page.locator("#outcome")).toBeVisible();
});

test("following every hint grades as strong", async ({ page }) => {
  await open(page, link({ rules: "mini", opponent: "none" }));
  const shots = await page.evaluate(async () => {
    let shots = 0;
    for (; document.body.dataset.phase !== "over"; shots++) {
      document.querySelector('[data-action="hint"]').click();
      while (!document.querySelector("td.hint")) await new Promise((go) => setTimeout(go));
      document.querySelector("td.hint").click();
    }
    return shots;
  });
  await press(page, "review");
  await expect(page.locator("#grades li")).toHaveText([`Strong: ${shots}`, "Fair: 0", "Weak: 0", "Could not have hit: 0"]);
  await expect(page.locator("#accuracy")).toHaveText("100%");
});

test("a review from the Record shows both sides, and leads back there", async ({ page }) => {
  await store(page, savedResults([{}]));
  await open(page, "index.html#record");
  await press(page, "open-result");
  await expect(message(page)).toContainText("Shot 1 at A1, hit.");
  await page.getByRole("button", { name: "Computer" }).click();
  await expect(message(page)).toContainText("Shot 1 at A10, miss.");
  await expect(page.locator("#luck-detail")).toContainText("0 hits");
  await press(page, "back");
  await expect(page.locator("#record")).toBeVisible();
});
