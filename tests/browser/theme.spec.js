import { expect, test } from "./support/fixtures.js";
import { resume, savedSettings } from "./support/saves.js";
import { changeSetting } from "./support/screen.js";

test("the theme follows the device until the setting chooses one", async ({ page }) => {
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  await resume(page);
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(ink).not.toBe(light);
  const dark = await ink();
  await changeSetting(page, "theme", "light");
  await expect.poll(ink).toBe(light);
  await page.emulateMedia({ colorScheme: "light" });
  await changeSetting(page, "theme", "dark");
  await expect.poll(ink).toBe(dark);
});

/** The page's colour, and the one that the browser is told to give its own bars. */
const colours = (page) =>
  page.evaluate(() => {
    const bars = [...document.querySelectorAll('meta[name="theme-color"]')].find(({ media }) => matchMedia(media).matches);
    return [getComputedStyle(document.body).backgroundColor, bars.content];
  });
const [DAY, NIGHT] = [["rgb(244, 239, 226)", "#f4efe2"], ["rgb(4, 19, 14)", "#04130e"]];

for (const key of ["battleship.data.settings", "battleship.settings"]) {
  test(`a dark theme saved in ${key} holds on a light device before the game has started`, async ({ page }) => {
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(savedSettings({ theme: "dark" }))]);
    await page.route("**/boot.js*", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto("index.html");
    expect(await colours(page)).toEqual(NIGHT);
  });
}

test("the browser's bars follow the setting, and then the device again", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await resume(page);
  await changeSetting(page, "theme", "light");
  expect(await colours(page)).toEqual(DAY);
  await changeSetting(page, "theme", "system");
  expect(await colours(page)).toEqual(NIGHT);
});

test("a browser's dark mode and its translator leave the board alone", async ({ context, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await resume(page, { volleys: ["A1"] }, { settings: savedSettings({ theme: "light" }) });
  const picture = () => page.locator("#target-board").screenshot();
  const before = await picture();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
  await expect(page.locator('meta[name="darkreader-lock"]')).toBeAttached();
  const translated = await page.locator("#target th, #log .where").evaluateAll((names) => names.map((name) => name.translate));
  expect(translated).toEqual(Array(21).fill(false));
});
