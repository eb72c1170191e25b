import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { hiddenFleet } from "./support/saves.js";
import { cell, cellsLike, chooseFromMenu, copied, expectCells, expectPhase, fireAt, pick, press, typeShot, yourMove } from "./support/screen.js";

async function fillRules(page, rows, cols, ships, touching) {
  await page.fill("#new-rows", String(rows));
  await page.fill("#new-cols", String(cols));
  await page.fill("#new-ships", ships);
  await page.setChecked("#new-touching", touching);
}

test.beforeEach(async ({ page }) => {
  await open(page, link());
  await chooseFromMenu(page, "new-game");
  await page.selectOption("#new-rules", "custom");
});

test("the dialog previews a fleet as the rules change, tight ones too", async ({ page }) => {
  for (const [rows, cols, ships, touching, length] of [
    [6, 12, "8, 1", true, 9],
    [7, 7, "5 4 3 3 2", false, 17],
    [5, 5, "5 5 5 5 5", true, 25],
  ]) {
    await fillRules(page, rows, cols, ships, touching);
    await expect(cellsLike(page, "[data-state]", "preview")).toHaveCount(rows * cols);
    await expect(cellsLike(page, '[data-state="ship"]', "preview")).toHaveCount(length);
  }
  await press(page, "begin");
  await start(page);
  await expectCells(page, "water", "", "own");
});

test("rules past a limit, or that cannot fit, are refused with the reason and do not start", async ({ page }) => {
  for (const [rows, cols, ships, reason] of [
    [4, 10, "3", "5 to 15 rows"],
    [10, 16, "3", "5 to 15 columns"],
    [10, 10, "", "1 to 20 ships"],
    [15, 15, "1 ".repeat(21), "1 to 20 ships"],
    [10, 10, "9", "from 1 to 8"],
    [10, 10, "3 two", "from 1 to 8"],
    [5, 5, "6", "A ship of 6 cells is too long for this board"],
    [6, 6, "3 ".repeat(10), "do not fit on this board"],
  ]) {
    await fillRules(page, rows, cols, ships, false);
    await page.press("#new-ships", "Enter");
    await expect(page.locator("#new-problem")).toContainText(reason);
    await expect(page.locator("#matchup")).toHaveText("Classic · Normal");
  }
});

test("custom rules are remembered after other games, and copy as a link", async ({ page }) => {
  await fillRules(page, 8, 12, "4 3 2", false);
  await page.selectOption("#new-turn", "again");
  await page.selectOption("#new-named", "hit");
  await press(page, "begin");
  await open(page, link({ rules: "mini" }));
  await chooseFromMenu(page, "new-game");
  await page.selectOption("#new-rules", "custom");
  await expect(page.locator("#new-ships")).toHaveValue("4 3 2");

  const address = await copied(page, "copy-rules");
  await page.evaluate(() => localStorage.clear());
  await open(page, address);
  await expect(page.locator("#briefing li")).toContainText(["8×12 board with 3 ships", "never touch", "fire again", "which ship you hit"]);
});

test("a whole game on 15×15", async ({ page }) => {
  await fillRules(page, 15, 15, "8 4 1", true);
  await pick(page, "admiral");
  await press(page, "begin");
  await start(page);
  await typeShot(page, "o15");
  await yourMove(page);
  await expect(cell(page, "O15")).toHaveAccessibleName(/^O15, .*last shot$/);
  await fireAt(page, await hiddenFleet(page));
  await expectPhase(page, "over");
});
