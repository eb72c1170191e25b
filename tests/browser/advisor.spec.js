import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, store } from "./support/saves.js";
import { cell, chooseFromMenu, message, pick, press, reload, view } from "./support/screen.js";

const entries = (page) => page.locator("#advisor-log li");

async function enter(page, name, answer) {
  await cell(page, name, "advisor").click();
  await page.click(`[data-action="advisor-answer"][value="${answer}"]`);
  await expect(page.locator("#advisor")).not.toHaveAttribute("aria-busy");
}

test("the advisor follows a game on paper, survives a reload and leaves the game in progress alone", async ({ page }) => {
  await resume(page, { opponent: "normal", volleys: ["C3", "B2"] });
  const game = await view(page);
  await chooseFromMenu(page, "new-game");
  await pick(page, "advisor");
  await press(page, "begin");
  await expect(page.locator("#new-title")).toHaveText("Rules of your board game");
  await press(page, "begin");
  await enter(page, "A1", "hit");
  await page.fill("#advisor-box", "a2");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Miss" }).click();
  await expect(message(page)).toHaveText("Try B1: a certain hit (100%).");
  await reload(page);
  await expect(page.locator("#advisor-question")).toHaveText("What was the answer at B1?");
  await page.getByRole("button", { name: "Sunk" }).click();
  await expect(entries(page)).toHaveText(["1 A1 hit", "2 A2 miss", "3 B1 sunk: Destroyer"]);
  await press(page, "back");
  expect(await view(page)).toEqual(game);
});

test("other rules start it over, after asking, and may need every hit's ship", async ({ page }) => {
  await store(page, { advisor: { version: 1, rules: "mini", shots: "00m" } });
  await open(page, "index.html#advisor");
  await press(page, "advisor-rules");
  await page.selectOption("#new-rules", "navale");
  await press(page, "begin");
  await press(page, "confirm");
  await enter(page, "E5", "hit");
  await expect(message(page)).toContainText("Choose the ship first");
  await page.selectOption("#advisor-ship", { label: "Submarine" });
  await enter(page, "E5", "hit");
  await expect(entries(page)).toHaveText(["1 E5 hit: Submarine"]);
});

test("an answer is for the cell that is typed, and a salvo keeps its advice", async ({ page }) => {
  await store(page, { advisor: { version: 2, rules: "salvo", shots: "" } });
  await open(page, "index.html#advisor");
  await expect(page.locator("#advisor td.hint")).toHaveCount(5);
  await page.locator("#advisor-box").pressSequentially("h8");
  await page.getByRole("button", { name: "Miss" }).click();
  await expect(entries(page)).toHaveText(["1 H8 miss"]);
  await expect(page.locator("#advisor-box")).toHaveValue("");
  await expect(message(page)).toContainText("1 of 5 answers");
  await press(page, "advisor-end-salvo");
  await expect(message(page)).toContainText("Try");
  await expect(page.locator("#advisor-end-salvo")).toBeHidden();
});

test("under rules with sonar it takes what sonar said, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await store(page, { advisor: { version: 2, rules: "7x7-2-touch-single-sunk-islands.3334-weapons.1.0.2", shots: "" } });
  await open(page, "index.html#advisor");
  await cell(page, "A1", "advisor").click();
  await page.getByRole("button", { name: "Echo", exact: true }).click();
  await expect(message(page)).toContainText("B2");
  await expect(entries(page)).toHaveText([/A1\s*Sonar, echo/]);
  await expect(page.locator("#advisor-weapons")).toBeVisible();
});
