// An online game whose moves travel as `#move=` links, which the players send each other in any way they like.
import { expect, test } from "./support/fixtures.js";
import { fire, playOut, sitDown, waitForDelivery } from "./support/friends.js";
import { cellSelector, open } from "./support/play.js";
import { copied, expectPhase, log, message, press, view } from "./support/screen.js";

/** Presses the button that the page offers when it has no connection, and returns the link. */
async function shareMove(page) {
  await expect(page.locator("#offer-accept")).toHaveText("Send my move as a link");
  const link = await copied(page, "take-offer");
  expect(new URL(link).hash).toMatch(/^#move=/);
  return link;
}

/** Loads the page afresh at a link, as a tap in a chat does. */
async function openAfresh(page, link) {
  await page.goto("about:blank");
  await open(page, link);
}

/** Goes to a link in the page that is open, as pasting it in the address bar does, and waits until the page has read it. */
async function openInPlace(page, link) {
  await page.evaluate((link) => {
    const read = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
    location.href = link;
    return read;
  }, link);
}

/** Plays a game that the host wins. `follow` opens each link in the other player's page. */
async function playByLinks(pages, host, follow) {
  const send = async (player) => follow(pages[1 - player], await shareMove(pages[player]));
  const shots = await sitDown(pages, host);
  await send(1);
  for (const [turn, [player, cell]] of shots.entries()) {
    await fire(pages[player], cell);
    await expect(pages[player].locator(cellSelector("target", cell))).toHaveAttribute("data-state", "aimed");
    await send(player);
    await expect(log(pages[1 - player])).toHaveCount(turn + 1);
  }
  // The last answer, and then the winner's fleet, which proves the result.
  await send(1);
  await send(0);
  expect(await playOut(pages, [])).toEqual(["over, won", "over, lost"]);
}

test("on a site with no relays, a whole game goes by links that each load the page", async ({ page, otherDevice, host }) => {
  await playByLinks([page, otherDevice], host, openAfresh);
});

test("with no relay in reach, a whole game goes by links pasted into the open page", async ({ page, otherDevice, host, relays }) => {
  const [relay] = await relays.start();
  await relay.kill();
  await playByLinks([page, otherDevice], host, openInPlace);
});

test("a move that a relay took and then lost can be sent as a link from the menu", async ({ page, otherDevice: guest, host, relays }) => {
  const [relay] = await relays.start();
  const [[, cell]] = await sitDown([page, guest], host);
  await expectPhase(page, "playing");
  await guest.goto("about:blank");
  await fire(page, cell);
  await waitForDelivery(page, "delivered");
  await press(page, "friend-menu");
  const link = await copied(page, "send-move");
  await relay.kill();
  await open(guest, link);
  await expect(log(guest)).toHaveCount(1);
  await expect(guest.locator(cellSelector("own", cell))).toHaveAttribute("data-state", /^(hit|sunk)$/);
});

test("one's own link, a cut link and an old link leave the game as it was", async ({ page, otherDevice: guest, host }) => {
  const [[, first], [, second]] = await sitDown([page, guest], host);
  const old = await shareMove(guest);
  await openInPlace(page, old);
  await fire(page, first);
  const own = await shareMove(page);
  await openInPlace(guest, own);
  await fire(guest, second);
  const latest = await shareMove(guest);

  const beforeOwnLink = await view(page);
  await openInPlace(page, own);
  await expect(message(page)).toContainText("That link is your own move. Send it to your friend.");
  expect(await view(page)).toEqual(beforeOwnLink);

  await openInPlace(page, latest.slice(0, -20));
  await expect(message(page)).toContainText("This link is cut off or has been changed.");
  expect(await view(page)).toEqual(beforeOwnLink);

  await openInPlace(page, latest);
  await expect(log(page)).toHaveCount(2);
  const beforeOldLink = await view(page);
  await openInPlace(page, old);
  expect(await view(page)).toEqual(beforeOldLink);
});
