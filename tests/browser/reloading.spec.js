import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { hiddenFleet, storedTexts, TINY } from "./support/saves.js";
import { cell, cells, cellsIn, clickCells, expectCells, expectSameAfterReload, fireAt, press } from "./support/screen.js";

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
