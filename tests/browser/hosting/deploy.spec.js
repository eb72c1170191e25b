// A new build replaces the one that a player has.
import { expect, test as base } from "../support/fixtures.js";
import { invite, keepFleet, playOut, script } from "../support/friends.js";
import { buildFolder } from "../support/host.js";
import { fireNext, link, open, start, states } from "../support/play.js";
import { savedGame, store } from "../support/saves.js";
import { changeSetting, message, press } from "../support/screen.js";
import { acceptUpdate, buildOf, cacheNames, DAMAGED_FILE, deleteCaches, fetchUpdate, installed, NEXT_BUILD, nextBuild, runningBuild, storedLanguages, UPLOAD_FAULTS } from "./builds.js";
import { release2 } from "./release-2/site.js";

const test = base.extend({
  /** The page of someone else, who has never visited. */
  async friend({ browser, problems, relays }, use) {
    await relays.start();
    const context = await browser.newContext({ serviceWorkers: "block" });
    problems.watch(context);
    await use(await context.newPage());
    await context.close();
  },
});

test.use({ serviceWorkers: "allow" });

// This leaves the service worker as the only place that an earlier build's files can come from.
test.beforeEach(({ host }) => {
  host.headers["Cache-Control"] = "no-store";
});

async function visit(page) {
  await open(page, link());
  await installed(page);
}

/** Plays the game that `friend` has made and `page` has joined. */
async function expectWholeGame(friend, page) {
  const shots = script([await keepFleet(friend), await keepFleet(page)]);
  expect(await playOut([friend, page], shots)).toEqual(["over, won", "over, lost"]);
}

test("a new build waits until it is accepted, and keeps the game", async ({ host, page }) => {
  const oldBuild = buildOf(host.files);
  await visit(page);
  await page.evaluate(() => caches.open("another game"));
  await start(page);
  await fireNext(page);
  const boards = async () => [await states(page, "target"), await states(page, "own")];

  host.files = nextBuild(host.files);
  expect(await fetchUpdate(page)).toBe("installed");
  await page.click("#update-later");
  await expect(page.locator("#update")).toBeHidden();
  await page.reload();
  expect(await runningBuild(page)).toBe(oldBuild);
  await fireNext(page);
  const before = await boards();

  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
  expect(await boards()).toEqual(before);
  await fireNext(page);
  await expect(page.locator("#update")).toBeHidden();
  await expect.poll(() => cacheNames(page)).toEqual(["another game", expect.stringContaining(NEXT_BUILD)]);
});

test("a tab keeps its own build whole while another tab accepts an update", async ({ context, host, page }) => {
  const oldBuild = buildOf(host.files);
  await visit(page);
  await changeSetting(page, "language", "zh");
  await expect.poll(() => storedLanguages(page, oldBuild)).toEqual(["en", "zh"]);
  await changeSetting(page, "language", "en");
  await expect(page).toHaveTitle("Battleship");
  const other = await context.newPage();
  await open(other, "index.html");
  host.files = nextBuild(host.files);
  await fetchUpdate(page);
  await other.click("#update-later");
  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
  await expect(other.locator("#update")).toBeVisible();

  // The engine and a catalogue are loaded only now, and the host no longer has the old ones.
  const requested = [];
  other.on("request", (request) => requested.push(request.url()));
  await start(other);
  await press(other, "hint");
  await expect(message(other)).toContainText("Try ");
  await changeSetting(other, "language", "zh");
  await expect(other).toHaveTitle("海战棋");
  expect(requested).toContain(`${host.url}build/${oldBuild}/catalogues/zh.txt`);
  expect(requested.filter((url) => url.includes(NEXT_BUILD))).toEqual([]);

  await other.reload();
  expect(await runningBuild(other)).toBe(NEXT_BUILD);
});

test("after a deploy, a returning player's first invitation works", async ({ context, friend, host, page }) => {
  await visit(page);
  await page.close();
  host.files = nextBuild(host.files);
  const returning = await context.newPage();
  await open(returning, await invite(friend, host));
  await expectWholeGame(friend, returning);
});

test("a player who last came under release 2 accepts an invitation, and keeps their game", async ({ context, friend, host, page, problems }) => {
  problems.allow(/404.*post_bg\.wasm/);
  const current = host.files;
  host.files = release2();
  await store(page, { game: savedGame({ volleys: ["A1", "J10"] }) });
  await page.goto("index.html");
  await installed(page);
  await page.close();

  host.files = current;
  const returning = await context.newPage();
  const oldPageFails = returning.waitForResponse(/post_bg\.wasm/);
  await returning.goto(await invite(friend, host), { waitUntil: "commit" });
  expect((await oldPageFails).status()).toBe(404);
  expect(await runningBuild(returning)).toBe(buildOf(current));
  await expectWholeGame(friend, returning);
  expect(await cacheNames(returning)).toEqual([expect.stringContaining(buildOf(current))]);

  await open(returning, host.url);
  const cells = await states(returning, "target");
  expect([cells[0][0], cells[9][9]]).toEqual(["hit", "miss"]);
});

for (const [fault, damage] of Object.entries(UPLOAD_FAULTS)) {
  test(`a build is not installed while one of its files is ${fault}`, async ({ host, page, problems }) => {
    problems.allow(DAMAGED_FILE);
    const oldBuild = buildOf(host.files);
    const whole = nextBuild(host.files);
    await visit(page);
    // The browser's own cache now keeps each damaged file too.
    host.headers["Cache-Control"] = "max-age=600";
    const code = ["style.css", "www/worker.js", "catalogues/en.txt", "pkg/nostr_bg.wasm"].map((name) => buildFolder(whole) + name);
    for (const name of ["index.html", "www/failure.js", ...code]) {
      host.files = new Map(whole);
      damage(host, name);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.clearBrowserCache");
      expect(await fetchUpdate(page), name).toBe("redundant");
    }
    await expect(page.locator("#update")).toBeHidden();

    host.files = whole;
    expect(await fetchUpdate(page)).toBe("installed");
    expect(await runningBuild(page)).toBe(oldBuild);
    await acceptUpdate(page);
    expect(await runningBuild(page)).toBe(NEXT_BUILD);
  });
}

test("a returning player plays on when only the new page and service worker have been uploaded", async ({ host, page, problems }) => {
  problems.allow(DAMAGED_FILE);
  const oldBuild = buildOf(host.files);
  await visit(page);
  host.files = new Map([...nextBuild(host.files)].filter(([name]) => !name.startsWith("build/")));
  expect(await fetchUpdate(page)).toBe("redundant");
  await page.reload();
  expect(await runningBuild(page)).toBe(oldBuild);
  await start(page);
  await press(page, "hint");
  await expect(message(page)).toContainText("Try ");
});

test("with its offline copy deleted and a new build out, the game opens in that build", async ({ host, page }) => {
  await visit(page);
  await deleteCaches(page);
  host.files = nextBuild(host.files);
  for (let visits = 0; visits < 2; visits++) {
    await page.reload();
    expect(await runningBuild(page)).toBe(NEXT_BUILD);
  }
});
