// The offline copy that a first visit leaves.
import { expect, test } from "../support/fixtures.js";
import { invite } from "../support/friends.js";
import { buildFolder } from "../support/host.js";
import { fireNext, link, open, playToEnd, start } from "../support/play.js";
import { chooseFromMenu, message, press } from "../support/screen.js";
import { visitScreens } from "../support/screens.js";
import { deleteCaches, installed } from "./builds.js";

test.use({ serviceWorkers: "allow" });

async function visit(page) {
  await open(page, link());
  await installed(page);
}

/** Visits once, doing nothing, and then takes the host away. The browser's own cache keeps nothing. */
async function visitAndGoOffline(page, host) {
  host.headers["Cache-Control"] = "no-store";
  await visit(page);
  host.stop();
}

test("the tab of a first visit has its dialogs, views and hints offline", async ({ host, page }) => {
  await visitAndGoOffline(page, host);
  await start(page);
  await press(page, "hint");
  await expect(message(page)).toContainText("Try ");

  await chooseFromMenu(page, "new-game");
  await expect(page.locator("dialog#new-game")).toBeVisible();
  await page.keyboard.press("Escape");
  await chooseFromMenu(page, "record");
  await expect(page.locator("#record")).toBeVisible();
});

test("after one visit, every screen opens offline", async ({ host, page }) => {
  test.slow();
  await visitAndGoOffline(page, host);
  const seen = [];
  await visitScreens(page, { language: "en" }, async (screen) => {
    seen.push(screen);
    await expect(message(page), screen).not.toContainText("could not be loaded");
  });
  expect(seen).toContain("QR code");
});

test("after one visit, the admiral plays offline in a new tab", async ({ context, host, page }) => {
  await visitAndGoOffline(page, host);
  await page.close();
  const offline = await context.newPage();
  await open(offline, link({ rules: "mini", opponent: "admiral" }));
  expect(await playToEnd(offline)).toBeGreaterThan(5);
  await open(offline, "./");
});

test("after one visit, an invitation made without the host names the site's relays", async ({ host, page, relays }) => {
  await relays.start();
  await visitAndGoOffline(page, host);
  const socket = page.waitForEvent("websocket");
  expect(await invite(page, host)).toContain("#invite=");
  expect(relays.has((await socket).url())).toBe(true);
});

test("installing downloads each of the build's files once, and no other language", async ({ host, page }) => {
  await visit(page);
  const isCode = (name) => name.startsWith(buildFolder(host.files));
  const downloaded = host.sent.map(({ name }) => name).filter(isCode);
  const isWanted = (name) => isCode(name) && (!name.includes("/catalogues/") || name.endsWith("/en.txt"));
  expect(downloaded.sort()).toEqual([...host.files.keys()].filter(isWanted).sort());
  await expect(page.locator("#update")).toBeHidden();
});

test("a visit restores an offline copy that has been deleted", async ({ host, page }) => {
  host.headers["Cache-Control"] = "no-store";
  await visit(page);
  await deleteCaches(page);
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("index.html")))).toBe(true);
  host.stop();
  await page.reload();
  await start(page);
  await fireNext(page);
});

test("the browser finds the app installable", async ({ context, host, page }) => {
  await visit(page);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ scope: host.url, startUrl: `${host.url}index.html` });
  for (const { url } of manifest.icons) expect((await page.request.get(url)).ok(), url).toBe(true);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
