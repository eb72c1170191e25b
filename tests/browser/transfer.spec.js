import { mkdir, readFile, writeFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedResults, savedSettings } from "./support/saves.js";
import { message, press, reload, view } from "./support/screen.js";

const importFile = (page, content) =>
  page.setInputFiles("#import", { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) });

test("an export carries the Record, the settings and the game in progress to another device", async ({ page }) => {
  const settings = savedSettings({ theme: "dark" });
  await resume(page, { volleys: ["A1", "J10"] }, { settings, ...savedResults([{}, { lost: true }]) });
  const game = await view(page);
  await press(page, "record");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "export")]);
  expect(download.suggestedFilename()).toMatch(/^battleship-[\d-]+\.json$/);

  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await expect(message(page)).toContainText("No finished games yet");
  await importFile(page, await readFile(await download.path()));
  await expect(message(page)).toHaveText("Imported 2 new games; 0 already here.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(page, "back");
  expect(await view(page)).toEqual(game);
});

test("a file over 20 MB is refused", async ({ page }, { outputDir }) => {
  await open(page, "index.html#record");
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/large.json`, "{}".padEnd(21_000_000));
  await page.setInputFiles("#import", `${outputDir}/large.json`);
  await expect(message(page)).toHaveText("The file is larger than 20 MB. Nothing was imported.");
});
