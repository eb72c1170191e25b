import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { resume, savedGame, savedResults, store, stored, storedTexts, TINY } from "./support/saves.js";
import { cell, expectSameAfterReload, fireAt, log, message, press, reload, view } from "./support/screen.js";
import { fireQuickly, winQuickly } from "./support/shortcuts.js";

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

for (const [fault, name, text, reason] of [
  ["a game that is cut off", "game", JSON.stringify(savedGame()).slice(0, 99), "damaged"],
  ["a game that breaks the rules", "game", JSON.stringify(savedGame({ volleys: ["A1", "A1"] })), "damaged"],
  ["a game from a newer version", "game", '{"version":2,"moves":[]}', "newer version"],
  ["a list in place of the settings", "settings", "[]", "damaged"],
]) {
  test(`${fault} is set aside, and the page says so and plays`, async ({ page }) => {
    await store(page, { [name]: text });
    await open(page, "index.html");
    await expect(warning(page)).toContainText(reason);
    await start(page);
    await fireAt(page, "A1");
    await press(page, "dismiss");
    await expect(warning(page)).toBeHidden();
    await expectSameAfterReload(page);
    expect(await storedTexts(page, "aside")).toEqual([text]);
  });
}

test("one damaged result does not cost the others", async ({ page }) => {
  await store(page, { ...savedResults([{}, {}]), "result.broken": "{" });
  await open(page, "index.html#record");
  await expect(warning(page)).toContainText("damaged");
  await expect(page.locator("#results li")).toHaveCount(2);
  expect(await storedTexts(page, "aside")).toEqual(["{"]);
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
  await expect(warning(page)).toContainText("blocks storage, so this game is not being saved");
  await fireQuickly(page, "A1-E1 A2-E2 A3-E3 A4-E4 A5-E5");
  await press(page, "record");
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

test("when storage fills, the totals and the game in progress are kept", async ({ page }) => {
  await resume(page, { opponent: "normal" }, savedResults(Array(30).fill({})));
  // Twice, so that the room held in reserve is gone too.
  for (const name of ["J10", "J9"]) {
    await page.evaluate(fillStorage);
    await fireAt(page, name);
  }
  await expect(warning(page)).toContainText("Storage is full. Your totals and this game are kept");
  await expectSameAfterReload(page);
  await winQuickly(page);
  await reload(page);
  await press(page, "record");
  await expect(page.locator("#totals .wins")).toHaveText("31");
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

test("a tab that has not heard of another's move does not overwrite it", async ({ page, context }) => {
  // As happens to a tab that the browser has frozen.
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await resume(page);
  const other = await context.newPage();
  await open(other, "index.html");
  await fireAt(other, "A1");
  await expect.poll(() => stored(page, "game")).toEqual(await stored(other, "game"));
  await cell(page, "J10").click();
  await expect(message(page)).toContainText("moved on in another tab");
  await expect(log(page)).toHaveText(["You A1 hit"]);
});

test("games finished in two tabs both reach the Record", async ({ page, context }) => {
  await resume(page, TINY);
  const other = await context.newPage();
  await open(other, "index.html#daily");
  await winQuickly(page);
  await winQuickly(other, "daily");
  for (const tab of [page, other]) {
    await press(tab, "record");
    await expect(tab.locator("#results li")).toHaveCount(2);
  }
});
