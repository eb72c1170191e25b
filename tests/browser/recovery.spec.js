// Play goes on when a worker fails, and a reload wakes nothing that needs a gesture.
import { expect, test } from "./support/fixtures.js";
import { resume, savedSettings } from "./support/saves.js";
import { cell, fireAt, log, message, press } from "./support/screen.js";
import { stopClock } from "./support/shortcuts.js";
import { countWorkerReplies, meddleWithWorkers } from "./support/workers.js";

const LATE = 4_000;
const LAST_CHANCE = 16_000;

/** Opens a game on a stopped clock. */
async function begin({ page, context }) {
  const replies = await countWorkerReplies(context);
  await stopClock(page);
  await resume(page, { opponent: "admiral" });
  return () => replies(page);
}

const expectWorker = (page) => expect.poll(() => page.evaluate(() => window.workersReady)).toBe(1);

/** Waits for so many shots in all. Only timers that are already due may run. */
async function expectShots(page, count) {
  await expect.poll(() => page.clock.runFor(1).then(() => log(page).count())).toBe(count);
}

/** Fires, and waits until the log has so many shots. */
async function fire(page, name, count) {
  await cell(page, name).click();
  await expectShots(page, count);
}

for (const [fault, mischief] of Object.entries({
  closes: (job) => job < 3 || self.close(),
  hangs: (job) => job < 3 || new Promise(() => {}),
})) {
  test(`a worker that ${fault} on its third job is replaced, each time`, async ({ page, context, host }) => {
    meddleWithWorkers(host, mischief);
    const replies = await begin({ page, context });
    await fire(page, "A2", 2);
    for (const [answered, stuck, shots] of [["B2", "C2", 4], ["D2", "E2", 8]]) {
      await fire(page, answered, shots);
      await fire(page, stuck, shots + 1);
      await page.clock.runFor(LATE);
      await expectShots(page, shots + 2);
    }
    expect(await replies()).toBe(5);
    await expect.poll(() => page.workers().length).toBe(1);
  });
}

test("a slow worker keeps its job, and the next ones", async ({ page, context, host }) => {
  meddleWithWorkers(host, (job) => job > 1 || new Promise((go) => (self.finish = () => go(true))));
  const replies = await begin({ page, context });
  await fire(page, "A2", 1);
  await expectWorker(page);
  const [slow] = page.workers();
  await page.clock.runFor(LATE + LAST_CHANCE / 2);
  await expect.poll(() => slow.evaluate(() => "finish" in self)).toBe(true);
  await slow.evaluate(() => self.finish());
  await expectShots(page, 2);
  await page.clock.runFor(LAST_CHANCE);
  await fire(page, "B2", 4);
  expect(await replies()).toBe(2);
  await expect.poll(() => page.workers().map((worker) => worker === slow)).toEqual([true]);
});

test("the page thinks for itself once no worker answers", async ({ page, context, host }) => {
  meddleWithWorkers(host, () => self.close());
  const replies = await begin({ page, context });
  await fire(page, "A2", 1);
  await expectWorker(page);
  await page.clock.runFor(LATE + LAST_CHANCE);
  await expectShots(page, 2);
  await fire(page, "B2", 4);
  expect(await replies()).toBe(0);
});

test("an engine that cannot be fetched is reported, and the next action tries again", async ({ page, host, problems }) => {
  problems.allow(/404/);
  const whole = new Map(host.files);
  host.files.delete("pkg/battleship_bg.wasm");
  await resume(page, { opponent: "normal" });
  await fireAt(page, "A2");
  await press(page, "hint");
  await expect(message(page)).toContainText("could not be loaded");
  host.files = whole;
  await press(page, "hint");
  await expect(message(page)).toContainText("Try ");
});

test("a worker that loads late takes over from the page", async ({ page, context }) => {
  const replies = await countWorkerReplies(context);
  const request = new Promise((hold) => context.route(/www\/worker\.js/, hold));
  await stopClock(page);
  await resume(page, { opponent: "admiral" });
  await fire(page, "A2", 1);
  await request;
  await page.clock.runFor(LATE);
  await expectShots(page, 2);
  await (await request).continue();
  await expectWorker(page);
  await fire(page, "B2", 4);
  expect(await replies(page)).toBe(1);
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
