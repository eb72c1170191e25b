// A game by message between two browser profiles. The Rust tests cover its links in detail.
import { expect, test } from "./support/fixtures.js";
import { TINY } from "./support/friends.js";
import { cellSelector, open, playToEnd, states } from "./support/play.js";
import { chooseFromMenu, copied, expectPhase, message, press } from "./support/screen.js";

/** Keeps the fleet on the board, and returns its cells and the link to send. */
async function hideFleet(page) {
  await expectPhase(page, "placing");
  const rows = await states(page, "own");
  const ships = rows.flatMap((line, row) => line.flatMap((state, col) => (state === "ship" ? [[row, col]] : [])));
  await press(page, "start");
  return { ships, link: await copied(page, "share") };
}

/** Has the guest hunt without a miss and the host in reading order, so that a guest who fires first must win. */
async function exchangeLinks(host, guest) {
  const { ships, link } = await hideFleet(host);
  await open(guest, link);
  await expect(guest.locator("#friend-text")).toContainText("Ann has hidden these ships.");
  for (const cell of ships) await guest.click(cellSelector("target", cell));
  await guest.getByRole("button", { name: "Hide my ships" }).click();
  await guest.fill("#friend-name", "Bo");
  await open(host, (await hideFleet(guest)).link);
  await expect(host.locator("#matchup")).toContainText("Bo");
  await playToEnd(host);
}

test("a game by message and its rematch are played with every relay down", async ({ page, otherDevice: guest, relays }) => {
  const [relay] = await relays.start();
  await relay.kill();
  const sockets = [];
  for (const player of [page, guest]) player.on("websocket", (socket) => sockets.push(socket.url()));

  await open(page, `index.html?rules=${TINY}&pace=instant`);
  await chooseFromMenu(page, "new-game");
  await page.getByLabel("A friend far away").check();
  await page.getByLabel("By message").check();
  await page.fill("#new-own-name", "Ann");
  await page.selectOption("#new-first", "opponent");
  await press(page, "begin");
  await exchangeLinks(page, guest);
  await expect(page.locator("#standing")).toHaveText("Games won: you 0, Bo 1.");

  await press(page, "rematch");
  await exchangeLinks(page, guest);
  const [, wins, losses] = (await page.textContent("#standing")).match(/you (\d), Bo (\d)./);
  expect(Number(wins) + Number(losses)).toBe(2);
  await open(guest, await copied(page, "take-offer"));
  await expect(guest.locator("#review")).toBeVisible();
  await expect(message(guest)).toContainText(`Games won: you ${losses}, Ann ${wins}.`);

  await chooseFromMenu(guest, "record");
  await expect(guest.locator("#results li")).toHaveCount(2);
  expect(sockets).toEqual([]);
});
