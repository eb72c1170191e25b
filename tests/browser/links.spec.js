import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { chooseFromMenu, reload, view } from "./support/screen.js";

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

test("the browser's Back button returns from the Record to the game", async ({ page }) => {
  await open(page, link());
  await chooseFromMenu(page, "record");
  await expect(page.locator("#record")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#game")).toBeVisible();
});

test("the Back button retraces each screen, also in a tab that a link opened", async ({ page }) => {
  await open(page, "index.html#campaign");
  await page.locator("#missions button").first().click();
  await chooseFromMenu(page, "record");
  for (const screen of ["#record", "#goals"]) {
    await expect(page.locator(screen)).toBeVisible();
    await page.goBack();
  }
  await expect(page.locator("#campaign")).toBeVisible();
  await page.goForward();
  await expect(page.locator("#goals")).toBeVisible();
});
