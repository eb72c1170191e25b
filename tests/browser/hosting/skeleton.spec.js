// The empty boards that a first visit shows before the module arrives.
import { expect, test } from "../support/fixtures.js";
import { open, start } from "../support/play.js";

/** Opens an address with the module held back, and returns a function that lets it through. */
async function openWithoutModule(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/page_bg.wasm", (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await page.waitForSelector("body[data-phase]");
  };
}

const boardBoxes = (page) =>
  page.locator(".board > div > svg:visible").evaluateAll((seas) => seas.map((sea) => sea.getBoundingClientRect().toJSON()));

for (const [width, height, boards] of [[1280, 800, 2], [800, 1000, 2], [390, 664, 1], [740, 360, 1]]) {
  for (const lang of ["en", "ru"]) {
    test(`at ${width} by ${height} in ${lang}, the real boards appear exactly where the empty ones were`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const finishLoading = await openWithoutModule(page, `index.html?lang=${lang}`);
      const before = await boardBoxes(page);
      expect(before).toHaveLength(boards);
      await expect(page.locator("body[data-phase], [data-row], [data-state], button:visible")).toHaveCount(0);
      await finishLoading();
      expect(await boardBoxes(page)).toEqual(before);
      await expect(page.locator(".skeleton")).toHaveCount(0);
    });
  }
}

for (const address of ["index.html#record", "index.html?rules=mini", "index.html?opponent=none"]) {
  test(`${address} shows no empty boards`, async ({ page }) => {
    const finishLoading = await openWithoutModule(page, address);
    expect(await boardBoxes(page)).toEqual([]);
    await finishLoading();
  });
}

test("a player with a saved game is shown no empty boards", async ({ page }) => {
  await open(page, "index.html?rules=mini");
  await start(page);
  const finishLoading = await openWithoutModule(page, "index.html");
  expect(await boardBoxes(page)).toEqual([]);
  await finishLoading();
});
