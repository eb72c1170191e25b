import { expect, test } from "./support/fixtures.js";
import { open } from "./support/play.js";
import { hiddenFleet, savedGame, savedResults, store } from "./support/saves.js";
import { chooseFromMenu, copied, expectPhase, fireAt, log, message, press } from "./support/screen.js";
import { winQuickly } from "./support/shortcuts.js";

async function openDaily(page, time) {
  await page.clock.setFixedTime(time);
  await open(page, "index.html");
  await chooseFromMenu(page, "puzzles");
  await press(page, "daily");
  await expect(page.locator("#matchup")).toContainText("Daily hunt");
}

// Everybody must get these fleets on these dates, in every release. In UTC it is another day.
for (const [timezoneId, time, date, fleet] of [
  ["America/Los_Angeles", "2026-12-26T01:00:00Z", "2026-12-25", "E9-I9 D5-G5 J7-J9 H3-J3 G7-G8"],
  ["Asia/Tokyo", "2026-03-01T16:00:00Z", "2026-03-02", "C4-C8 B7-B10 C1-C3 J2-J4 C9-C10"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test(`the puzzle is the one for the local date, ${date}`, async ({ page }) => {
      await openDaily(page, time);
      await expect(page.locator("#matchup")).toHaveText(`Daily hunt ${date}`);
      expect(await hiddenFleet(page, "daily")).toBe(fleet);
    });
  });
}

test.describe(() => {
  test.use({ timezoneId: "UTC" });

  test("a solved puzzle stores its par, adds to the streak and copies a result that gives nothing away", async ({ page, host }) => {
    const solved = (date) => ({ opponent: "none", origin: `daily:${date}`, replay: null });
    await store(page, savedResults([solved("2026-02-26"), solved("2026-02-28")]));
    await openDaily(page, "2026-03-01T12:00:00Z");
    await winQuickly(page, "daily");
    await expect(page.locator("#standing")).toHaveText(/^That is \d\d fewer than the Admiral \(\d\d\)\. Skill score: \d\d\. Streak: 2 days\.$/, { timeout: 90_000 });
    const standing = await page.textContent("#standing");
    const lines = (await copied(page, "copy-daily")).split("\n");
    expect([lines[0], lines.at(-1)]).toEqual([`Battleship daily hunt 2026-03-01: 17 shots. ${standing}`, `${host.url}index.html#daily`]);
    expect(lines.slice(1, -2).join("")).toMatch(/^[●○×]{17}$/u);

    await openDaily(page, "2026-03-01T23:59:00Z");
    await expectPhase(page, "over");
    await openDaily(page, "2026-03-03T12:00:00Z");
    await expect(log(page)).toHaveCount(0);
    await chooseFromMenu(page, "record");
    await expect(page.locator("#results li").first()).toContainText(standing.match(/\d\d fewer than the Admiral/)[0]);
    await expect(message(page)).toHaveText("You have finished 3 games.");
  });

  test("the puzzle leaves the player's own game alone, and can be finished after midnight", async ({ page }) => {
    await store(page, { game: savedGame({ volleys: ["J10"] }) });
    await openDaily(page, "2026-03-01T23:59:00Z");
    await fireAt(page, "A1");
    await press(page, "own-game");
    await expect(log(page)).toHaveText(["You J10 miss"]);
    await openDaily(page, "2026-03-02T00:01:00Z");
    await expect(page.locator("#offer")).toContainText("You have not finished the hunt of 2026-03-01.");
    await press(page, "take-offer");
    await expect(log(page)).toHaveText([/^You A1/]);
    await winQuickly(page, "daily:2026-03-01");
    await press(page, "rematch");
    await expect(page.locator("#matchup")).toHaveText("Daily hunt 2026-03-02");
  });

  test("the calendar turns back a month, and the arrows lead to a past day", async ({ page }) => {
    await page.clock.setFixedTime("2026-03-02T12:00:00Z");
    await open(page, "index.html");
    await chooseFromMenu(page, "puzzles");
    await page.click("#show-hunt");
    await expect(page.locator("#days button:visible:enabled")).toHaveText(["1", "2"]);
    await page.click("#earlier-month");
    await page.getByRole("button", { name: "Daily hunt 2026-02-01" }).focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await expect(page.locator("#matchup")).toHaveText("Daily hunt 2026-02-14");
    await expectPhase(page, "playing");
  });

  test("the calendar's arrows go on into the next and the previous month, as far as today", async ({ page }) => {
    await page.clock.setFixedTime("2026-02-03T12:00:00Z");
    await open(page, "index.html#calendar");
    await page.getByRole("button", { name: "Daily hunt 2026-02-01" }).focus();
    for (const [key, date] of [
      ["ArrowLeft", "2026-01-31"],
      ["ArrowDown", "2026-01-31"],
      ["ArrowRight", "2026-02-01"],
      ["ArrowRight", "2026-02-02"],
      ["ArrowUp", "2026-01-26"],
      ["ArrowDown", "2026-02-02"],
      ["ArrowRight", "2026-02-03"],
      ["ArrowRight", "2026-02-03"],
    ]) {
      await page.keyboard.press(key);
      await expect(page.locator(":focus")).toHaveAccessibleName(`Daily hunt ${date}`);
    }
  });
});
