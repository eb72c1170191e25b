import { expect, test } from "./support/fixtures.js";
import { phase } from "./support/play.js";
import { alternate, LEFT, resume, RIGHT, RUSSIAN } from "./support/saves.js";
import { button, cell, cells, cellsLike, expectCells, expectPhase, log, message, position, yourMove } from "./support/screen.js";
import { fireQuickly } from "./support/shortcuts.js";

const focused = (page) => page.locator(":focus");

/** Presses each key, and checks that something in view then has the focus and shows it. */
async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    const holdsFocus = await page.evaluate(() => document.activeElement.matches(":focus-visible") && document.activeElement.checkVisibility());
    expect(holdsFocus, `focus after ${name}`).toBe(true);
  }
}

async function tabTo(page, selector, key = "Tab") {
  for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
    expect(presses, `${key} reaches ${selector}`).toBeLessThan(12);
    await keys(page, key);
  }
}

/** Moves by the arrows to each cell in turn, and presses a key there. */
async function pressOn(page, list, key = "Enter") {
  for (const [row, col] of cells(list).map(position)) {
    const from = await page.evaluate(() => ({ ...document.activeElement.dataset }));
    const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
    await keys(page, ...steps(row - from.row, "ArrowUp", "ArrowDown"), ...steps(col - from.col, "ArrowLeft", "ArrowRight"), key);
    if ((await phase(page)) === "playing") await yourMove(page);
  }
}

test("a whole game by keyboard alone never loses the focus", async ({ page }) => {
  await resume(page, { opponent: "normal", placing: RIGHT });
  await tabTo(page, '[data-board="own"] td');
  await keys(page, "Control+End", "Enter", "Home", "Enter", "Enter", "r", "Escape");
  await expectCells(page, "ship", RIGHT.replace("J9-J10", "A10-B10"), "own");
  await expect(cellsLike(page, ".held", "own")).toHaveCount(0);
  await tabTo(page, "#start");
  await keys(page, "Enter");

  await tabTo(page, '[data-board="target"] td', "Shift+Tab");
  await pressOn(page, "B2", "m");
  await expectCells(page, "marked", "B2");
  await keys(page, "?");
  await expect(message(page)).toContainText("Try ");
  await pressOn(page, LEFT);
  await expect(page.locator("#announcements p").last()).toContainText("You win in 17 shots!");

  await tabTo(page, '[data-action="review"]');
  await keys(page, "Enter");
  await expect(page.locator("#review-summary")).toBeVisible();
  await tabTo(page, "#review-shots");
  await keys(page, "Enter", "ArrowRight");
  await expect(message(page)).toContainText("Shot 2 at B1");
  await tabTo(page, '[data-action="back"]', "Shift+Tab");
  await keys(page, "Enter");
  await tabTo(page, '[data-action="back"]', "Shift+Tab");
  await keys(page, "Enter", "Tab", "Enter");
  await expectPhase(page, "placing");
});

test("a board is one tab stop, whose arrows do not wrap and stop on fired cells", async ({ page }) => {
  await resume(page, { volleys: ["B1"] });
  await keys(page, "Shift+Tab");
  for (const [key, name] of [
    ["ArrowLeft", "A1, not fired at"],
    ["ArrowUp", "A1, not fired at"],
    ["ArrowRight", "B1, hit, last shot"],
    ["End", "J1, not fired at"],
    ["ArrowRight", "J1, not fired at"],
    ["ArrowDown", "J2, not fired at"],
    ["Home", "A2, not fired at"],
    ["Tab", "Cell to fire at"],
    ["Shift+Tab", "A2, not fired at"],
  ]) {
    await keys(page, key);
    await expect(focused(page)).toHaveAccessibleName(name);
  }
  await expect(focused(page)).not.toHaveCSS("outline-style", "none");
});

test("the focus comes back to the menu button from a dialog opened through the menu", async ({ page }) => {
  await resume(page);
  await button(page, "menu").focus();
  await keys(page, "Enter");
  await expect(page.locator("#menu")).toBeVisible();
  await tabTo(page, '[data-action="settings"]');
  await keys(page, "Enter");
  await expect(page.locator("#settings")).toBeVisible();
  await keys(page, "Escape");
  await expect(focused(page)).toHaveAccessibleName("Menu");
});

test("each cell reads as its coordinate and state", async ({ page }) => {
  await resume(page, { opponent: "normal", volleys: alternate("A9 B9 J10", "J1 A1 B2") });
  await cell(page, "C3").click({ button: "right" });
  for (const [board, label] of [
    ["target", "A9, sunk, Destroyer"],
    ["target", "J10, miss, last shot"],
    ["target", "C3, marked as empty"],
    ["own", "J1, hit, Carrier"],
    ["own", "J2, ship, Carrier"],
    ["own", "C3, water"],
  ]) {
    await expect(cell(page, label.split(",")[0], board)).toHaveAccessibleName(label);
  }
});

test("both sides' shots are announced in order, and none is swallowed by the next", async ({ page }) => {
  await resume(page, { rules: "russian", opponent: "hard", own: RUSSIAN, hidden: RUSSIAN });
  await fireQuickly(page, "A1 A10-J10");
  const announced = (await page.locator("#announcements p").allTextContents()).slice(1);
  const shots = await log(page).evaluateAll((rows) => rows.map((row) => row.textContent.split(" ")));
  expect(announced.map((line) => [line.startsWith("Computer") ? "Computer" : "You", line.match(/ at (\w+)/)[1]])).toEqual(
    shots.map((words) => words.slice(0, 2)),
  );
});
