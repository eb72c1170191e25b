import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/fixtures.js";
import { IS_FULL_RUN } from "./support/full.js";
import { alternate, resume, TINY } from "./support/saves.js";
import { cell, press } from "./support/screen.js";
import { visitScreens } from "./support/screens.js";
import { winQuickly } from "./support/shortcuts.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

test.use({ reducedMotion: "reduce" });

/** The narrow window checks the size of every target for a finger. The usual run gives each theme one of the two. */
const AXE_RUNS = [["light", 1280, 800], ["dark", 320, 568]];
if (IS_FULL_RUN) AXE_RUNS.push(["light", 320, 568], ["dark", 1280, 800]);

for (const [theme, width, height] of AXE_RUNS) {
  test(`axe finds nothing against WCAG 2.2 AA on any screen in the ${theme} theme at ${width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const found = [];
    await visitScreens(page, { theme }, async (screen) => {
      // The legacy mode spares a blank tab for each run, and the page has no frames that would need it.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).withTags(WCAG_22_AA);
      // A board's cells are most of the work, so the usual run reads a whole board only where the odds are written on it.
      if (!IS_FULL_RUN && screen !== "firing with odds") axe.exclude("table[data-board] tbody tr:nth-child(n + 2)");
      for (const { id, nodes } of (await axe.analyze()).violations) {
        found.push(`${screen}: ${id} on ${nodes.length} such as ${nodes[0].target}. ${nodes[0].failureSummary}`);
      }
    });
    expect(found).toEqual([]);
  });
}

/** Runs in the page: lists the controls that Tab must reach. A group of radio buttons has one stop, as a board has. */
function listTabStops() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isStop = (control) => control.tabIndex >= 0 && control.checkVisibility() && !control.matches(":disabled, [inert] *, [type=radio]:not(:checked)");
  window.unreached = new Set([...scope.querySelectorAll("button, input, select, textarea, [tabindex]")].filter(isStop));
  window.unreached.delete(document.activeElement);
  addEventListener("focusin", ({ target }) => window.unreached.delete(target));
  return window.unreached.size;
}

/** Runs in the page: says what tells a screen reader where it is. That is an open dialog's name, or the status line. */
function describeArrival() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!dialog) return document.querySelector("#announcements p:last-child")?.textContent ?? "";
  return dialog.ariaLabel ?? document.getElementById(dialog.getAttribute("aria-labelledby")).textContent;
}

test("every screen is announced, and Tab reaches each of its controls", async ({ page }) => {
  test.slow();
  await visitScreens(page, { language: "en" }, async (screen) => {
    await expect.poll(() => page.evaluate(describeArrival), screen).not.toBe("");
    // The tour may pass through the browser's own controls and a scrolling box.
    const stops = await page.evaluate(listTabStops);
    for (let presses = 0; presses < stops + 3; presses++) await page.keyboard.press("Tab");
    const unreached = await page.evaluate(() => [...window.unreached].map((control) => control.id || control.textContent));
    expect.soft(unreached, screen).toEqual([]);
  });
});

/** Wins a game, and returns the length in milliseconds of the longest animation that runs at the victory. */
async function longestVictoryAnimation(page) {
  await resume(page, TINY);
  // They are read as the game ends, because the browser stops listing an animation once it has finished.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.body.dataset.phase !== "over") return;
      window.animationLengths ??= document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime);
    }).observe(document.body, { attributeFilter: ["data-phase"] });
  });
  await winQuickly(page);
  return page.evaluate(() => Math.max(0, ...window.animationLengths));
}

test("with reduced motion nothing moves, even at a victory", async ({ page }) => {
  expect(await longestVictoryAnimation(page)).toBeLessThan(10);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await longestVictoryAnimation(page)).toBeGreaterThan(100);
});

/** The middle of a cell in shades of grey. */
async function greys(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const picture = await page.screenshot({ clip: { x: x + 3, y: y + 3, width: width - 6, height: height - 6 } });
  return page.evaluate(async (bytes) => {
    const canvas = new OffscreenCanvas(16, 16).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 16, 16);
    const { data } = canvas.getImageData(0, 0, 16, 16);
    return Array.from({ length: 256 }, (_, at) => 0.3 * data[at * 4] + 0.59 * data[at * 4 + 1] + 0.11 * data[at * 4 + 2]);
  }, [...picture]);
}

for (const [look, media] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "forced colours": { forcedColors: "active" },
})) {
  test(`water, ship, miss, hit, sunk and marker all differ in greyscale: ${look}`, async ({ page }) => {
    await page.emulateMedia(media);
    await resume(page, { opponent: "normal", volleys: alternate("A9 B9 E5 B1 J10", "A1-E1") });
    await cell(page, "G7").click({ button: "right" });
    await page.mouse.move(0, 0);
    const pictures = [];
    for (const [state, name, board] of [["water", "G3"], ["ship", "H2", "own"], ["miss", "E5"], ["hit", "B1"], ["sunk", "A9"], ["marker", "G7"]]) {
      const picture = await greys(page, cell(page, name, board));
      for (const [other, otherPicture] of pictures) {
        const differing = picture.filter((grey, at) => Math.abs(grey - otherPicture[at]) > 30).length;
        expect.soft(differing, `${state} against ${other}`).toBeGreaterThan(8);
      }
      pictures.push([state, picture]);
    }
  });
}

test("by night a review's map does not glare, and its ring stands out from it", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await resume(page, TINY);
  await winQuickly(page);
  for (const action of ["review", "review-jump", "review-odds"]) await press(page, action);
  await expect(page.locator("#review td.heat-5").first()).toBeVisible();
  const grey = (colour) => [0.3, 0.59, 0.11].reduce((sum, weight, channel) => sum + weight * colour.match(/\d+/g)[channel], 0);
  const map = await page.locator('#review-legend [class^="heat"]').evaluateAll((steps) => steps.map((step) => getComputedStyle(step).backgroundColor));
  const ring = await page.locator("#review td.taken").evaluate((taken) => getComputedStyle(taken, "::before").borderColor);
  const brightest = Math.max(...map.map(grey));
  expect(brightest).toBeLessThan(128);
  expect(grey(ring) - brightest).toBeGreaterThan(100);
});
