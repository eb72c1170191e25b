import { mkdir, readFile, writeFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, savedSettings } from "./support/saves.js";
import { chooseFromMenu, message, press, view } from "./support/screen.js";
import { winQuickly } from "./support/shortcuts.js";

const importFile = (page, content) =>
  page.setInputFiles("#import", { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) });

test("an export carries the Record, the settings and the game in progress to another device", async ({ page, otherDevice }) => {
  const settings = savedSettings({ theme: "dark" });
  await resume(page, { volleys: ["A1", "J10"] }, { settings, ...savedResults([{}, { lost: true }]) });
  const game = await view(page);
  await chooseFromMenu(page, "record");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "export")]);
  expect(download.suggestedFilename()).toMatch(/^battleship-[\d-]+\.json$/);

  await open(otherDevice, "index.html#record");
  await expect(message(otherDevice)).toContainText("You have not finished a game yet");
  await importFile(otherDevice, await readFile(await download.path()));
  await expect(message(otherDevice)).toContainText("Loaded 2 finished games, and skipped 0 that you already had.");
  await expect(otherDevice.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(otherDevice, "back");
  expect(await view(otherDevice)).toEqual(game);
});

test("a file over 20 MB is refused", async ({ page }, { outputDir }) => {
  await open(page, "index.html#record");
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/large.json`, "{}".padEnd(21_000_000));
  await page.setInputFiles("#import", `${outputDir}/large.json`);
  await expect(message(page)).toHaveText("The file is larger than 20 MB. Nothing was loaded.");
});

test("a file saved as Windows-1252 is refused, naming the encoding", async ({ page }) => {
  await open(page, "index.html#record");
  await importFile(page, Buffer.from('{"format":"battleship","names":["Zoé"]}', "latin1"));
  await expect(message(page)).toContainText("not saved as UTF-8. It may be in Windows-1252");
});

test("the browser is asked for lasting storage once a game is finished", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await resume(page, {});
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await winQuickly(page);
  expect(await page.evaluate(() => window.asked)).toBe(true);
});
