// Opening and closing dialogs, and what the browser's Back button does with them.
import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, store, TINY } from "./support/saves.js";
import { button, cell, cells, chooseFromMenu, log, press, reload } from "./support/screen.js";

const dialogs = (page) => page.locator("dialog[open]");

/** Waits until the current entry is the one at this index in the game's history. */
const expectEntry = (page, index) => expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(index);

/** The next press of Back must leave the game for the blank page with which the tab opened. */
async function expectBackToLeave(page) {
  await expectEntry(page, 0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
}

test("New game opens at once on a link that has stalled, and Esc closes it", async ({ page }) => {
  await page.route(/views|battleship_bg/, () => {});
  await resume(page);
  await page.route("**", () => {});
  await chooseFromMenu(page, "new-game");
  expect(await page.locator("#new-game").isVisible()).toBe(true);
  await page.keyboard.press("Escape");
  await expect(dialogs(page)).toHaveCount(0);
  await cell(page, "J10").click();
  await expect(log(page)).toHaveText(["You J10 miss"]);
});

test("Back closes the menu or a dialog, and stays in the view", async ({ page }) => {
  await open(page, "index.html");
  await chooseFromMenu(page, "record");
  for (const openDialog of [() => press(page, "menu"), () => chooseFromMenu(page, "new-game"), () => chooseFromMenu(page, "settings")]) {
    await openDialog();
    await expect(dialogs(page)).toHaveCount(1);
    await page.goBack();
    await expect(dialogs(page)).toHaveCount(0);
    await expect(page.locator("#record")).toBeVisible();
  }
  await page.goBack();
  await expect(page.locator("#game")).toBeVisible();
  await expectBackToLeave(page);
});

test.describe("with a question over a dialog", () => {
  test.beforeEach(async ({ page }) => {
    await store(page, { advisor: { version: 1, rules: "mini", shots: "00m" } });
    await open(page, "index.html#advisor");
    await press(page, "advisor-rules");
    await press(page, "begin");
    await expect(dialogs(page)).toHaveCount(2);
  });

  test("Back closes one at a time, and confirms nothing", async ({ page }) => {
    await page.goBack();
    await expect(dialogs(page)).toHaveId("new-game");
    await page.goBack();
    await expect(dialogs(page)).toHaveCount(0);
    await expect(page.locator("#advisor-log li")).toHaveCount(1);
    await expectBackToLeave(page);
  });

  test("a jump back past both closes both", async ({ page }) => {
    await page.evaluate(() => history.go(-2));
    await expect(dialogs(page)).toHaveCount(0);
    await expectBackToLeave(page);
  });

  test("confirming leaves no entry of either", async ({ page }) => {
    await press(page, "confirm");
    await expect(dialogs(page)).toHaveCount(0);
    await expectBackToLeave(page);
  });
});

test("a dialog leaves no entry behind, however it closes", async ({ page }) => {
  await open(page, "index.html");
  for (const close of [() => page.keyboard.press("Escape"), () => press(page, "close"), () => press(page, "begin"), () => reload(page)]) {
    await chooseFromMenu(page, "new-game");
    await expectEntry(page, 1);
    await close();
    await expectEntry(page, 0);
    await expect(dialogs(page)).toHaveCount(0);
  }
  await chooseFromMenu(page, "record");
  await page.goBack();
  await expect(page.locator("#game")).toBeVisible();
  await expectBackToLeave(page);
});

test("a dialog that opens again before the browser has gone back keeps one entry", async ({ page }) => {
  await open(page, "index.html");
  await chooseFromMenu(page, "new-game");
  await page.evaluate(() => {
    const wentBack = new Promise((resolve) => addEventListener("popstate", () => resolve()));
    document.querySelector('#new-game [data-action="close"]').click();
    document.querySelector('[data-action="menu"]').click();
    return wentBack;
  });
  await expect(dialogs(page)).toHaveId("menu");
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  await expectBackToLeave(page);
});

test("closing a dialog leaves the focus and the scroll position where they were", async ({ page }) => {
  await store(page, savedResults(Array(20).fill({})));
  await open(page, "index.html#record");
  await button(page, "menu").focus();
  await page.evaluate(() => scrollTo(0, 300));
  await page.keyboard.press("Enter");
  await expectEntry(page, 1);
  await page.keyboard.press("Escape");
  await expectEntry(page, 0);
  await expect(button(page, "menu")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(300);
});

test("Forward after a dialog has closed leaves the view where the player has taken it since", async ({ page }) => {
  await resume(page, { ...TINY, volleys: cells("D5 E4 A1 A2 E5 B1 C1 A3") });
  await cell(page, "B3").click();
  await press(page, "review");
  await page.click("#review-shots");
  const entry = await page.evaluate(() => window.navigation.currentEntry.index);
  for (const [close, position] of [
    [() => page.keyboard.press("Escape"), "2/9"],
    [() => page.goBack(), "3/9"],
  ]) {
    await press(page, "menu");
    await expectEntry(page, entry + 1);
    await close();
    await expectEntry(page, entry);
    await page.click("#review-next");
    await expect(page.locator("#review-position")).toHaveText(position);
    await page.goForward();
    await expectEntry(page, entry);
    await expect(page.locator("#review-position")).toHaveText(position);
    await expect(dialogs(page)).toHaveCount(0);
  }
});

test("Back from Try again returns to the review, and then to the game", async ({ page }) => {
  await resume(page, { ...TINY, volleys: cells("D5 E4 A1 A2 E5 B1 C1 A3") });
  await cell(page, "B3").click();
  await press(page, "review");
  await page.click("#review-shots");
  await press(page, "review-retry");
  await cell(page, "B1", "review").click();
  await page.goBack();
  await expect(page.locator("#review-position")).toHaveText("1/9");
  await page.goBack();
  await expect(page.locator("#outcome")).toBeVisible();
});

test("a dialog opens at its top, and typing replaces a number", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "index.html");
  await press(page, "new-game");
  await page.selectOption("#new-rules", "custom");
  await page.locator("#new-sonars").scrollIntoViewIfNeeded();
  await page.click("#new-rows");
  await page.keyboard.type("7");
  await expect(page.locator("#new-rows")).toHaveValue("7");

  const scrolled = () => page.locator("#new-game .dialog-body").evaluate((body) => body.scrollTop);
  expect(await scrolled()).toBeGreaterThan(0);
  await press(page, "close");
  await press(page, "new-game");
  expect(await scrolled()).toBe(0);
});
