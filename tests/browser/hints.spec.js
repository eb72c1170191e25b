import { expect, test } from "./support/fixtures.js";
import { link, open } from "./support/play.js";
import { resume, TINY } from "./support/saves.js";
import { cell, cellsLike, chooseFromMenu, fireAt, message, press, reload } from "./support/screen.js";
import { winQuickly } from "./support/shortcuts.js";

test("a hint points at a cell, and gives its reason and the chance that the heat map shows", async ({ page }) => {
  await resume(page, { volleys: ["A1", "A2"] });
  await expect(cellsLike(page, ':is(.hint, [class*="heat"])')).toHaveCount(0);
  await press(page, "hint");
  await expect(message(page)).toHaveText(/^Try B1: a certain hit \(100%\)\. \w/);
  await press(page, "heat");
  await expect(cell(page, "B1")).toHaveText("100");
  await expect(cellsLike(page, ".hint")).toHaveAccessibleName("B1, not fired at, 100%, hint");
  await fireAt(page, "J10");
  await expect(cellsLike(page, ".hint")).toHaveCount(0);
});

test("the heat map shows the figures of odds(), with a legend, until it is switched off", async ({ page }) => {
  await resume(page, { volleys: ["E5"] });
  await press(page, "heat");
  await expect(page.locator("#heat-legend li").last()).toHaveText("%");
  const chances = await page.evaluate(async () => {
    const { default: load, odds } = await import("./pkg/battleship.js");
    await load();
    return odds("classic", [{ cell: [4, 4], result: "miss" }]).cells.flat();
  });
  await expect(cellsLike(page, "[data-state]")).toHaveText(chances.map((chance) => (chance ? String(Math.round(chance * 100)) : "")));
  await press(page, "heat");
  await expect(cellsLike(page, '[class*="heat"]')).toHaveCount(0);
});

test("estimates are marked", async ({ page }) => {
  await open(page, link({ rules: "15x15-8.7.6.5.4.3.2.2-touch-single-sunk", opponent: "none" }));
  await press(page, "heat");
  await expect(page.locator("#heat-legend li").last()).toHaveText("% estimated");
  await press(page, "hint");
  await expect(message(page)).toContainText(/\(about \d+%\)/);
});

test("in a salvo the hint gives a cell for each shot", async ({ page }) => {
  await resume(page, { rules: "salvo" });
  await press(page, "hint");
  await expect(cellsLike(page, ".hint")).toHaveCount(5);
});

for (const help of ["hint", "heat"]) {
  test(`a game that used ${help} is marked as assisted, even after a reload`, async ({ page }) => {
    await resume(page, TINY);
    await press(page, help);
    await reload(page);
    await winQuickly(page);
    await expect(page.locator("#standing")).toHaveText("Played with help.");
    await chooseFromMenu(page, "record");
    await expect(page.locator("#results li")).toContainText("with help");
  });
}
