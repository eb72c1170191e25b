import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { LEFT, resume, RIGHT } from "./support/saves.js";
import { button, cell, cells, cellsIn, cellsLike, centre, clickCells, expectCells, message, press } from "./support/screen.js";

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

test("Shuffle draws another whole fleet, even with a ship in hand", async ({ page }) => {
  await resume(page, PLACING);
  await click(page, "A1");
  await press(page, "shuffle");
  const fleet = await cellsIn(page, "ship", "own");
  expect(fleet).toHaveLength(17);
  expect(fleet).not.toEqual(cells(LEFT).sort());
  await click(page, (await cellsIn(page, "water", "own"))[40]);
  await start(page);
  await expectFleet(page, fleet.join(" "));
});

test("a tight fleet shuffles", async ({ page }) => {
  await open(page, link({ rules: "10x10-4.4.4.3.3.3.3.3-apart-single-sunk" }));
  await press(page, "shuffle");
  await start(page);
  expect(await cellsIn(page, "ship", "own")).toHaveLength(27);
});

test("after Clear each ship takes two clicks, longest first, and Start waits for the last", async ({ page }) => {
  await resume(page, PLACING);
  await press(page, "clear");
  await expect(message(page)).toHaveText("Carrier, 5 cells long: choose its first cell.");
  await click(page, "J5 J1 H1 H4 F5 F7 H9 H7");
  await press(page, "start");
  await expect(message(page)).toContainText("Place every ship first");
  await click(page, "J9 J10");
  await start(page);
  await expectFleet(page, RIGHT);
});

test("an illegal place says why and changes nothing", async ({ page }) => {
  await open(page, link({ rules: "6x6-3.2.1-apart-single-sunk" }));
  await press(page, "clear");
  await click(page, "A1 C1");
  for (const [clicks, reason] of [
    ["D2", "no room from that cell"],
    ["B3 C4", "takes 2 cells in a straight line"],
    ["E3", "takes 2 cells in a straight line"],
    ["B2", "would touch the 3-cell ship"],
  ]) {
    await click(page, clicks);
    await expect(message(page)).toContainText(reason);
    await expectFleet(page, "A1-C1");
  }
  await click(page, "B4 F6");
  await expectFleet(page, "A1-C1 B3-B4 F6");
});

test("a click picks a ship up and a click on water puts it down, after a preview", async ({ page }) => {
  await resume(page, PLACING);
  await click(page, "B5");
  await expect(message(page)).toContainText("Cruiser picked up");
  await cell(page, "E3", "own").hover();
  await expect(cellsLike(page, ".illegal", "own")).toHaveCount(3);
  await click(page, "E3");
  await expect(message(page)).toContainText("would overlap the Battleship");
  await click(page, "J5");
  await expect(message(page)).toContainText("off the board");
  await expectFleet(page, LEFT);

  await cell(page, "I10", "own").hover();
  await expect(cellsLike(page, ".legal", "own")).toHaveCount(3);
  await click(page, "I10");
  await expectFleet(page, LEFT.replace("A5-C5", "H10-J10"));
});

test("a second click or Rotate turns a ship, or says that there is no room", async ({ page }) => {
  await resume(page, PLACING);
  await click(page, "E1 E1");
  await expectFleet(page, LEFT.replace("A1-E1", "E1-E5"));
  await press(page, "rotate");
  await expectFleet(page, LEFT.replace("A1-E1", "E1-I1"));
  await click(page, "A3 A3");
  await expectFleet(page, "E1-I1 A1-A4 A5-C5 A7-C7 A9-B9");
  await click(page, "A5 A5");
  await expect(message(page)).toContainText("The Cruiser has no room to turn here");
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
  await expect(message(page)).toContainText("would overlap the Carrier");
  await drag(page, "C3", page.locator("h1"));
  await expectFleet(page, LEFT);
  await drag(page, "C3", cell(page, "H8", "own"));
  await expectFleet(page, LEFT.replace("A3-D3", "F8-I8"));
  await expect(cellsLike(page, ".held", "own")).toHaveCount(0);
});

test("Last fleet brings back the fleet last used, after a reload too", async ({ page }) => {
  await resume(page, PLACING);
  await expect(page.locator("#last-fleet")).toBeHidden();
  await start(page);
  await open(page, link());
  await press(page, "last-fleet");
  await expectFleet(page, LEFT);
});

test("a double click on Start does not fire", async ({ page }) => {
  await resume(page, PLACING);
  await button(page, "start").dblclick();
  await expect(message(page)).toHaveText("Your turn. Choose a cell in enemy waters.");
  await expect(page.locator("#shot")).toBeFocused();
});
