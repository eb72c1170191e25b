// The transport of an online game, in the browser and against real relays: sockets, reconnecting and the lock between tabs.
// The relay pool's rules are tested natively, against simulated relays.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { blockRelays, fire, invite, keepFleet, playOut, sitDown, waitForDelivery } from "./support/friends.js";
import { open } from "./support/play.js";
import { copied, expectPhase, log, press } from "./support/screen.js";

/** Tells the page that the network is back, so that it tries every relay at once. */
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** Returns a list that grows by each event that the page sends to a relay from now on. */
function watchPublishing(page) {
  const events = [];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      if (payload.startsWith('["EVENT"')) events.push(payload);
    });
  });
  return events;
}

/** Returns the browser's id for the tab that holds the lock for publishing. */
const lockHolder = (page) => page.evaluate(async () => (await navigator.locks.query()).held[0]?.clientId);

test("messages outlast a relay that forgets and one that dies", async ({ page, otherDevice: guest, host, relays }) => {
  const [first, second] = await relays.start(2);
  await second.kill();
  const invitation = await invite(page, host);
  await page.goto("about:blank");
  await open(guest, invitation);
  await guest.fill("#friend-name", "Борис");
  await keepFleet(guest);
  await waitForDelivery(guest, "delivered");

  // The host was away, so it can only learn of the guest if the guest sends its message again.
  await first.forget();
  await reconnect(guest);
  await open(page, invitation);
  await expect(page.locator("#matchup")).toContainText("Борис");

  await first.kill();
  await keepFleet(page);
  await waitForDelivery(page, "unreachable");
  await second.start();
  await reconnect(page);
  await reconnect(guest);
  await expectPhase(guest, "playing");
  await waitForDelivery(page, "delivered");
});

test("the page finds by itself that a relay is back", async ({ page, host, relays }) => {
  const [relay] = await relays.start();
  await invite(page, host);
  await waitForDelivery(page, "delivered");
  await relay.kill();
  await waitForDelivery(page, "unreachable");
  await relay.start();
  await waitForDelivery(page, "delivered");
});

test("the newest tab publishes, and the other takes over when it closes", async ({ page, otherDevice: older, host, relays }) => {
  await relays.start();
  const invitation = await invite(page, host);
  await keepFleet(page);
  const sentByOlder = watchPublishing(older);
  await open(older, invitation);
  await keepFleet(older);
  await expectPhase(older, "playing");
  await waitForDelivery(older, "delivered");
  const olderId = await lockHolder(older);
  expect(olderId).toBeDefined();

  const newer = await older.context().newPage();
  const sentByNewer = watchPublishing(newer);
  await open(newer, invitation);
  await expect.poll(() => lockHolder(newer)).not.toBe(olderId);
  const sentBefore = sentByOlder.length;
  await fire(page, [0, 0]);
  await expect(log(page)).toHaveCount(1);
  await expect(log(older)).toHaveCount(1);
  expect(sentByNewer).not.toEqual([]);
  expect(sentByOlder).toHaveLength(sentBefore);

  await newer.close();
  await fire(older, [0, 0]);
  await expect(log(older)).toHaveCount(2);
  expect(sentByOlder.length).toBeGreaterThan(sentBefore);
});

test("a relay's limit counts the messages of both browsers, and its refusal outlasts a reload", async ({ page, otherDevice: guest, host, relays }) => {
  const [relay] = await relays.start(1, { postsPerMinute: 1 });
  // The guest's first message is taken, and the host's answer is refused.
  await open(guest, await invite(page, host));
  await keepFleet(guest);
  await waitForDelivery(page, "unreachable");
  await waitForDelivery(guest, "delivered");
  await expect.poll(() => [relay.admitted, relay.refusals]).toEqual([1, 1]);

  const sent = watchPublishing(page);
  await page.reload();
  await waitForDelivery(page, "unreachable");
  await reconnect(page);
  await keepFleet(page);
  await expectPhase(page, "playing");
  expect(sent).toEqual([]);
});

test("two who reach only one relay in common, out of four, finish a game", async ({ page, otherDevice: guest, host, relays }) => {
  const [first, , third, fourth] = await relays.start(4);
  await blockRelays(page, [first]);
  await blockRelays(guest, [third, fourth]);
  const pages = [page, guest];
  expect(await playOut(pages, await sitDown(pages, host))).toEqual(["over, won", "over, lost"]);
});

test("a game whose relay has closed goes on through the site's new one", async ({ page, otherDevice: guest, host, relays }) => {
  const [closed] = await relays.start();
  const pages = [page, guest];
  const shots = await sitDown(pages, host);
  await expectPhase(page, "playing");
  await closed.kill();
  host.relays.length = 0;
  await relays.start();
  await page.reload();
  await reconnect(guest);
  expect(await playOut(pages, shots)).toEqual(["over, won", "over, lost"]);
});

test("a device whose clock is a year out dates its messages by the site's clock", async ({ page, otherDevice: guest, host, relays }) => {
  await relays.start();
  await guest.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 365 * 86_400_000;
  });
  const sent = watchPublishing(guest);
  await sitDown([page, guest], host);
  await expectPhase(page, "playing");
  const [, event] = JSON.parse(sent[0]);
  expect(Math.abs(event.created_at - Date.now() / 1000)).toBeLessThan(900);
});

test("with a broken site.json there are no relays, and a move still goes as a link", async ({ page, otherDevice: guest, host }) => {
  await page.route("**/site.json", (route) => route.fulfill({ body: '{"relays": [' }));
  const invitation = await invite(page, host);
  await expect(page.locator("#friend-text")).toHaveText("There is no connection. You can still send this link, and then send each move as a link.");
  await press(page, "qr");
  await expect(page.locator("#qr-path")).toHaveAttribute("d", /^M/);
  await press(page, "close");
  await keepFleet(page);

  await open(guest, invitation);
  await keepFleet(guest);
  await open(page, await copied(guest, "take-offer"));
  await expectPhase(page, "playing");
});

test("a built site lists six secure relays, which the tests' host never serves", async ({ request }) => {
  const { relays } = JSON.parse(readFileSync(new URL("../../dist/www/site.json", import.meta.url), "utf8"));
  expect(relays).toEqual(Array(6).fill(expect.stringMatching(/^wss:\/\/[a-z.]+$/)));
  expect(await (await request.get("www/site.json")).json()).toEqual({ relays: [] });
});
