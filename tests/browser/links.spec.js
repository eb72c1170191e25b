import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { resume } from "./support/saves.js";
import { expectCells, expectPhase, message, press, reload, view } from "./support/screen.js";

test("a link opens its game and leaves the address bar, so that a reload resumes", async ({ page, host }) => {
  await open(page, link({ rules: "salvo", opponent: "hard", first: "opponent", lang: "fr" }));
  await expect(page).toHaveURL(`${host.url}index.html`);
  await expect(page).toHaveTitle("Bataille navale");
  await start(page);
  await expect(page.locator('#log [data-side="1"]')).toHaveCount(5);
  const before = await view(page);
  await reload(page);
  expect(await view(page)).toEqual(before);
});

test("each preset opens as it is usually played", async ({ page }) => {
  for (const [rules, matchup, phase] of [
    ["classic", "Classic · Normal", "placing"],
    ["navale", "French · Solo", "playing"],
    ["mini", "Mini · Solo", "playing"],
  ]) {
    await open(page, `index.html?rules=${rules}`);
    await expect(page.locator("#matchup")).toHaveText(matchup);
    await expectPhase(page, phase);
  }
  await expect(page.locator("#target th")).toHaveText([..."0123456ABCDEFG"]);
});

test("a link asks before it replaces a game in progress", async ({ page }) => {
  await resume(page, { volleys: ["A1"] });
  await open(page, link({ rules: "mini" }));
  await press(page, "close");
  await expectCells(page, "hit", "A1");
  await open(page, link({ rules: "mini" }));
  await press(page, "confirm");
  await expect(page.locator("#matchup")).toHaveText("Mini · Normal");
});

test("a bad value gets a message and the default", async ({ page }) => {
  const bad = { rules: "<b>chess</b>", opponent: "god", first: "me", lang: "xx", pace: "slow", seed: "4294967296" };
  await open(page, link(bad));
  for (const [name, value] of Object.entries(bad)) {
    await expect(message(page)).toContainText(`The link’s ${name} “${value}” is not valid`);
  }
  await expect(page.locator("#matchup")).toHaveText("Classic · Normal");
  await start(page);
});

test("rules past a limit, or that cannot fit, are refused with the reason", async ({ page }) => {
  for (const [rules, reason] of [
    ["99999x10-3-touch-single-sunk", "5 to 15 rows"],
    ["5x5-6-touch-single-sunk", "a ship of 6 cells is longer than the board"],
    ["6x6-3.3.3.3.3.3.3.3.3.3-apart-single-sunk", "cannot fit on this board"],
  ]) {
    await open(page, link({ rules }));
    await expect(message(page)).toContainText(reason);
    await expect(page.locator("#matchup")).toHaveText("Classic · Normal");
  }
});

test("a parameter added by another site leaves the game alone", async ({ page }) => {
  await resume(page, { volleys: ["A1"] });
  await open(page, "index.html?utm_source=chat");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(message(page)).toHaveText("Hit at A1!");
});

test("the browser's Back button returns from the Record to the game", async ({ page }) => {
  await open(page, link());
  await page.locator('header [data-action="record"]').click();
  await expect(page.locator("#record")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#game")).toBeVisible();
});
