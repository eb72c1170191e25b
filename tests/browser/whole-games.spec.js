import { expect, test } from "./support/fixtures.js";
import { link, open, phase, start } from "./support/play.js";
import { alternate, hiddenFleet, LEFT, resume, RIGHT } from "./support/saves.js";
import { cell, cells, cellsIn, cellsLike, expectCells, expectPhase, fireAt, log, message, position, press, yourMove } from "./support/screen.js";
import { fireQuickly, winQuickly } from "./support/shortcuts.js";
import { countWorkerReplies } from "./support/workers.js";

test("the first shot is two clicks from a first visit", async ({ page }) => {
  await open(page, "index.html");
  await press(page, "start");
  await cell(page, "E5").click();
  await expect(log(page).first()).toHaveText(/^You E5 (miss|hit)$/);
});

for (const [rules, opponent, shots] of [
  ["classic", "hard", 17],
  ["navale", "none", 17],
  ["mini", "none", 9],
  ["russian", "normal", 20],
  ["german", "easy", 30],
  ["arsenal", "easy", 17],
]) {
  const ending = opponent === "none" ? `The whole fleet is sunk in ${shots} shots!` : `You win in ${shots} shots!`;

  async function expectVictory(page, fleet) {
    await expectPhase(page, "over");
    await expect(message(page)).toContainText(ending);
    await expect(page.locator("#outcome")).toHaveText("Victory");
    await expectCells(page, "sunk", fleet);
  }

  test(`${rules} by mouse`, async ({ page }) => {
    await open(page, link({ rules, opponent }));
    await start(page);
    const fleet = await hiddenFleet(page);
    await fireAt(page, fleet);
    await expectVictory(page, fleet);
  });

  test(`${rules} by typing, with Enter and with Fire`, async ({ page }) => {
    await open(page, link({ rules, opponent, seed: 8 }));
    await start(page);
    const fleet = await hiddenFleet(page);
    for (const [turn, name] of cells(fleet).entries()) {
      const [row, col] = position(name);
      // Nothing here clicks the box: it has to keep the focus, and empty itself.
      await page.keyboard.type(rules === "mini" ? `${"abcdefg"[row]}${col}` : name.toLowerCase());
      await (turn % 8 === 1 ? press(page, "fire") : page.keyboard.press("Enter"));
      await yourMove(page);
    }
    await expectVictory(page, fleet);
  });
}

test("a lost game shows the ships that were not found", async ({ page }) => {
  const volleys = alternate("A1 A10-I10 A8-F8", RIGHT).slice(0, -1);
  await resume(page, { opponent: "hard", volleys: [...volleys, cells(RIGHT)[15]] });
  await expectCells(page, "ship", "");
  for (const name of cells("A2-G2")) if ((await phase(page)) !== "over") await fireAt(page, name);
  await expect(page.locator("#outcome")).toHaveText("Defeat");
  await expect(message(page)).toContainText(/Computer wins in \d+ shots\./);
  await expectCells(page, "ship", LEFT.replace("A1", "B1"));
  await expectCells(page, "hit", "A1");
  await expectCells(page, "sunk", RIGHT, "own");
});

test("a rematch has fresh fleets, keeps nothing of the last game, and the computer finishes what it hits", async ({ page }) => {
  // A rematch has no seed, so the page's secret is fixed instead.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  await open(page, link());
  await start(page);
  const [own, hidden] = [await cellsIn(page, "ship", "own"), await hiddenFleet(page)];
  await cell(page, (await cellsIn(page, "unknown")).find((name) => !cells(hidden).includes(name))).click({ button: "right" });
  await winQuickly(page);
  await page.evaluate(() => (window.samePage = true));

  await press(page, "rematch");
  await expectPhase(page, "placing");
  expect(await cellsIn(page, "ship", "own")).not.toEqual(own);
  await start(page);
  expect(await hiddenFleet(page)).not.toEqual(hidden);
  expect(await page.evaluate(() => window.samePage)).toBe(true);
  await expect(cellsLike(page, '[data-state="unknown"]:not([class])')).toHaveCount(100);
  await expect(cellsLike(page, '[data-state="ship"]', "own")).toHaveCount(17);
  await expect(log(page)).toHaveCount(0);

  const wrecks = page.locator('#own-fleet [data-look="sunk"]');
  for (const row of [1, 2, 3, 4, 5]) if ((await wrecks.count()) === 0) await fireQuickly(page, `A${row}-J${row}`);
  const replies = await page.locator('#log [data-side="1"] .what').allTextContents();
  const [hit, sunk] = ["hit", "sunk"].map((answer) => replies.findIndex((reply) => reply.startsWith(answer)));
  expect(sunk).toBeGreaterThan(hit);
  // At worst three wrong neighbours, the wrong end, and the rest of the carrier.
  expect(sunk - hit).toBeLessThanOrEqual(8);
});

test("the computer thinks in a worker", async ({ page, context }) => {
  const replies = await countWorkerReplies(context);
  await resume(page, { opponent: "admiral" });
  await fireAt(page, "J10");
  expect(await replies(page)).toBeGreaterThan(0);
});

test("a browser that forbids workers gets a message and Try again, and loses no move", async ({ page }) => {
  await resume(page, { opponent: "admiral" });
  await page.evaluate(() => {
    window.RealWorker = Worker;
    window.Worker = function () {
      throw new DOMException("Forbidden", "SecurityError");
    };
  });
  await cell(page, "J10").click();
  await expect(page.locator("#retry")).toBeVisible();
  await expect(log(page)).toHaveCount(1);
  await page.evaluate(() => (window.Worker = window.RealWorker));
  await page.click("#retry");
  await expect(log(page)).toHaveCount(2);
});
