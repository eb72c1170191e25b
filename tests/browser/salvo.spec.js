import { expect, test } from "./support/fixtures.js";
import { LEFT, resume } from "./support/saves.js";
import { button, cell, cells, clickCells, expectCells, log, message, press, typeShot, yourMove } from "./support/screen.js";
import { phone } from "./support/touch.js";

const SOLO = { rules: "salvo" };

test("a whole salvo game by mouse, against a computer that loses a shot with each ship", async ({ page }) => {
  await resume(page, { rules: "salvo", opponent: "easy" });
  const targets = cells(LEFT);
  const replies = page.locator('#log [data-side="1"]');
  while (targets.length > 0) {
    const before = await replies.count();
    const allowed = await page.locator('#own-fleet [data-look="afloat"]').count();
    await expect(page.locator("#fire-count")).toHaveText(`0/${allowed}`);
    const salvo = targets.splice(0, allowed);
    await clickCells(page, salvo.join(" "));
    await press(page, "fire");
    if (salvo.length < allowed) await press(page, "confirm");
    await yourMove(page);
    await expect(replies).toHaveCount(before + (await page.locator('#target-fleet [data-look="afloat"]').count()));
  }
  await expect(message(page)).toContainText("You win in 17 shots!");
});

test("a whole salvo game by typing", async ({ page }) => {
  await resume(page, { rules: "salvo", opponent: "easy" });
  const targets = cells(LEFT);
  while (targets.length > 0) {
    const allowed = await page.locator('#own-fleet [data-look="afloat"]').count();
    const salvo = targets.splice(0, allowed);
    // A full salvo is fired at once. A short one needs Enter again, and an answer to the question.
    await typeShot(page, salvo.join(" "));
    if (salvo.length < allowed) {
      await page.keyboard.press("Enter");
      await button(page, "confirm").press("Enter");
    }
    await yourMove(page);
  }
  await expect(message(page)).toContainText("You win in 17 shots!");
  await expectCells(page, "sunk", LEFT);
});

test("a salvo can be changed until it is fired, and is answered in the order aimed", async ({ page }) => {
  await resume(page, SOLO);
  await clickCells(page, "B9 J1 J2 A9 J3 J4");
  await expect(message(page)).toContainText("You have only 5 shots this turn");
  await clickCells(page, "J2 A1");
  await expectCells(page, "aimed", "B9 J1 A9 J3 A1");
  await expect(log(page)).toHaveCount(0);
  await press(page, "fire");
  await expect(log(page)).toHaveText(["You B9 hit", "You J1 miss", "You A9 sunk: Destroyer", "You J3 miss", "You A1 hit"]);
  await expect(message(page)).toContainText("3 hits (B9, A9, A1). Sunk: Destroyer!");
});

test("a double click aims once", async ({ page }) => {
  await resume(page, SOLO);
  await cell(page, "C3").dblclick();
  await expectCells(page, "aimed", "C3");
});

test("a short salvo is fired only after asking", async ({ page }) => {
  await resume(page, SOLO);
  await clickCells(page, "A1 J1");
  await press(page, "fire");
  await expect(page.locator("#question-text")).toHaveText("You have aimed only 2 of 5 shots. Fire anyway?");
  await press(page, "close");
  await expectCells(page, "aimed", "A1 J1");
  await press(page, "fire");
  await press(page, "confirm");
  await expect(log(page)).toHaveCount(2);
});

test("the box takes several cells, and refuses them all if one is wrong", async ({ page }) => {
  await resume(page, { ...SOLO, volleys: ["J10"] });
  for (const [text, reason] of [
    ["A1 B2 a1", "You typed A1 twice"],
    ["A1 J10", "already fired at J10"],
    ["A1 K2", "not on the board"],
    ["A1 A2 A3 A4 A5 A6", "only 5 shots"],
  ]) {
    await typeShot(page, text);
    await expect(message(page)).toContainText(reason);
    await expectCells(page, "aimed", "");
  }
  await typeShot(page, "A1 B2, c3");
  await expectCells(page, "aimed", "A1 B2 C3");
  await typeShot(page, "d4 e5");
  await expect(log(page).locator(".where")).toHaveText(["J10", "A1", "B2", "C3", "D4", "E5"]);
});

test("a salvo by keyboard", async ({ page }) => {
  await resume(page, SOLO);
  await page.keyboard.press("Shift+Tab");
  for (let shot = 0; shot < 5; shot++) for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.press("Shift+Enter");
  await expectCells(page, "sunk", "A1-E1");
});

test.describe(() => {
  test.use(phone(390, 664));

  test("a salvo by touch", async ({ page }) => {
    await resume(page, SOLO);
    for (const name of cells("J1 A1-D1 J1 E1")) await cell(page, name).tap();
    await button(page, "fire").tap();
    await expectCells(page, "sunk", "A1-E1");
    await expect(page.locator("#shot")).not.toBeFocused();
  });
});
