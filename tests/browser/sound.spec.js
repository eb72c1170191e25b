import { expect, test } from "./support/fixtures.js";
import { resume, savedSettings, TINY } from "./support/saves.js";
import { button, cells, fireAt, press, reload } from "./support/screen.js";

/** Notes when each synthesised voice is started, and at what pitch. */
const listen = (page) =>
  page.addInitScript(() => {
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.pitches.push(value);
      return set.call(this, value, time);
    };
  });

const heard = (page) => page.evaluate(() => window.pitches.splice(0).join());
const WITH_SOUND = { settings: savedSettings({ sound: true }) };

test("a miss, a hit, a sinking and a win each have a synthesised sound of their own", async ({ page }) => {
  await listen(page);
  await resume(page, { ...TINY, volleys: ["A1", "B1"] }, WITH_SOUND);
  const sounds = new Set([await heard(page)]);
  for (const name of cells("E5 A3 B3 C1")) {
    await fireAt(page, name);
    await page.waitForFunction(() => window.pitches.length > 0);
    sounds.add(await heard(page));
  }
  expect(sounds.size).toBe(5);
});

test("mute silences the game and is remembered", async ({ page }) => {
  await listen(page);
  await resume(page, TINY, WITH_SOUND);
  await press(page, "mute");
  await fireAt(page, "A1");
  expect(await heard(page)).toBe("");
  await reload(page);
  await expect(button(page, "mute")).toHaveAttribute("aria-pressed", "true");
  await press(page, "mute");
  await fireAt(page, "B1");
  await expect.poll(() => heard(page)).not.toBe("");
});
