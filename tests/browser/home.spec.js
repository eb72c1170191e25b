import { expect, test } from "./support/fixtures.js";
import { LANGUAGES } from "./support/languages.js";
import { open } from "./support/play.js";
import { savedGame, savedResults, savedSettings, store, TINY } from "./support/saves.js";
import { chooseFromMenu, fireAt, press, reload } from "./support/screen.js";
import { cutOff, outOfView, resize } from "./support/screens.js";
import { winQuickly } from "./support/shortcuts.js";

/** A program that takes the first element with one of these actions must get the one in view. */
const PLACES = ["new-game", "campaign", "puzzles"].map((action) => `[data-action="${action}"]`);
const SIZES = [[1280, 800], [1366, 650], [768, 1024], [390, 664], [320, 568], [844, 390]];

for (const language of LANGUAGES) {
  test(`a first visit has the board, Start and the places in view at every size, in ${language}`, async ({ page }) => {
    await open(page, `index.html?lang=${language}`);
    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      expect.soft(await outOfView(page, ["#own-board", "#start", ...PLACES]), `${width}×${height}`).toEqual([]);
      expect.soft(await cutOff(page, ".places button"), `${width}×${height}`).toEqual([]);
    }
    await press(page, "start");
    for (const place of PLACES) await expect(page.locator(`${place}:visible`)).toHaveCount(0);
  });
}

test("on a phone, a returning player sees all that waits without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const other = savedGame({ opponent: "hard", volleys: ["J10", "A1"] });
  const own = savedGame({ ...TINY, opponent: "easy" });
  await store(page, { game: own, [`game.${other.id}`]: other, settings: savedSettings(), ...savedResults([{}]) });
  await open(page, "index.html");
  await winQuickly(page);
  await reload(page);
  await expect(page.locator("#home")).toHaveText(/Continue: Classic · Hard.*Mission 1.*2 for today/s);
  expect(await outOfView(page, ["#rematch", "#home"])).toEqual([]);
  await press(page, "rematch");
  expect(await outOfView(page, ["#start", "#home"])).toEqual([]);
  await press(page, "resume");
  await expect(page.locator("#matchup")).toHaveText("Classic · Hard");
});

test("on a phone, a solo game's board stays put when home gives way at the first shot", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "index.html?opponent=none");
  expect(await outOfView(page, PLACES)).toEqual([]);
  const board = await page.locator("#target-board").boundingBox();
  await fireAt(page, "A1");
  await expect(page.locator("#home")).toBeHidden();
  expect(await page.locator("#target-board").boundingBox()).toEqual(board);
});

test("the menu has eight entries, and the header leads home from any of them", async ({ page }) => {
  await open(page, "index.html");
  await press(page, "menu");
  await expect(page.locator("#menu > button:visible")).toHaveCount(8);
  await press(page, "close");
  for (const place of ["campaign", "puzzles", "games", "record"]) {
    await chooseFromMenu(page, place);
    await expect(page.locator("#home")).toBeHidden();
    await page.getByRole("button", { name: "Back to my game" }).click();
    await expect(page.locator("#home")).toBeVisible();
  }
});
