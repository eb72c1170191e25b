import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { LEFT, resume } from "./support/saves.js";
import { button, cell, cellsIn, cellsLike, centre, clickCells, expectCells, message, press } from "./support/screen.js";

const PLACING = { opponent: "normal", placing: LEFT };

const click = (page, list) => clickCells(page, list, "own");
const expectFleet = (page, fleet) => expectCells(page, "ship", fleet, "own");

async function drag(page, from, to) {
  await cell(page, from, "own").hover();
  await page.mouse.down();
  const { x, y } = await centre(to);
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

test("Shuffle, Clear, Rotate and Last fleet each reach the board", async ({ page }) => {
  await resume(page, PLACING);
  await start(page);
  await open(page, link());
  await press(page, "clear");
  await click(page, "E1 A1 E1");
  await press(page, "rotate");
  await expectFleet(page, "E1-E5");
  await press(page, "shuffle");
  await expect.poll(() => cellsIn(page, "ship", "own")).toHaveLength(17);
  await press(page, "last-fleet");
  await expectFleet(page, LEFT);
});

test("a click picks a ship up and a click on water puts it down, after a preview", async ({ page }) => {
  await resume(page, PLACING);
  await click(page, "B5");
  await expect(message(page)).toContainText("Cruiser picked up");
  await cell(page, "E3", "own").hover();
  await expect(cellsLike(page, ".illegal", "own")).toHaveCount(3);
  await click(page, "E3");
  await expect(message(page)).toContainText("The Battleship is in the way");
  await click(page, "J5");
  await expect(message(page)).toContainText("does not fit on the board");
  await expectFleet(page, LEFT);

  await cell(page, "I10", "own").hover();
  await expect(cellsLike(page, ".legal", "own")).toHaveCount(3);
  await click(page, "I10");
  await expectFleet(page, LEFT.replace("A5-C5", "H10-J10"));
});

test("Rotate and the arrows move nothing when no ship is picked up", async ({ page }) => {
  await resume(page, PLACING);
  await press(page, "rotate");
  await expect(message(page)).toHaveText("Choose a ship first.");
  await cell(page, "A1", "own").focus();
  for (const key of ["ArrowRight", "r", "ArrowDown"]) await page.keyboard.press(key);
  await expectFleet(page, LEFT);
});

test("a dragged ship moves, and goes back if it is dropped on another or off the board", async ({ page }) => {
  await resume(page, PLACING);
  await drag(page, "C3", cell(page, "B1", "own"));
  await drag(page, "C3", cell(page, "D1", "own"));
  await expect(message(page)).toContainText("The Carrier is in the way");
  await drag(page, "C3", page.locator("h1"));
  await expectFleet(page, LEFT);
  await drag(page, "C3", cell(page, "H8", "own"));
  await expectFleet(page, LEFT.replace("A3-D3", "F8-I8"));
  await expect(cellsLike(page, ".held", "own")).toHaveCount(0);
});

test("a double click on Start does not fire", async ({ page }) => {
  await resume(page, PLACING);
  await button(page, "start").dblclick();
  await expect(message(page)).toHaveText("Choose a cell to fire at.");
  await expect(page.locator("#shot")).toBeFocused();
});
