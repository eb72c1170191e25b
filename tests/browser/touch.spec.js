import { expect, test } from "./support/fixtures.js";
import { link, open } from "./support/play.js";
import { hiddenFleet, LEFT, resume, savedSettings, TINY } from "./support/saves.js";
import { button, cell, cells, changeSetting, chooseFromMenu, expectCells, expectPhase, log, message, pick, yourMove } from "./support/screen.js";
import { doubleTap, finger, phone } from "./support/touch.js";

/** Notes any focus on the box, which would open the on-screen keyboard. */
const watchBox = (page) =>
  page.addInitScript(() => addEventListener("focusin", ({ target }) => (window.boxFocused ||= target.id === "shot")));

async function tapCells(page, list, board = "target") {
  for (const name of cells(list)) await cell(page, name, board).tap();
}

for (const [width, height] of [[320, 568], [390, 664], [844, 390], [768, 1024]]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ ...phone(width, height), reducedMotion: "reduce" });

    test("a whole game by touch alone, without the on-screen keyboard", async ({ page }) => {
      await watchBox(page);
      await open(page, link());
      await button(page, "shuffle").tap();
      await button(page, "start").tap();
      // The browser turns a tap into a click a moment later, so each step waits for its effect.
      await expectPhase(page, "playing");
      for (const name of cells(await hiddenFleet(page))) {
        await cell(page, name).tap();
        await expect(cell(page, name)).toHaveAttribute("data-state", /^(hit|sunk)$/);
        await yourMove(page);
        if (width === 390) expect(await page.evaluate(() => scrollY)).toBe(0);
      }
      await expect(message(page)).toContainText("You win in 17 shots!");
      await button(page, "rematch").tap();
      await expectPhase(page, "placing");
      expect(await page.evaluate(() => window.boxFocused)).toBe(false);
    });
  });
}

test.describe(() => {
  test.use(phone(390, 664));

  test("a game opens without the on-screen keyboard, whatever opened it", async ({ page }) => {
    await watchBox(page);
    await open(page, "index.html#daily");
    await button(page, "own-game").tap();
    await expectPhase(page, "placing");
    // A click, as from a mouse or an assistive tool.
    await chooseFromMenu(page, "puzzles", "daily");
    await expectPhase(page, "playing");
    expect(await page.evaluate(() => window.boxFocused)).toBe(false);

    await chooseFromMenu(page, "new-game");
    await pick(page, "none");
    await button(page, "begin").press("Enter");
    await expect(page.locator("#matchup")).toContainText("Solo");
    expect(await page.evaluate(() => window.boxFocused)).toBe(false);
  });

  test("a slow double tap on the advisor's Miss enters one miss", async ({ page }) => {
    await open(page, "index.html#advisor");
    await expect(page.locator("#advisor td.hint")).toBeVisible();
    await doubleTap(page, page.getByRole("button", { name: "Miss" }), 500);
    await expect(page.locator("#advisor-log li")).toHaveCount(1);
  });

  test("a slow double tap that lifts the cover does not fire", async ({ page }) => {
    await resume(page, { opponent: "friend" });
    await page.setViewportSize({ width: 768, height: 1024 });
    await doubleTap(page, button(page, "continue"), 500);
    await expectPhase(page, "playing");
    await expect(log(page)).toHaveCount(0);
  });

  test("a finger drags a ship, and turns it by two taps or with Rotate", async ({ page }) => {
    await resume(page, { opponent: "normal", placing: LEFT });
    await tapCells(page, "A9 A9", "own");
    await expectCells(page, "ship", LEFT.replace("A9-B9", "A9-A10"), "own");
    await button(page, "rotate").tap();
    await expectCells(page, "ship", LEFT, "own");
    // The drag comes last: one this fast can end in a fling, and Chromium drops the tap that stops a fling.
    const touch = await finger(page);
    await touch.down(cell(page, "A9", "own"));
    for (const name of ["C8", "F6", "H4"]) await touch.move(cell(page, name, "own"));
    await touch.up();
    await expectCells(page, "ship", LEFT.replace("A9-B9", "H4-I4"), "own");
  });

  test("a long press marks once and does not fire, even where the browser also raises its menu", async ({ page }) => {
    await resume(page);
    const touch = await finger(page);
    await touch.down(cell(page, "C3"));
    await expectCells(page, "marked", "C3");
    await cell(page, "C3").dispatchEvent("contextmenu");
    await touch.up();
    await tapCells(page, "J10");
    await expect(log(page)).toHaveText(["You J10 miss"]);
    await expectCells(page, "marked", "C3");
  });

  test("with Mark switched on, taps mark instead of firing", async ({ page }) => {
    await resume(page);
    await button(page, "mark").tap();
    await expect(button(page, "mark")).toHaveAttribute("aria-pressed", "true");
    await tapCells(page, "A1 C3 A1");
    await button(page, "mark").tap();
    await tapCells(page, "A1");
    await expectCells(page, "marked", "C3");
    await expectCells(page, "hit", "A1");
  });

  test("Fire with nothing aimed does not open the on-screen keyboard", async ({ page }) => {
    await resume(page);
    await button(page, "fire").tap();
    await expect(message(page)).toContainText("Choose a cell on the board");
    await expect(page.locator("#shot")).not.toBeFocused();
  });

  test("the setting asks for a second tap on any cell", async ({ page }) => {
    await resume(page, {}, { settings: savedSettings({ confirm: "on" }) });
    await tapCells(page, "A1 C3");
    await expect(message(page)).toHaveText("Aimed at C3. Choose it again to fire.");
    await tapCells(page, "C3");
    await expect(log(page)).toHaveText(["You C3 hit"]);
  });

  test("small cells ask for a second tap by themselves, unless the setting says never", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await resume(page, { rules: "15x15-3.2-touch-single-sunk", hidden: TINY.hidden });
    await tapCells(page, "H8");
    await expectCells(page, "aimed", "H8");
    await changeSetting(page, "confirm", "off");
    await tapCells(page, "A1");
    await expect(log(page)).toHaveText(["You A1 hit"]);
  });
});
