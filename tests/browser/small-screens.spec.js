// Short screens, large text, large fleets and long words.
import { expect, test } from "./support/fixtures.js";
import { IS_FULL_RUN } from "./support/full.js";
import { LANGUAGES } from "./support/languages.js";
import { link, open, start } from "./support/play.js";
import { alternate, resume, savedResults, savedSettings, store, TINY } from "./support/saves.js";
import { button, cell, message, press, yourMove } from "./support/screen.js";
import { cutOff, outOfView, setDefaultFontSize, sidewaysOverflow } from "./support/screens.js";
import { fireQuickly, winQuickly } from "./support/shortcuts.js";

const SHORT = [[844, 290], [568, 320], [667, 331], [740, 280], [932, 430], [800, 600], [911, 520], [1093, 530], [1366, 625], [320, 568]];
const FIRING = ["#message", "#target-board table", "#shot", '[data-action="fire"]', "#mark", "#heat"];
const TWENTY = "10x10-3.3.3.3.2.2.2.2.2.2.1.1.1.1.1.1.1.1.1.1-touch-salvo-hit";

const inLanguage = (language) => ({ settings: savedSettings({ language }) });

async function expectInView(page, sizes, parts) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    expect.soft(await outOfView(page, parts), `out of view at ${width}×${height}`).toEqual([]);
  }
}

/** Opens the advisor, and waits for its first advice, which changes the status line. */
async function openAdvisor(page, lang) {
  await open(page, `index.html?lang=${lang}#advisor`);
  await expect(page.locator("#advisor td.hint")).toBeVisible();
}

/** Fires a salvo of twenty at the top two rows. */
async function fireTwenty(page) {
  await fireQuickly(page, "A1-J1 A2-J2");
  await page.locator('[data-action="fire"]').dispatchEvent("click");
  await expect(page.locator('#log [data-side="1"]').first()).toBeAttached();
  await yourMove(page);
}

for (const lang of LANGUAGES) {
  test(`a short screen shows the whole board and its controls in ${lang}`, async ({ page }) => {
    await open(page, link({ lang }));
    await expectInView(page, SHORT, ["#message", "#own-board table", '[data-action="shuffle"]', '[data-action="clear"]', "#start"]);
    await start(page);
    await expectInView(page, SHORT, [...FIRING, "#own-board table"]);
    await open(page, `index.html?lang=${lang}#daily`);
    await expectInView(page, SHORT, FIRING);
    await openAdvisor(page, lang);
    await expectInView(page, SHORT.slice(0, 3), ["#message", "#advisor-board table", '[data-action="advisor-answer"][value="sunk"]']);
  });
}

for (const lang of LANGUAGES) {
  test(`a phone shows a mission's goals whole in ${lang}`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await store(page, savedResults([{ origin: "mission:16", stars: 1, replay: null }]));
    await open(page, `index.html?lang=${lang}#campaign`);
    await expect(page.locator("#missions button:enabled")).toHaveCount(16);
    // German has the longest goals.
    const count = IS_FULL_RUN || lang === "de" ? 16 : 1;
    for (let mission = 1; mission <= count; mission++) {
      await page.locator("#missions button").nth(mission - 1).click();
      await expect(page.locator("#goals li")).toHaveCount(3);
      expect.soft(await outOfView(page, ["header", "#message", "#goals"]), `mission ${mission}`).toEqual([]);
      expect.soft(await cutOff(page, "#message, #mission, #goals li"), `mission ${mission}`).toEqual([]);
      await page.goBack();
    }
  });
}

for (const [rules, rows] of [[TWENTY, 3], ["15x15-8.8.8.8.8.8.8.8-touch-salvo-sunk", 1], ["15x15-8.7.6.5.4.3.2.2.2.2.1.1-touch-salvo-hit", 8]]) {
  test(`the list groups equal ships and leaves Fire in view: ${rules}`, async ({ page }) => {
    await open(page, link({ rules, lang: "ru" }));
    await expectInView(page, [[390, 664], [568, 320]], ["#start"]);
    await start(page);
    await expect(page.locator("#target-fleet li")).toHaveCount(rows);
    await expectInView(page, [[390, 664], [360, 640], [844, 290], [568, 320], [1280, 800]], [...FIRING, "#target-fleet"]);
  });
}

test("a group of ships counts those afloat, in figures and in words", async ({ page }) => {
  const hidden = "A1-B1 A3-B3 A5 C5 E5 G5 I5 A7 C7 E7 G7";
  await resume(page, { rules: "10x10-2.2.1.1.1.1.1.1.1.1.1-touch-single-sunk", hidden });
  const counts = page.locator("#target-fleet .count");
  await expect(counts).toHaveText(["×2", "×9"]);
  await fireQuickly(page, "A1 B1 A3 B3 A5");
  await expect(counts).toHaveText(["×2", "8/9"]);
  await expect(page.locator('#target-fleet [data-look="sunk"]')).toHaveAttribute("data-length", "2");
  await expect(page.locator("#target-fleet .state").last()).toHaveText(/1 × .*sunk.*8 × .*afloat/);
});

test("the news of a twenty-ship salvo can be read whole, and moves no cell", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, link({ rules: TWENTY, lang: "ru" }));
  await start(page);
  const before = await cell(page, "E5").boundingBox();
  await fireTwenty(page);
  expect((await message(page).textContent()).length).toBeGreaterThan(150);
  expect(await cutOff(page, "#message")).toEqual([]);
  expect(await outOfView(page, FIRING)).toEqual([]);
  expect((await cell(page, "E5").boundingBox()).y).toBeCloseTo(before.y, -0.3);
  await fireQuickly(page, "E5");
  expect((await cell(page, "E5").boundingBox()).y).toBeCloseTo(before.y, -0.3);
});

test("with a default font of 32 px a phone cuts off no words", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await setDefaultFontSize(page, 32);
  await open(page, link({ rules: TWENTY, lang: "fr" }));
  for (const step of [start, fireTwenty, (page) => openAdvisor(page, "fr"), () => {}]) {
    expect(await outOfView(page, ["#message"])).toEqual([]);
    expect(await cutOff(page, "#message, #matchup, button:visible")).toEqual([]);
    expect(await sidewaysOverflow(page)).toEqual([]);
    await step(page);
  }
});

test("titles and buttons are whole on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "index.html?lang=ru#daily");
  await expect(page.locator("#own-game")).toBeVisible();
  expect(await cutOff(page, "#matchup, #own-game")).toEqual([]);
  await resume(page, { ...TINY, opponent: "friend", faceUp: true });
  expect(await cutOff(page, "#matchup, #own-title, #target-title")).toEqual([]);
  await resume(page, { ...TINY, opponent: "easy" }, inLanguage("ru"));
  await winQuickly(page);
  await press(page, "review");
  await expect(page.locator("#review-summary")).toBeVisible();
  expect(await cutOff(page, "#matchup, #review .switch button")).toEqual([]);
});

test("a banner takes its room from the board, not from the controls", async ({ page }) => {
  await resume(page, { opponent: "normal", volleys: alternate("A1", "A1") }, inLanguage("ru"));
  await page.locator("#update").evaluate((banner) => (banner.hidden = false));
  await expectInView(page, [[390, 664], [1280, 800], [1093, 530]], FIRING);
});

test("a refusal at the foot of a long Record is in view, and covers no focused control", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await store(page, savedResults(Array(20).fill({})));
  await open(page, "index.html#record");
  await button(page, "export").focus();
  await page.setInputFiles("#import", { name: "notes.json", mimeType: "application/json", buffer: Buffer.from("notes") });
  await expect(message(page)).toHaveAttribute("data-refusal");
  await expect(page.locator("header")).not.toBeInViewport();
  expect(await outOfView(page, ["#message"])).toEqual([]);
  for (let row = 0; row < 15; row++) {
    await page.keyboard.press("Shift+Tab");
    const [control, line] = [await page.locator(":focus").boundingBox(), await message(page).boundingBox()];
    expect(control.y).toBeGreaterThanOrEqual(line.y + line.height);
  }
});

test("a scrolled advisor shows why it refuses an answer", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await openAdvisor(page, "en");
  await page.locator("#advisor .scroller").scrollIntoViewIfNeeded();
  await page.click('[data-action="advisor-answer"][value="sunk"]');
  await expect(message(page)).toHaveAttribute("data-refusal");
  await expect(page.locator("header")).not.toBeInViewport();
  expect(await outOfView(page, ["#message"])).toEqual([]);
});
