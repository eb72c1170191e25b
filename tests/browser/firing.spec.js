import { expect, test } from "./support/fixtures.js";
import { resume, RUSSIAN, savedSettings } from "./support/saves.js";
import { cell, cellsLike, chooseFromMenu, expectCells, fireAt, log, message, press, view } from "./support/screen.js";
import { stopClock } from "./support/shortcuts.js";

test("a miss, a hit and a sinking show in words, on the board, in the log and in the fleet list", async ({ page }) => {
  await resume(page);
  for (const [name, words] of [["J10", "Miss at J10."], ["A9", "Hit at A9!"], ["B9", "Hit at B9. You sank the Destroyer!"]]) {
    await fireAt(page, name);
    await expect(message(page)).toHaveText(words);
    await expect(cellsLike(page, ".last")).toHaveAccessibleName(new RegExp(`^${name},`));
  }
  await expectCells(page, "miss", "J10");
  await expectCells(page, "sunk", "A9-B9");
  await expect(log(page)).toHaveText(["You J10 miss", "You A9 hit", "You B9 sunk: Destroyer"]);
  await expect(page.locator('#target-fleet [data-look="sunk"] .name')).toHaveText(["Destroyer"]);
  await expect(page.locator("#target-count")).toHaveText("3 shots");
  await expect(page.locator("#touching")).toHaveText("Ships may touch");
});

test("the computer's reply shows on the player's board, beside the player's own result", async ({ page }) => {
  await resume(page, { opponent: "normal" });
  await fireAt(page, "J10");
  const reply = await log(page).last().locator(".where").textContent();
  await expect(cell(page, reply, "own")).toHaveAccessibleName(/, (miss|hit).*last shot$/);
  await expect(message(page)).toHaveText(new RegExp(`^Miss at J10. Computer (missed|hit) at ${reply}. Your turn.$`));
  await expect(page.locator("#own-count")).toHaveText("1 shot");
});

test("under the French rules every hit names its ship", async ({ page }) => {
  await resume(page, { rules: "navale" });
  await fireAt(page, "B3");
  await expect(message(page)).toHaveText("Hit at B3: the Battleship!");
  await expect(cell(page, "B3")).toHaveText("Ba");
});

test("no wreck is drawn while two lines of hits fit it", async ({ page }) => {
  await resume(page, { hidden: "B1-F1 A3-D3 A5-C5 A7-C7 A1-A2" });
  await fireAt(page, "A2 B1 A1");
  await expect(message(page)).toContainText("Hit at A1. You sank the Destroyer! It is not drawn yet");
  await expectCells(page, "hit", "A1 A2 B1");
  await expect(page.locator('#target-fleet [data-look="sunk"] .name')).toHaveText(["Destroyer"]);
});

test("a second shot at a cell is refused and costs nothing", async ({ page }) => {
  await resume(page, { opponent: "normal" });
  await fireAt(page, "A9 B9");
  const before = await view(page);
  await cell(page, "B9").click();
  await expect(message(page)).toHaveText("You have already fired at B9.");
  expect(await view(page)).toEqual(before);
});

test("a double click fires once and leaves the answer in view", async ({ page }) => {
  await resume(page);
  await cell(page, "C3").dblclick();
  await expect(log(page)).toHaveCount(1);
  await expect(message(page)).toHaveText("Hit at C3!");
});

test("a click on the player's own board is explained", async ({ page }) => {
  await resume(page, { opponent: "normal" });
  await cell(page, "C3", "own").click();
  await expect(message(page)).toHaveText("That is your own board. Fire at the other one.");
  await expect(log(page)).toHaveCount(0);
});

test("at the normal pace the computer pauses before its shot", async ({ page }) => {
  await stopClock(page);
  await resume(page, { opponent: "normal" }, { settings: savedSettings({ pace: "normal" }) });
  await cell(page, "J10").click();
  await page.clock.runFor(500);
  await expect(log(page)).toHaveCount(1);
  await page.clock.runFor(500);
  await expect(log(page)).toHaveCount(2);
});

test("a marked cell refuses a shot with a flash, until the marker is removed", async ({ page }) => {
  await stopClock(page);
  await resume(page);
  await cell(page, "C3").click({ button: "right" });
  await cell(page, "C3").click();
  await expect(message(page)).toContainText("Remove the mark");
  await expect(cell(page, "C3")).toHaveClass("flash");
  await page.clock.runFor(500);
  await expect(cellsLike(page, ".flash")).toHaveCount(0);
  await expectCells(page, "marked", "C3");
  await expect(log(page)).toHaveCount(0);

  await cell(page, "C3").click({ button: "right" });
  await fireAt(page, "C3");
  await cell(page, "C3").click({ button: "right" });
  await expectCells(page, "hit", "C3");
});

test("where ships never touch, cells that must be empty refuse a shot unless the setting is off", async ({ page }) => {
  await resume(page, { rules: "russian", hidden: RUSSIAN });
  await expect(page.locator("#touching")).toHaveText("Ships never touch");
  await fireAt(page, "B8 B1");
  await expectCells(page, "clear", "A7-C7 A8 C8 A9-C9 A2 C2");
  await cell(page, "A2").click();
  await expect(message(page)).toHaveText("A2 must be empty, because ships never touch.");
  await expect(log(page)).toHaveCount(2);

  await chooseFromMenu(page, "settings");
  // Until the dialog is drawn the box is empty, and `uncheck` would do nothing.
  await expect(page.locator("#set-shade")).toBeChecked();
  await page.uncheck("#set-shade");
  await press(page, "close");
  await expectCells(page, "clear", "");
  await fireAt(page, "A2");
  await expectCells(page, "miss", "A2");
});

test("under the Russian rules a hit earns another shot and a miss does not", async ({ page }) => {
  await resume(page, { rules: "russian", opponent: "normal", own: RUSSIAN, hidden: RUSSIAN });
  await fireAt(page, "A1");
  await expect(message(page)).toHaveText("Hit at A1! Fire again.");
  await fireAt(page, "J10");
  await expect(log(page).nth(2)).toContainText("Computer");
});

test("a new game keeps the one in progress under My games", async ({ page }) => {
  await resume(page, { volleys: ["A1"] });
  const before = await view(page);
  await chooseFromMenu(page, "new-game", "begin", "resume");
  expect(await view(page)).toEqual(before);
});

test("How to play describes the rules being played", async ({ page }) => {
  await resume(page, { rules: "russian", hidden: RUSSIAN });
  await press(page, "help");
  await expect(page.locator("#help-rules li")).toContainText(["10 ships", "never touch", "fire again", "which ship sank"]);
});
