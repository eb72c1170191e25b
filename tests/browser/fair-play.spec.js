import { createHash } from "node:crypto";

import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { LEFT, resume } from "./support/saves.js";
import { chooseFromMenu, expectCells, fireAt, message, press } from "./support/screen.js";
import { winQuickly } from "./support/shortcuts.js";

test("two hidden fleets that give the same answers give the same page", async ({ page }) => {
  const pages = [];
  for (const hidden of [LEFT, "A1-A5 F2-I2 D6-D8 F8-H8 A9-B9"]) {
    await resume(page, { opponent: "admiral", hidden });
    await fireAt(page, "A1 J10 A9 B9");
    await press(page, "heat");
    await expect(page.locator("#heat-legend li")).not.toHaveCount(0);
    await press(page, "hint");
    await expect(message(page)).toContainText("Try ");
    pages.push(await page.content());
    await page.evaluate(() => localStorage.clear());
  }
  expect(pages[1]).toBe(pages[0]);
});

async function readSeal(page) {
  await chooseFromMenu(page, "help", "seal");
  await expect(page.locator("#seal-hash")).toHaveText(/^[0-9a-f]{64}$/);
  const [hash, text] = await page.locator("#seal-hash, #seal-text").allTextContents();
  await press(page, "close");
  return { hash, text };
}

test("the seal given before the first shot is the SHA-256 of the text shown at the end", async ({ page }) => {
  await open(page, link());
  const before = await readSeal(page);
  expect(before.text).toBe("");
  await start(page);
  await winQuickly(page);
  const { hash, text } = await readSeal(page);
  expect(hash).toBe(before.hash);
  expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
  await expectCells(page, "sunk", text.match(/^fleet (.*) salt \w{32}$/)[1]);
});
