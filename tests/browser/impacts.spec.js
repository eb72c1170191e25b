// The animation and the vibration with which a shot lands.
import { expect, test } from "./support/fixtures.js";
import { resume, savedSettings, TINY } from "./support/saves.js";
import { cell, changeSetting, chooseFromMenu, expectCells, fireAt, press, reload } from "./support/screen.js";

test.use({ reducedMotion: "no-preference" });

/** Notes each vibration, and each animation that is on a board after the page has changed. `held` animations are paused. */
function watch(page, { held = false } = {}) {
  return page.addInitScript((held) => {
    window.vibrations = [];
    window.animations = new Set();
    navigator.vibrate = (length) => window.vibrations.push(length);
    new MutationObserver(() => {
      for (const animation of document.getAnimations()) {
        if (!animation.effect.target.closest(".board") || window.animations.has(animation)) continue;
        window.animations.add(animation);
        animation.length = animation.effect.getComputedTiming().endTime;
        if (held) animation.pause();
      }
    }).observe(document, { subtree: true, attributes: true, childList: true });
  }, held);
}

const vibrations = (page) => page.evaluate(() => window.vibrations);
const animationCount = (page) => page.evaluate(() => window.animations.size);
const settled = (page) => expect(page.locator("[data-struck]")).toHaveCount(0);
const settings = (pace) => ({ settings: savedSettings({ pace, sound: true }) });

/** Fires, and returns the length in milliseconds of the longest animation that the shot starts. */
async function animationLength(page, name) {
  await page.evaluate(() => window.animations.clear());
  await fireAt(page, name);
  await settled(page);
  return page.evaluate(() => Math.max(0, ...[...window.animations].map(({ length }) => length)));
}

for (const [pace, reducedMotion, lengths, buzzes] of [
  ["normal", "no-preference", [450, 450, 900], [40, 180]],
  ["fast", "no-preference", [220, 220, 440], [25, 100]],
  ["instant", "no-preference", [0, 0, 0], []],
  ["normal", "reduce", [0, 0, 0], []],
]) {
  test(`a miss, a hit and a sinking at the ${pace} pace, with reduced motion at ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await watch(page);
    await resume(page, TINY, settings(pace));
    expect([await animationLength(page, "E5"), await animationLength(page, "A3"), await animationLength(page, "B3")]).toEqual(lengths);
    expect(await vibrations(page)).toEqual(buzzes);
  });
}

test("nothing is played again by another view, a setting, a weapon in hand or a reload", async ({ page }) => {
  await watch(page);
  await resume(page, { rules: "arsenal", volleys: ["A9"] }, settings("fast"));
  await fireAt(page, "B9");
  await settled(page);
  const count = await animationCount(page);
  expect(count).toBeGreaterThan(0);

  await chooseFromMenu(page, "record");
  await press(page, "back");
  await changeSetting(page, "pace", "normal");
  await press(page, "weapon");
  await cell(page, "B8").hover();
  await cell(page, "H2").hover();
  expect([await animationCount(page), await vibrations(page)]).toEqual([count, [100]]);
  await reload(page);
  expect([await animationCount(page), await vibrations(page)]).toEqual([0, []]);
});

test("on a phone, the effects on both boards take no click and make nothing scroll", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await watch(page, { held: true });
  await resume(page, { ...TINY, opponent: "easy", hidden: "E1-E3 A3-B3" }, settings("fast"));
  const extent = () => page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  const before = await extent();
  await fireAt(page, "E2");
  await expect(page.locator("#own-board td[data-struck]")).toHaveCount(1);
  await page.evaluate(() => window.animations.forEach((animation) => (animation.currentTime = animation.length - 1)));
  expect(await extent()).toEqual(before);
  // This point lies under the burst.
  await cell(page, "E3").click({ position: { x: 20, y: 3 } });
  await expectCells(page, "hit", "E2-E3");
});

test("a hidden tab neither moves nor vibrates", async ({ page }) => {
  await watch(page);
  await resume(page, TINY, settings("normal"));
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  expect([await animationLength(page, "A3"), await vibrations(page)]).toEqual([0, []]);
});

test("a browser that cannot vibrate plays on", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await resume(page, TINY, settings("fast"));
  await fireAt(page, "A3-B3");
  await expectCells(page, "sunk", "A3-B3");
});
