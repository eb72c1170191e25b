import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { link, open, states } from "./support/play.js";
import { resume, store, stored } from "./support/saves.js";
import { chooseFromMenu, expectSameAfterReload, fireAt, log, press, view } from "./support/screen.js";
import { fireQuickly } from "./support/shortcuts.js";

const warning = (page) => page.locator("#warning");

/** Takes every last character of the quota, as another site on the same origin might. */
function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try {
      localStorage[key] = (localStorage[key] ?? "") + "x".repeat(size);
      key += Number(size > 1000);
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

test("what release 1 stored opens whole", async ({ page }) => {
  const { storage, shown } = JSON.parse(await readFile("tests/cases/release-1/mid-game.json"));
  await page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
  await open(page, "index.html");
  expect((await states(page, "target")).map((row) => row.join(" "))).toEqual(shown.boards.target);
  await chooseFromMenu(page, "record");
  await expect(page.locator("#results li")).toHaveCount(2);
});

test("a later release's document is left alone, and Reload reloads", async ({ page }) => {
  await store(page, { settings: { version: 99 } });
  await open(page, "index.html");
  await press(page, "mute");
  await expect(warning(page)).toContainText("newer version");
  await Promise.all([page.waitForEvent("load"), page.click("#warning-reload")]);
  expect(await stored(page, "settings")).toEqual({ version: 99 });
});

test("with storage blocked a whole game plays, and the page says that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await open(page, link({ rules: "5x5-5.5.5.5-touch-single-sunk", opponent: "none" }));
  await expect(warning(page)).toContainText("does not allow saving, so this game is not being saved");
  await fireQuickly(page, "A1-E1 A2-E2 A3-E3 A4-E4 A5-E5");
  await chooseFromMenu(page, "record");
  await expect(page.locator("#results li")).toHaveCount(1);
});

test("with storage full from the start the game plays unsaved, and is saved once there is room", async ({ page }) => {
  await open(page, "index.html");
  await page.evaluate(() => localStorage.clear());
  await page.evaluate(fillStorage);
  await open(page, link({ opponent: "none" }));
  await fireAt(page, "A1");
  await expect(warning(page)).toContainText("Storage is full, so this game is not being saved");
  await page.evaluate(() => localStorage.removeItem("0"));
  await fireAt(page, "B1");
  await expect(warning(page)).toBeHidden();
  await expectSameAfterReload(page);
});

test("two tabs take turns in one game without losing a move", async ({ page, context }) => {
  await resume(page, { opponent: "normal" });
  const other = await context.newPage();
  await open(other, "index.html");
  for (const [turn, tab] of [page, other, page, other].entries()) {
    await expect(log(tab)).toHaveCount(turn * 2);
    await fireAt(tab, `J${turn + 1}`);
  }
  await expect(log(page)).toHaveCount(8);
  expect(await view(page)).toEqual(await view(other));
});
