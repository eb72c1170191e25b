import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { resume, RUSSIAN, savedSettings } from "./support/saves.js";
import { expectCells, log, message, press, typeShot, view } from "./support/screen.js";

const CAUSES = {
  empty: "Choose a cell on the board, or type one from A1 to J10.",
  format: "Type one letter and one number, from A1 to J10.",
  "off-board": "That cell is not on the board. The board goes from A1 to J10.",
  alphabet: "That letter is from another alphabet. Use the board’s letters, from A1 to J10.",
};

const selection = (page) => page.locator("#shot").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

test("a typing mistake names its cause, stays selected and changes nothing", async ({ page }) => {
  const lines = readFileSync(new URL("../cases/typed.tsv", import.meta.url), "utf8").split("\n");
  const mistakes = lines.map((line) => line.split("\t")).filter(([rules, lang, , cause]) => rules === "classic" && lang === "en" && cause in CAUSES);
  expect(new Set(mistakes.map((line) => line[3])).size).toBe(4);
  await resume(page, { opponent: "normal" });
  const before = await view(page);
  for (const [, , text, cause] of mistakes) {
    // Each text replaces the last one, which is still selected.
    await typeShot(page, text);
    await expect(message(page)).toHaveText(CAUSES[cause]);
    expect(await selection(page)).toBe(text);
  }
  expect(await view(page)).toEqual(before);
  await typeShot(page, " 7 c");
  await expectCells(page, "hit", "C7");
  await expect(page.locator("#shot")).toHaveValue("");
});

test("a cell refused at the Fire button goes back to the box, selected", async ({ page }) => {
  await resume(page, { volleys: ["C3"] });
  await page.keyboard.type("c3");
  await press(page, "fire");
  await expect(message(page)).toHaveText("You have already fired at C3.");
  await expect(page.locator("#shot")).toBeFocused();
  expect(await selection(page)).toBe("c3");
});

test("the Enter that ends an input method's composition is not a shot", async ({ page, context }) => {
  await resume(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "b5", selectionStart: 2, selectionEnd: 2 });
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await page.keyboard.insertText("b5");
  // Safari ends the composition first, and marks the key only by its code.
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await expect(page.locator("#shot")).toHaveValue("b5");
  await expect(log(page)).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expectCells(page, "hit", "B5");
});

test("in Russian the box takes the board's Cyrillic letters and refuses Latin ones", async ({ page }) => {
  await resume(page, { rules: "russian", hidden: RUSSIAN }, { settings: savedSettings({ language: "ru" }) });
  await typeShot(page, "B5");
  await expect(message(page)).toContainText("от А1 до К10");
  await typeShot(page, "в5");
  await expectCells(page, "hit", "C5");
});
