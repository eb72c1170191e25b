// What an online game meets outside the test bench: a messenger's own browser, a second device, and notifications.
import { expect, test } from "./support/fixtures.js";
import { fire, invite, keepFleet, playOut, script, sitDown, waitForDelivery } from "./support/friends.js";
import { open } from "./support/play.js";
import { chooseFromMenu, copied, expectPhase, log, message, press } from "./support/screen.js";

const ENDS = ["over, won", "over, lost"];

/** Returns a page in a third browser profile. */
async function thirdProfile(browser, problems) {
  const context = await browser.newContext();
  problems.watch(context);
  return context.newPage();
}

test("an invitation is looked at in one profile, and pasted and accepted in another", async ({ page, otherDevice: guest, browser, problems, host, relays }) => {
  await relays.start();
  const invitation = await invite(page, host);
  const hosts = await keepFleet(page);

  const looker = await thirdProfile(browser, problems);
  const sockets = [];
  looker.on("websocket", (socket) => sockets.push(socket.url()));
  await open(looker, invitation);
  await expect(looker.locator("#friend-text")).toContainText("Your friend invites you to play. 5×5 board");

  await open(guest, host.url);
  await chooseFromMenu(guest, "games", "open-link");
  await guest.fill("#pasted-link", `Ann: play me! ${invitation}\nsee you`);
  await press(guest, "open-pasted");
  expect(await playOut([page, guest], script([hosts, await keepFleet(guest)]))).toEqual(ENDS);

  expect(sockets).toEqual([]);
  await keepFleet(looker);
  await expect(message(looker)).toContainText("Somebody else accepted this invitation");
  await looker.context().close();
});

test("a game is moved in mid-play, and its old copy stands down", async ({ page, otherDevice: guest, browser, problems, host, relays }) => {
  await relays.start();
  const shots = await sitDown([page, guest], host);
  for (const [player, cell] of shots.slice(0, 2)) await fire([page, guest][player], cell);
  await expect(log(page)).toHaveCount(2);
  await press(page, "friend-menu");
  await press(page, "move-game");

  const phone = await thirdProfile(browser, problems);
  await open(phone, await copied(page, "share"));
  expect(await playOut([phone, guest], shots.slice(2))).toEqual(ENDS);
  await expect(message(page)).toContainText("You moved this game to another device, so it has stopped here.");
  await expect(log(page)).toHaveCount(2);
  await phone.context().close();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("each turn brings a notification that alerts anew, and a click on it opens its game", async ({ page, otherDevice: guest, context, host, relays }) => {
    await relays.start();
    // A headless browser has no notifications, and its pages are never hidden.
    await page.addInitScript(() => {
      window.notified = [];
      window.Notification = { permission: "default", requestPermission: async () => "granted" };
      ServiceWorkerRegistration.prototype.showNotification = async (title, options) => window.notified.push({ title, ...options });
    });
    const shots = await sitDown([page, guest], host);
    await expectPhase(page, "playing");
    await press(page, "friend-menu");
    await page.check("#friend-notify");
    await press(page, "close");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    for (const [player, cell] of shots.slice(0, 4)) await fire([page, guest][player], cell);
    await expect.poll(() => page.evaluate(() => window.notified.length)).toBe(2);
    const [first, second] = await page.evaluate(() => window.notified);
    expect(second).toEqual({ ...first, title: "Your friend is waiting for you.", renotify: true });

    await waitForDelivery(page, "delivered");
    await press(page, "own-game");
    await expectPhase(page, "placing");
    await context.serviceWorkers()[0].evaluate((data) => {
      const click = Object.assign(new Event("notificationclick"), { notification: { data, close() {} }, waitUntil: (work) => work.catch(() => {}) });
      self.dispatchEvent(click);
    }, second.data);
    await expect(log(page)).toHaveCount(4);
  });
});
