// A failure of the engine or of a download is shown as what it is, and Try again recovers. A reload wakes nothing that needs a gesture.
import { DAMAGED_FILE, UPLOAD_FAULTS } from "./hosting/builds.js";
import { expect, test } from "./support/fixtures.js";
import { buildFolder } from "./support/host.js";
import { resume, savedSettings } from "./support/saves.js";
import { cell, fireAt, log, message, press } from "./support/screen.js";
import { makeEngineCrash } from "./support/workers.js";

const NOT_LOADED = "could not be loaded";

test("a crash of the engine is not blamed on the connection, and play goes on in a new worker", async ({ host, page }) => {
  host.headers["Cache-Control"] = "no-store";
  const whole = new Map(host.files);
  makeEngineCrash(host);
  await resume(page, { opponent: "admiral" });
  const board = await page.locator("#target table").boundingBox();

  await cell(page, "A2").click();
  await expect(page.locator("#retry")).toBeVisible();
  await expect(message(page)).not.toContainText(/connection|loaded/);
  await expect(log(page)).toHaveCount(1);
  expect(await page.locator("#target table").boundingBox()).toEqual(board);

  host.files = whole;
  await page.click("#retry");
  await expect(log(page)).toHaveCount(2);
  await expect(page.locator("#retry")).toBeHidden();
  await cell(page, "B2").click();
  await expect(log(page)).toHaveCount(4);
  await expect.poll(() => page.workers().length).toBe(1);
});

for (const [fault, damage] of Object.entries(UPLOAD_FAULTS)) {
  for (const name of ["www/worker.js", "pkg/battleship.js", "pkg/battleship_bg.wasm"]) {
    test(`the admiral waits while ${name} is ${fault}, and Try again recovers`, async ({ host, page, problems }) => {
      problems.allow(DAMAGED_FILE);
      const whole = new Map(host.files);
      damage(host, buildFolder(whole) + name);
      await resume(page, { opponent: "admiral" });
      await cell(page, "A2").click();
      await expect(message(page)).toContainText(NOT_LOADED);
      await expect(log(page)).toHaveCount(1);
      host.files = whole;
      await page.click("#retry");
      await expect(log(page)).toHaveCount(2);
    });
  }

  for (const name of ["www/nostr.js", "pkg/nostr_bg.wasm"]) {
    test(`no invitation is made while ${name} is ${fault}, and Try again recovers`, async ({ host, page, problems }) => {
      problems.allow(DAMAGED_FILE);
      const whole = new Map(host.files);
      damage(host, buildFolder(whole) + name);
      await page.goto("index.html?opponent=online");
      await expect(message(page)).toContainText(NOT_LOADED);
      host.files = whole;
      await page.click("#retry");
      await expect(page.locator("#invite")).toHaveValue(/#invite=/);
    });
  }
}

test("a hint that could not be loaded can be asked for again", async ({ host, page, problems }) => {
  problems.allow(DAMAGED_FILE);
  const whole = new Map(host.files);
  host.files.delete(`${buildFolder(whole)}pkg/battleship_bg.wasm`);
  await resume(page, { opponent: "normal" });
  await fireAt(page, "A2");
  await press(page, "hint");
  await expect(message(page)).toContainText(NOT_LOADED);
  host.files = whole;
  await press(page, "hint");
  await expect(message(page)).toContainText(/Try [A-J]\d/);
});

test("a game resumed on the computer's turn opens no audio device before a gesture", async ({ page }) => {
  await page.addInitScript(() => {
    window.devices = 0;
    window.AudioContext = class extends AudioContext {
      number = ++window.devices;
    };
  });
  await page.clock.install();
  await resume(page, { opponent: "admiral", volleys: ["A2"] }, { settings: savedSettings({ sound: true }) });
  await expect(log(page)).toHaveCount(2);
  await page.clock.runFor(10_000);
  expect(await page.evaluate(() => window.devices)).toBe(0);
  await fireAt(page, "B2");
  await page.clock.runFor(10_000);
  expect(await page.evaluate(() => window.devices)).toBe(1);
});
