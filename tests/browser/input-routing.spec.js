// A key or a click does what the player meant, wherever the focus happens to be.
import { expect, test } from "./support/fixtures.js";
import { link, open } from "./support/play.js";
import { LEFT, resume, savedSettings } from "./support/saves.js";
import { cell, centre, chooseFromMenu, clickCells, expectCells, expectPhase, log, message, pick, press } from "./support/screen.js";
import { stopClock } from "./support/shortcuts.js";

async function type(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("what is typed is a shot, after a click on a cell or a button", async ({ page }) => {
  await resume(page, {});
  await clickCells(page, "J10");
  await type(page, "h5");
  for (let clicks = 0; clicks < 2; clicks++) await cell(page, "A1").click({ button: "right" });
  await type(page, "c8");
  await clickCells(page, "J9");
  await type(page, "6f");
  await press(page, "menu");
  await expect(page.locator("#menu")).toBeVisible();
  await page.keyboard.press("Escape");
  await type(page, "f2");
  await expectCells(page, "miss", "J10 H5 C8 J9 F6 F2");
  await expect(log(page)).toHaveCount(6);
});

test("M is a letter where the board has it, and Delete marks on any board", async ({ page }) => {
  await open(page, link({ rules: "15x15-2-touch-single-sunk", opponent: "none" }));
  await cell(page, "B2").focus();
  await page.keyboard.press("Delete");
  await type(page, "m5");
  await expectCells(page, "marked", "B2");
  await expect(log(page)).toHaveText([/M5/]);
});

test("Enter fires a salvo that was aimed by mouse", async ({ page }) => {
  await resume(page, { rules: "salvo" });
  await clickCells(page, "A1-E1");
  await page.keyboard.press("Enter");
  await expectCells(page, "sunk", "A1-E1");
});

test("a shot typed during the computer's pause waits for its turn", async ({ page }) => {
  await stopClock(page);
  await resume(page, { opponent: "normal" }, { settings: savedSettings({ pace: "normal" }) });
  await type(page, "c2");
  await type(page, "d4");
  await expectCells(page, "aimed", "D4");
  await expect(page.locator("#shot")).toHaveValue("");
  await page.clock.runFor(800);
  await expect(log(page)).toHaveText([/^You C2/, /^Computer/, /^You D4/]);
});

test("Ctrl-click, which Safari follows with a click, only removes a marker", async ({ page }) => {
  await resume(page, {});
  await cell(page, "B2").click({ button: "right" });
  await page.mouse.down();
  await cell(page, "B2").dispatchEvent("contextmenu", { ctrlKey: true });
  await page.mouse.up();
  await expect(message(page)).toHaveText("The mark at B2 is removed.");
  await clickCells(page, "C2");
  await expect(log(page)).toHaveText([/C2/]);
});

test("after Clear, a drag from the first cell to the last places a ship", async ({ page }) => {
  await resume(page, { opponent: "normal", placing: LEFT });
  await press(page, "clear");
  await cell(page, "C3", "own").hover();
  await page.mouse.down();
  const { x, y } = await centre(cell(page, "C7", "own"));
  await page.mouse.move(x, y, { steps: 6 });
  await page.mouse.up();
  await expectCells(page, "ship", "C3-C7", "own");
});

test("Enter on a pill in New game starts the game", async ({ page }) => {
  await open(page, link());
  await chooseFromMenu(page, "new-game");
  await page.selectOption("#new-rules", "mini");
  await pick(page, "none");
  await page.keyboard.press("Enter");
  await expectPhase(page, "playing");
  await expect(page.locator("#matchup")).toHaveText("Mini · Solo");
});
