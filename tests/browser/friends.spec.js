// Whole games between two browsers, through real relays on loopback. The Rust tests cover the protocol in detail.
import puppeteer from "puppeteer-core";

import { findFirefox } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { fire, invite, keepFleet, playOut, result, script, sitDown, waitForDelivery } from "./support/friends.js";
import { IS_FULL_RUN } from "./support/full.js";
import { open, phase, states } from "./support/play.js";
import { log } from "./support/screen.js";

const ENDS = ["over, won", "over, lost"];

test("Chromium and Firefox play a whole game, each in its own language", async ({ page, host, relays }) => {
  test.slow();
  const [rules, shipCells] = IS_FULL_RUN ? ["classic", 17] : ["mini", 9];
  await relays.start();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  try {
    const [guest, errors] = [await firefox.newPage(), []];
    guest.on("pageerror", (error) => errors.push(error.message));
    guest.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await guest.setViewport({ width: 1280, height: 800 });
    await open(page, "index.html?lang=fr");
    expect(await playOut([page, guest], await sitDown([page, guest], host, rules))).toEqual(ENDS);
    expect((await states(guest, "target")).flat().filter((state) => state === "ship")).toHaveLength(shipCells);
    await expect(page.locator("#rematch")).toHaveText("Revanche");
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});

test("a game is made in the dialog, joined by its link, and played again with no new one", async ({ page, otherDevice: guest, relays }) => {
  await relays.start();
  await open(page, "index.html?rules=5x5-2.1-touch-single-sunk&first=you");
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByLabel("A friend far away").check();
  await page.locator("#new-own-name").fill("<b>Ann</b>");
  await page.locator("#new-first").selectOption("you");
  await page.click('[data-action="begin"]');
  await page.getByRole("button", { name: "QR code" }).click();
  await expect(page.locator("#qr-path")).toHaveAttribute("d", /^M/);
  await page.keyboard.press("Escape");

  await open(guest, await page.inputValue("#invite"));
  await expect(guest.locator("#friend-text")).toContainText("<b>Ann</b> invites you to play.");
  const hosts = await keepFleet(page);
  expect(await phase(page)).toBe("waiting");
  const shots = script([hosts, await keepFleet(guest)]);
  await expect(page).toHaveTitle("Your turn · Battleship");
  expect(await playOut([page, guest], shots)).toEqual(ENDS);

  await guest.click("#rematch");
  await keepFleet(guest);
  await expect(page.locator("#standing")).toHaveText("Games won: you 1, your friend 0. Your friend wants a rematch.");
  await page.click("#rematch");
  await keepFleet(page);
  await expect(guest.locator("body")).toHaveAttribute("data-turn", "you");
});

test("a game outlasts one relay that is killed and another that forgets everything", async ({ page, otherDevice: guest, host, relays }) => {
  const [killed, forgetful] = await relays.start(2);
  const pages = [page, guest];
  for (const [turn, [player, cell]] of (await sitDown(pages, host)).entries()) {
    await fire(pages[player], cell);
    if (turn === 1) await killed.kill();
    await forgetful.forget();
    if (turn === 2) await guest.reload();
  }
  expect(await playOut(pages, [])).toEqual(ENDS);
});

test("two who are never online together finish a game", async ({ page, otherDevice: guest, host, relays }) => {
  await relays.start();
  const pages = [page, guest];
  async function visit(player, url, act) {
    await open(pages[player], url);
    const done = await act(pages[player]);
    await waitForDelivery(pages[player], "delivered");
    await pages[player].goto("about:blank");
    return done;
  }
  const link = await invite(page, host);
  const shots = script([await visit(0, link, keepFleet), await visit(1, link, keepFleet)]);
  for (const [player, cell] of shots) await visit(player, host.url, (page) => fire(page, cell));
  await visit(1, host.url, (page) => page.waitForSelector('body[data-result="unproven"]'));
  expect([await visit(0, host.url, result), await visit(1, host.url, result)]).toEqual(ENDS);
});

test("one clock is ten minutes fast, and then ten minutes slow", async ({ page, otherDevice: guest, host, relays }) => {
  await relays.start();
  await guest.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + Number(sessionStorage.clockError ?? 600_000);
  });
  const shots = await sitDown([page, guest], host);
  for (const [player, cell] of shots.slice(0, 2)) await fire([page, guest][player], cell);
  await guest.evaluate(() => (sessionStorage.clockError = -600_000));
  await guest.reload();
  expect(await playOut([page, guest], shots.slice(2))).toEqual(ENDS);
});

test("two tabs of one player take turns to fire, and show the same game", async ({ page, otherDevice: guest, context, host, relays }) => {
  await relays.start();
  const shots = await sitDown([page, guest], host);
  const other = await context.newPage();
  await open(other, host.url);
  const tabs = [page, guest, other, guest];
  for (const [turn, [, cell]] of shots.entries()) {
    const tab = tabs[turn % tabs.length];
    // A tab that has not yet heard of its player's last shot still says that it is their turn.
    await expect(log(tab)).toHaveCount(turn);
    await fire(tab, cell);
  }
  expect(await playOut([other, guest, page], [])).toEqual([...ENDS, ENDS[0]]);
  expect(await states(other, "target")).toEqual(await states(page, "target"));
});
