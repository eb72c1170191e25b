import { createHash } from "node:crypto";

import { expect, test } from "./support/fixtures.js";
import { link, open, start } from "./support/play.js";
import { LEFT, resume, savedResults, store, stored, storedTexts } from "./support/saves.js";
import { chooseFromMenu, expectCells, fireAt, message, press, view } from "./support/screen.js";
import { fireQuickly, winQuickly } from "./support/shortcuts.js";

test("two hidden fleets that give the same answers give the same page", async ({ page }) => {
  const pages = [];
  for (const hidden of [LEFT, "A1-A5 F2-I2 D6-D8 F8-H8 A9-B9"]) {
    await resume(page, { opponent: "admiral", hidden });
    await fireAt(page, "A1 J10 A9 B9");
    await press(page, "heat");
    await expect(page.locator("#heat-legend li")).not.toHaveCount(0);
    await press(page, "hint");
    await expect(message(page)).toContainText("Try ");
    pages.push(await page.content());
  }
  expect(pages[1]).toBe(pages[0]);
});

async function readSeal(page) {
  await chooseFromMenu(page, "seal");
  const [hash, text] = await page.locator("#seal-hash, #seal-text").allTextContents();
  await press(page, "close");
  return { hash, text };
}

test("the seal given before the first shot is the SHA-256 of the text shown at the end", async ({ page }) => {
  await open(page, link());
  const before = await readSeal(page);
  expect(before.text).toBe("");
  await start(page);
  await winQuickly(page);
  const { hash, text } = await readSeal(page);
  expect(hash).toBe(before.hash);
  expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
  await expectCells(page, "sunk", text.match(/^fleet (.*) salt \w{32}$/)[1]);
});

test("the same seed gives the same game under a different seal", async ({ page }) => {
  const games = [];
  for (const visit of [1, 2]) {
    await open(page, link({ first: "coin" }));
    if (visit === 2) await press(page, "confirm");
    await start(page);
    await fireQuickly(page, "A1-E1");
    games.push({ view: await view(page), seal: await readSeal(page) });
  }
  expect(games[1].view).toEqual(games[0].view);
  expect(games[1].seal).not.toEqual(games[0].seal);
});

test("the Admiral remembers finished games, but not in a seeded game, and forgets when told to", async ({ page }) => {
  const remembered = async () => (await stored(page, "game")).past.length;
  await store(page, savedResults([{}, { lost: true }, { origin: "seed" }]));
  await open(page, link({ opponent: "admiral" }));
  expect(await remembered()).toBe(0);
  await open(page, link({ opponent: "admiral", seed: undefined }));
  expect(await remembered()).toBe(2);

  await expect(page.locator("#admiral-learns")).toContainText("The Admiral learns from your finished games");
  await press(page, "forget");
  await press(page, "confirm");
  await expect(message(page)).toHaveText("The Admiral has forgotten your games.");
  expect(await remembered()).toBe(0);
  await open(page, link({ opponent: "admiral", seed: undefined }));
  expect(await remembered()).toBe(0);
  await chooseFromMenu(page, "settings");
  await expect(page.locator("#lessons")).toHaveText("The Admiral learns from your finished games against the computer. It has 0 games to learn from.");
  expect(await storedTexts(page, "result")).toHaveLength(3);
});
