import { basename } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { resume } from "./support/saves.js";
import { cell, changeSetting, log } from "./support/screen.js";

for (const [locale, lang, title, rules] of [
  ["fr-CA", "fr", "Bataille navale", "Classique"],
  ["ru-RU", "ru", "Морской бой", "Десять кораблей"],
  ["zh-CN", "zh-Hans", "海战棋", "经典"],
  ["es-MX", "es", "Batalla naval", "Clásica"],
  ["de-DE", "de", "Schiffe versenken", "Klassisch"],
  ["pt-PT", "pt-BR", "Batalha Naval", "Clássico"],
  ["it-IT", "en", "Battleship", "Classic"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the browser's language picks the language and the opening rules", async ({ host, page }) => {
      await open(page, "index.html");
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page).toHaveTitle(title);
      await expect(page.locator("#matchup")).toContainText(rules);
      const catalogues = host.sent.map(({ name }) => basename(name)).filter((name) => name.endsWith(".txt"));
      expect(catalogues).toEqual([`${lang.slice(0, 2)}.txt`]);
    });
  });
}

test("switching in mid-game relabels everything, the log too", async ({ page }) => {
  await resume(page, { volleys: ["J10", "B1"] });
  await changeSetting(page, "language", "fr");
  await expect(log(page)).toHaveText(["Vous J10 à l’eau", "Vous B1 touché"]);

  await changeSetting(page, "language", "ru");
  await expect(log(page)).toHaveText(["Вы К10 мимо", "Вы Б1 ранил"]);
  await expect(page.locator("#target thead th")).toHaveText([..."АБВГДЕЖЗИК"]);
  await expect(cell(page, "J10")).toHaveAccessibleName("К10, мимо");
  await expect(page.locator("#target-count")).toHaveText("2 выстрела");
  expect(await page.locator("header, main").allInnerTexts()).not.toContainEqual(expect.stringMatching(/[a-z]/i));
});
