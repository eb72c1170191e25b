import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, storedTexts, TINY } from "./support/saves.js";
import { cells, copied, expectSameAfterReload, fireAt, message, press, reload, view } from "./support/screen.js";

const FINISHED = { ...TINY, volleys: cells(`E5 ${TINY.hidden}`) };

/** Copies a link from a finished game, then becomes a reader who is in the middle of a game of their own. */
async function receive(page, action) {
  await resume(page, FINISHED);
  const address = await copied(page, action);
  await resume(page, { id: "own", opponent: "normal", volleys: ["A1", "B2"] });
  const own = await view(page);
  return { address, own };
}

test("a link is put on the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await resume(page, FINISHED);
  await press(page, "copy-review");
  await expect(page.locator("#copy-status")).toHaveText("Copied to the clipboard.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#review=");
});

test("without a clipboard the link is shown, selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await resume(page, FINISHED);
  await press(page, "copy-review");
  await expect(page.locator("#copy-status")).toHaveText("Copy this text to share it.");
  // Ctrl+C copies only from the box that has the focus.
  await expect(page.locator("#copy-text")).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toContain("#review=");
});

test("a shared game opens as a review, and disturbs neither the reader's game nor their Record", async ({ page }) => {
  const { address, own } = await receive(page, "copy-review");
  await open(page, address);
  await expect(message(page)).toContainText("Shot 1 at E5, miss.");
  await reload(page);
  await expect(page.locator("#review-position")).toHaveText("1/6");
  await press(page, "back");
  expect(await view(page)).toEqual(own);
  expect(await storedTexts(page, "result")).toEqual([]);
});

test("a challenge hides the same fleet, survives a reload and leaves the reader's game alone", async ({ page }) => {
  const { address, own } = await receive(page, "copy-challenge");
  await open(page, address);
  await expect(message(page)).toContainText("Your challenger sank this fleet in 6 shots.");
  await fireAt(page, "A1-C1");
  await expectSameAfterReload(page);
  await fireAt(page, "A3-B3");
  await expect(page.locator("#standing")).toHaveText("Your challenger needed 6 shots.");
  await press(page, "own-game");
  expect(await view(page)).toEqual(own);
});

for (const action of ["copy-review", "copy-challenge"]) {
  test(`a link from ${action} that is cut off, altered or newer gets a clear message`, async ({ page }) => {
    const { address, own } = await receive(page, action);
    for (const [spoiled, reason] of [
      [address.slice(0, -1), "cut off or has been altered"],
      [address.replace("=1/", "=2/"), "newer version"],
      [address.replace("2021", "2122"), "cut off or has been altered"],
    ]) {
      await open(page, spoiled);
      await expect(message(page)).toContainText(reason);
      expect(await view(page)).toEqual(own);
    }
  });
}
