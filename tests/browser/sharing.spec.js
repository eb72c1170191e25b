import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, TINY } from "./support/saves.js";
import { cells, copied, expectSameAfterReload, fireAt, message, press, view } from "./support/screen.js";

const FINISHED = { ...TINY, volleys: cells(`E5 ${TINY.hidden}`) };

/** Copies a link from a finished game, then becomes a reader who is in the middle of a game of their own. */
async function receive(page, action) {
  await resume(page, FINISHED);
  const address = await copied(page, action);
  await resume(page, { id: "own", opponent: "normal", volleys: ["A1", "B2"] });
  const own = await view(page);
  return { address, own };
}

test("with no share sheet, a link to the site's public address is put on the clipboard", async ({ page, context, host }) => {
  host.address = "https://sea.example/";
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await resume(page, FINISHED);
  await press(page, "copy-review");
  await expect(message(page)).toHaveText("Copied to the clipboard.");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("https://sea.example/#review=");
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
