import { mkdir, readFile, writeFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume, savedGame, savedResults, savedSettings } from "./support/saves.js";
import { log, message, press, reload, view } from "./support/screen.js";

const importFile = (page, content) =>
  page.setInputFiles("#import", { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) });

const everything = (page) => page.evaluate(() => ({ ...localStorage }));

function exported(changes) {
  const results = Object.values(savedResults([{}, { lost: true }]));
  const file = { format: "battleship", version: 1, settings: savedSettings(), games: [], advisor: null, results, setAside: [] };
  return JSON.stringify({ ...file, ...changes });
}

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

test("an import merges without duplicates, and keeps the game in progress", async ({ page }) => {
  await resume(page, { volleys: ["A1"] }, savedResults([{}]));
  await press(page, "record");
  await importFile(page, exported({ games: [savedGame({ id: "other", volleys: ["J10"] })] }));
  await expect(message(page)).toContainText("Imported 1 new game; 1 already here. Your game in progress was kept");
  await importFile(page, exported());
  await expect(message(page)).toHaveText("Imported 0 new games; 2 already here.");
  await expect(page.locator("#results li")).toHaveCount(2);
  await press(page, "back");
  await expect(log(page)).toHaveText(["You A1 hit"]);
});

test("a file that an editor has re-indented and given a BOM and CRLF is accepted", async ({ page }) => {
  await open(page, "index.html#record");
  await importFile(page, `\ufeff${JSON.stringify(JSON.parse(exported()), null, "\t").replaceAll("\n", "\r\n")}`);
  await expect(message(page)).toHaveText("Imported 2 new games; 0 already here.");
});

test("a bad file is refused whole, with the reason", async ({ page }) => {
  const [good, other] = JSON.parse(exported()).results;
  await open(page, "index.html#record");
  const before = await everything(page);
  for (const [content, reason] of [
    ["", "not a file exported from Battleship"],
    [exported().slice(0, -40), "cut off or not valid JSON"],
    ['{"name": "something else"}', "not a file exported from Battleship"],
    [exported({ version: 2 }), "newer version"],
    [exported({ settings: null }), "The file is damaged"],
    [exported({ results: [good, { ...other, winner: 0 }] }), "game number 2 in the file is damaged"],
  ]) {
    await importFile(page, content);
    await expect(message(page)).toContainText(reason);
    await expect(message(page)).toContainText("Nothing was imported.");
  }
  expect(await everything(page)).toEqual(before);
});

test("a file over 20 MB is refused", async ({ page }, { outputDir }) => {
  await open(page, "index.html#record");
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/large.json`, exported().padEnd(21_000_000));
  await page.setInputFiles("#import", `${outputDir}/large.json`);
  await expect(message(page)).toHaveText("The file is larger than 20 MB. Nothing was imported.");
});
