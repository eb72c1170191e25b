// The logic puzzle with a real pointer, finger and keyboard. tests/app/puzzles.rs has its rules and its saving.
import { installed } from "./hosting/builds.js";
import { expect, test } from "./support/fixtures.js";
import { open, phase, states } from "./support/play.js";
import { cell, message, press } from "./support/screen.js";
import { outOfView } from "./support/screens.js";

/** Its ships are A1–C1, E1, A3–A4, D3–E3, C5 and F5. */
const SMALL = "index.html#puzzle=403120-312121-00l05w22w25w42s-322111";
const SIGNS = { unknown: ".", water: "~", ship: "#" };

const at = (page, name) => cell(page, name, "puzzle");
const grid = async (page) => (await states(page, "puzzle")).map((row) => row.map((state) => SIGNS[state]).join(""));

async function middleOf(page, name) {
  const { x, y, width, height } = await at(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a mouse cycles, paints, marks water and fills a line", async ({ page }) => {
  await open(page, SMALL);
  await at(page, "B1").dblclick();
  await at(page, "D1").click({ button: "right" });
  await at(page, "A6").dragTo(at(page, "E6"));
  await at(page, "A3").click();
  await page.getByRole("button", { name: "Row 2 has 0 of 0" }).click();
  expect(await grid(page)).toEqual(["##.~.~", "~~~~~~", "~.~..~", "......", "..#...", "~~~~~."]);

  await at(page, "B1").dragTo(at(page, "C1"));
  await expect(page.locator('#puzzle-board use[href="#cruiser"]')).toBeAttached();
  await press(page, "undo");
  await expect(page.locator("#puzzle-board use")).toHaveCount(0);
});

test("the keyboard does all of it, and each move is read out", async ({ page }) => {
  await open(page, SMALL);
  await at(page, "A1").focus();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("Shift+ArrowRight Shift+ArrowRight ArrowRight w ArrowRight Enter Space ArrowDown r");
  expect((await grid(page)).slice(0, 2)).toEqual(["###~#~", "~~~~~~"]);
  await expect(page.locator("#announcements p").last()).toHaveText("A2–F2, water");
  await expect(at(page, "E2")).toHaveAccessibleName("E2, water, Row 2 has 0 of 0 ship cells, Column E has 1 of 2 ship cells");
  await type("Delete Control+z Control+z Control+y ArrowDown s c");
  expect((await grid(page)).map((row) => row[4]).join("")).toBe("#~#~~~");
  await type("h");
  await expect(page.locator("#puzzle td.suggested").first()).toBeVisible();
  await type("Escape");
  await expect(page.locator("#puzzle td.suggested")).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a puzzle is made in a worker and solved by hints while offline", async ({ host, page }) => {
    host.headers["Cache-Control"] = "no-store";
    await open(page, "index.html");
    await installed(page);
    host.stop();
    await page.goto("index.html#puzzle=6-expert-1");
    await page.reload();
    await expect(at(page, "F6")).toBeVisible();
    while ((await phase(page)) !== "over") {
      await page.click('[data-action="hint"]');
      await expect(page.locator("#puzzle-hint")).toHaveText("Mark it");
      await page.click('[data-action="hint"]');
    }
    await expect(message(page)).toHaveText("You found the whole fleet!");
    await expect(page.locator('#puzzle-fleet [data-look="sunk"]')).toHaveCount(6);
  });
});

test("the clock runs, and paper gets the bare puzzle", async ({ page }) => {
  await open(page, SMALL);
  await expect(page.locator("#puzzle-time")).not.toHaveText("0:00");
  await at(page, "B1").dblclick();
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await press(page, "print");
  await page.waitForFunction(() => window.hasPrinted);
  await page.emulateMedia({ media: "print" });
  const drawn = (name) => at(page, name).evaluate((node) => getComputedStyle(node, "::before").content);
  expect([await drawn("A1"), await drawn("B1")]).toEqual(['""', "none"]);
  await expect(page.locator("button:visible:not([data-count])")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a 10×10 puzzle fits without scrolling, and a finger taps and paints", async ({ page }) => {
    await open(page, "index.html#puzzle=10-easy-1");
    expect(await outOfView(page, ["#message", "#row-counts", "#column-counts", "#puzzle-fleet", "#puzzle-tools", "#puzzle-links"])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(664);

    await open(page, SMALL);
    await expect(at(page, "J10")).toHaveCount(0);
    await at(page, "B1").tap();
    await at(page, "B1").tap();
    const devtools = await page.context().newCDPSession(page);
    for (const [type, name] of [["touchStart", "D6"], ["touchMove", "D4"], ["touchMove", "D2"], ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: name ? [await middleOf(page, name)] : [] });
    }
    await expect.poll(() => grid(page)).toEqual(["##...~", "...~..", "..~~.~", "...~..", "..#~..", "...~.."]);
  });
});
