// Two people share a device, and either may be holding it when the page comes back into view.
// firefox.spec.js tests the back-forward cache, which Chromium's headless shell does not use.
import { expect, test } from "./support/fixtures.js";
import { link, open } from "./support/play.js";
import { resume, TINY } from "./support/saves.js";
import { chooseFromMenu, expectCells, press } from "./support/screen.js";

const sight = (page) =>
  page.evaluate(() => ({
    cover: document.querySelector("#cover:not([hidden]) #cover-title")?.textContent,
    ships: document.querySelectorAll('td[data-state="ship"]').length,
  }));

const COVERED = { cover: "Ann", ships: 0 };

/** A headless page is never out of view, so this tells it that it is. */
function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
}

async function showAnnsFleet(page) {
  await resume(page, { ...TINY, opponent: "friend", names: ["Ann", "Bo"] });
  await press(page, "continue");
  await expectCells(page, "ship", TINY.own, "own");
}

test("a fleet is covered as soon as the page is hidden, and stays so when it is shown", async ({ page }) => {
  await showAnnsFleet(page);
  await setHidden(page, true);
  expect(await sight(page)).toEqual(COVERED);
  await setHidden(page, false);
  expect(await sight(page)).toEqual(COVERED);
  await press(page, "continue");
  await expectCells(page, "ship", TINY.own, "own");
});

test("a fleet is covered after Back from another view", async ({ page }) => {
  await showAnnsFleet(page);
  await chooseFromMenu(page, "record");
  await page.goBack();
  await expect.poll(() => sight(page)).toEqual(COVERED);
});

test("a link for two people shows no fleet until the first player takes the device", async ({ page }) => {
  await open(page, link({ opponent: "friend" }));
  expect((await sight(page)).ships).toBe(0);
  await press(page, "take-offer");
  expect((await sight(page)).ships).toBe(17);
});
