// Share tries the share sheet, then the clipboard, and then shows the text for the player to copy.
import { expect, test } from "./support/fixtures.js";
import { invite } from "./support/friends.js";
import { open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { cells, chooseFromMenu, copied, expectSameAfterReload, fireAt, message, press, view } from "./support/screen.js";

const FINISHED = { ...TINY, volleys: cells(`E5 ${TINY.hidden}`) };

/** Copies a link from a finished game, then becomes a reader who is in the middle of a game of their own. */
async function receive(page, action) {
  await resume(page, FINISHED);
  const address = await copied(page, action);
  await resume(page, { id: "own", opponent: "normal", volleys: ["A1", "B2"] });
  const own = await view(page);
  return { address, own };
}

/**
 * Gives the page a share sheet, which headless Chromium lacks, and notes in `window.offered` what each call is given.
 * `window.closeSheet(errorName)` closes it: with no name as if the player chose an app, and otherwise with that error.
 */
function addShareSheet(page) {
  return page.addInitScript(() => {
    window.offered = [];
    navigator.share = (data) =>
      new Promise((resolve, reject) => {
        window.offered.push(data);
        window.closeSheet = (errorName) => (errorName ? reject(new DOMException("", errorName)) : resolve());
      });
  });
}

/** Notes in `window.written` each text that the page gives the real clipboard. */
function watchClipboard(page) {
  return page.addInitScript(() => {
    window.written = [];
    const { writeText } = Clipboard.prototype;
    Clipboard.prototype.writeText = function (text) {
      window.written.push(text);
      return writeText.call(this, text);
    };
  });
}

/** Closes the share sheet, and waits for the next task, by which the page has handled its promise. */
function closeSheet(page, errorName) {
  return page.evaluate((errorName) => {
    window.closeSheet(errorName);
    return new Promise((resolve) => setTimeout(resolve));
  }, errorName);
}

const allowClipboard = (page) => page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

for (const [outcome, errorName] of [["takes the invitation", undefined], ["is closed by the player", "AbortError"]]) {
  test(`when the share sheet ${outcome}, nothing is copied or shown, and Share works again`, async ({ page, host }) => {
    await addShareSheet(page);
    await watchClipboard(page);
    const url = await invite(page, host);
    const status = await message(page).textContent();
    await press(page, "share");
    await closeSheet(page, errorName);
    expect(await page.evaluate(() => window.written)).toEqual([]);
    await expect(message(page)).toHaveText(status);
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    await press(page, "share");
    expect(await page.evaluate(() => window.offered)).toEqual([{ url }, { url }]);
  });
}

test("when the browser refuses to open its share sheet, the link goes to the clipboard", async ({ page, host }) => {
  await addShareSheet(page);
  await allowClipboard(page);
  const invitation = await invite(page, host);
  await press(page, "share");
  await closeSheet(page, "NotAllowedError");
  await expect(message(page)).toContainText("Copied. You can now paste it into a message.");
  expect(await readClipboard(page)).toBe(invitation);
});

test("with no share sheet, a link to the site's public address goes to the clipboard", async ({ page, host }) => {
  host.address = "https://sea.example/";
  await allowClipboard(page);
  await store(page, savedResults([{}]));
  // The page learns its public address after its first frame, and only an invitation shows when it has.
  await invite(page, host);
  await expect(page.locator("#invite")).toHaveValue(/^https:\/\/sea\.example\/#invite=/);
  await chooseFromMenu(page, "record", "open-result", "review-more", "copy-review");
  await expect(message(page)).toHaveText("Copied. You can now paste it into a message.");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  expect(await readClipboard(page)).toContain("https://sea.example/#review=");
});

for (const [fault, breakClipboard] of Object.entries({
  "there is no clipboard": () => delete Navigator.prototype.clipboard,
  "the clipboard refuses": () => (Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))),
})) {
  test(`with no share sheet, the link is shown and selected if ${fault}`, async ({ page, host }) => {
    await page.addInitScript(breakClipboard);
    const invitation = await invite(page, host);
    await press(page, "share");
    await expect(page.locator("#copy-status")).toHaveText("Copy this text to share it.");
    // Ctrl+C copies only from the box that has the focus.
    await expect(page.locator("#copy-text")).toBeFocused();
    expect(await page.evaluate(() => String(getSelection()))).toBe(invitation);
  });
}

test("without a clipboard, the link to a finished game is shown and selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await resume(page, FINISHED);
  for (const action of ["review", "review-more", "copy-review"]) await press(page, action);
  await expect(page.locator("#copy-text")).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toContain("#review=");
});

test("a challenge hides the same fleet, survives a reload and leaves the reader's game alone", async ({ page }) => {
  const { address, own } = await receive(page, "copy-challenge");
  await open(page, address);
  await expect(message(page)).toContainText("Your friend sank this fleet in 6 shots. Can you do better?");
  await fireAt(page, "A1-C1");
  await expectSameAfterReload(page);
  await fireAt(page, "A3-B3");
  await expect(page.locator("#standing")).toHaveText("Your friend needed 6 shots.");
  await press(page, "own-game");
  expect(await view(page)).toEqual(own);
});
