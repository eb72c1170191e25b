import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { hiddenFleet, resume, storedTexts, TINY } from "./support/saves.js";
import { cell, cells, cellsIn, chooseFromMenu, clickCells, expectCells, expectPhase, expectSameAfterReload, fireAt, log, message, press, reload, view, yourMove } from "./support/screen.js";
import { holdEngine } from "./support/shortcuts.js";

test("a reload at every step of a whole game changes nothing", async ({ page }) => {
  // The mouse is parked after each step, since its preview is not part of the game.
  const step = async (action) => {
    await action;
    await page.mouse.move(0, 0);
    await expectSameAfterReload(page);
  };
  await step(open(page, link({ rules: TINY.rules, opponent: "easy" })));
  await step(press(page, "shuffle"));
  await step(press(page, "clear"));
  for (const name of cells("C5 E5 E2 E3")) await step(clickCells(page, name, "own"));
  await step(start(page));
  await expectCells(page, "ship", TINY.own, "own");
  const targets = cells(await hiddenFleet(page));
  await step(cell(page, (await cellsIn(page, "unknown")).find((name) => !targets.includes(name))).click({ button: "right" }));
  for (const name of targets) await step(fireAt(page, name));
  await expect(page.locator("#outcome")).toHaveText("Victory");
  expect(await storedTexts(page, "result")).toHaveLength(1);
});

test("a reload during the computer's turn gives the shot that it would have fired", async ({ page }) => {
  await resume(page, { opponent: "easy" });
  await fireAt(page, "J10 J9");
  const unbroken = await view(page);

  await resume(page, { opponent: "easy" });
  for (const name of ["J10", "J9"]) {
    await holdEngine(page);
    await cell(page, name).click();
    await expect(message(page)).toContainText("Computer’s turn.");
    await reload(page);
    await yourMove(page);
  }
  expect(await view(page)).toEqual(unbroken);
});

test("a closed tab resumes with its half-aimed salvo, in the order aimed", async ({ page, context }) => {
  await resume(page, { rules: "salvo", opponent: "normal" });
  await clickCells(page, "J4 A1");
  await page.close();
  const next = await context.newPage();
  await open(next, "index.html");
  await expect(message(next)).toContainText("Aimed 2 of 5: J4, A1.");
  await expectCells(next, "aimed", "J4 A1");
});

test("a game between two people resumes on the cover", async ({ page }) => {
  async function expectCoverAfterReload(name) {
    await reload(page);
    await expectPhase(page, "handover");
    await expect(page.locator("[data-state]")).toHaveCount(0);
    await expect(page.locator("#cover-title")).toHaveText(name);
    await press(page, "continue");
  }

  await open(page, link({ opponent: "friend" }));
  await expectCoverAfterReload("Player 1");
  await press(page, "start");
  await expectCoverAfterReload("Player 2");
  await press(page, "start");
  await press(page, "continue");
  await expectCoverAfterReload("Player 1");
  await clickCells(page, "A1");
  await expectCoverAfterReload("Player 2");
});

test("a reload does not toss the coin again", async ({ page }) => {
  const firstShooters = new Set();
  for (const seed of [1, 2, 3, 4]) {
    const shots = [];
    for (const reloads of [false, true]) {
      await open(page, link({ rules: "mini", first: "coin", seed }));
      if (reloads) await reload(page);
      await start(page);
      shots.push(await log(page).count());
      await page.evaluate(() => localStorage.removeItem("battleship.game"));
    }
    expect(shots[1]).toBe(shots[0]);
    if (firstShooters.add(shots[0]).size === 2) break;
  }
  expect(firstShooters.size).toBe(2);
});

test("settings are remembered", async ({ page }) => {
  const choices = { language: "fr", theme: "dark", pace: "fast", confirm: "on" };
  await open(page, "index.html");
  await chooseFromMenu(page, "settings");
  for (const [name, value] of Object.entries(choices)) await page.selectOption(`#set-${name}`, value);
  await page.uncheck("#set-shade");
  await reload(page);
  await chooseFromMenu(page, "settings");
  for (const [name, value] of Object.entries(choices)) await expect(page.locator(`#set-${name}`)).toHaveValue(value);
  await expect(page.locator("#set-shade")).not.toBeChecked();
});
