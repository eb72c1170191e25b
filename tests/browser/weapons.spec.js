// Each weapon by one kind of input, and a mission across a reload. tests/app has the details.
import { expect, test } from "./support/fixtures.js";
import { link, open, playToEnd, states } from "./support/play.js";
import { cell, chooseFromMenu, fireAt, message, reload, typeShot } from "./support/screen.js";

const ARMED = link({ rules: "10x10-5.4.3.3.2-touch-single-sunk-islands.4647-weapons.1.1.1", opponent: "none" });
const fired = async (page) => (await states(page, "target")).flat().filter((state) => ["miss", "hit", "sunk"].includes(state));

test("the mouse shows a bomb's reach, and a click drops it", async ({ page }) => {
  await open(page, ARMED);
  await page.getByRole("button", { name: "Bomb 1" }).click();
  await cell(page, "B2").hover();
  await expect(page.locator("td.reach")).toHaveCount(5);
  expect(await fired(page)).toEqual([]);
  await cell(page, "B2").click();
  expect(await fired(page)).toHaveLength(5);
  await expect(page.getByRole("button", { name: "Bomb 0" })).toHaveAttribute("aria-disabled", "true");
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 664 } });

  test("a finger turns and aims a torpedo, which land stops", async ({ page }) => {
    await open(page, ARMED);
    await page.getByRole("button", { name: "Torpedo 1" }).tap();
    await page.locator("#heading").tap();
    await page.locator("#heading").tap();
    await cell(page, "C5").tap();
    await expect(page.locator("td.reach")).toHaveCount(2);
    await page.locator("#fire").tap();
    await expect(message(page)).toContainText("Torpedo at J5, from the right: ");
    await expect(cell(page, "H5")).toHaveAttribute("data-state", "island");
  });
});

test("the keyboard aims sonar and puts it away, and typing uses it", async ({ page }) => {
  await open(page, ARMED);
  await page.getByRole("button", { name: "Sonar 1" }).press("Enter");
  await cell(page, "A1").focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("td.reach")).toHaveCount(6);
  await page.keyboard.press("Escape");
  await expect(page.locator("td.reach")).toHaveCount(0);
  await page.locator("#shot").focus();
  await typeShot(page, "sonar c3");
  await page.keyboard.press("Enter");
  await expect(page.locator('td.echo, td[data-state="clear"]')).toHaveCount(9);
});

test("a mission is resumed after a reload, and its win opens the next", async ({ page }) => {
  await open(page, "index.html#campaign");
  await page.click('[data-action="mission"]');
  await fireAt(page, "C3");
  const before = await states(page, "target");
  await reload(page);
  expect(await states(page, "target")).toEqual(before);
  await playToEnd(page);
  await expect(page.locator("#earned")).toBeVisible();
  await chooseFromMenu(page, "campaign");
  await reload(page);
  await expect(page.locator('[data-action="mission"]')).toHaveCount(2);
});
