import { expect, test } from "../support/fixtures.js";
import { fireNext, link, open, playToEnd, start, states } from "../support/play.js";
import { changeSetting } from "../support/screen.js";
import { countWorkerReplies } from "../support/workers.js";
import { buildOf, installed, NEXT_BUILD, nextRelease, runningBuild } from "./builds.js";

test.use({ serviceWorkers: "allow" });

/** Asks the host for a new release, and says what became of it. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise((resolve) => {
      registration.onupdatefound = () => (registration.installing.onstatechange = ({ target }) => resolve(target.state));
    });
    await registration.update();
    return outcome;
  });

const deleteCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

const cachedUrls = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });

async function visit(page) {
  await open(page, link());
  await installed(page);
}

test("once the player has looked away from a first visit, the admiral plays offline", async ({ context, host, page }) => {
  // Leaves the service worker as the only place that the files can come from.
  host.headers["Cache-Control"] = "no-store";
  const workerReplies = await countWorkerReplies(context);
  await open(page, "./");
  await installed(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(async () => (await cachedUrls(page)).filter((url) => url.includes("/pkg/battleship"))).toHaveLength(2);
  await page.close();
  host.stop();

  const offline = await context.newPage();
  await open(offline, link({ rules: "mini", opponent: "admiral" }));
  await playToEnd(offline);
  expect(await workerReplies(offline)).toBeGreaterThan(5);
  await open(offline, "./");
});

test("installing downloads none of the large files again", async ({ host, page }) => {
  await visit(page);
  const large = host.sent.filter(({ bytes }) => bytes > 10_000).map(({ name }) => name);
  expect(large.sort()).toEqual(["index.html", "pkg/page.js", "pkg/page_bg.wasm", "style.css", "www/words/en.txt"]);
  await expect(page.locator("#update")).toBeHidden();
});

test("offline, a language that was never fetched is reported and the game goes on", async ({ host, page, problems }) => {
  problems.allow(/^console: .*words/);
  host.headers["Cache-Control"] = "no-store";
  await open(page, link({ lang: "ru" }));
  await installed(page);
  host.stop();
  await open(page, "index.html?lang=fr");
  await expect(page.locator("#message")).toContainText("Не удалось загрузить этот язык");
  await start(page);
});

test("a second visit makes every language work offline", async ({ host, page }) => {
  host.headers["Cache-Control"] = "no-store";
  await visit(page);
  await page.reload();
  await expect.poll(async () => (await cachedUrls(page)).filter((url) => url.includes("/words/"))).toHaveLength(4);
  host.stop();
  await changeSetting(page, "language", "zh");
  await expect(page).toHaveTitle("海战棋");
});

test("a new release waits until it is accepted, and keeps the game", async ({ host, page }) => {
  const oldBuild = buildOf(host.files);
  await visit(page);
  await page.evaluate(() => caches.open("another game"));
  await start(page);
  await fireNext(page);
  const boards = async () => [await states(page, "target"), await states(page, "own")];

  host.files = nextRelease(host.files);
  expect(await fetchUpdate(page)).toBe("installed");
  await page.click("#update-later");
  await expect(page.locator("#update")).toBeHidden();
  await page.reload();
  expect(await runningBuild(page)).toBe(oldBuild);
  await fireNext(page);
  const before = await boards();

  await Promise.all([page.waitForEvent("load"), page.click("#update-now")]);
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
  expect(await boards()).toEqual(before);
  await fireNext(page);
  await expect(page.locator("#update")).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toEqual(["another game", expect.stringContaining(NEXT_BUILD)]);
});

test("a release accepted in one tab does not reload another", async ({ context, host, page }) => {
  const oldBuild = buildOf(host.files);
  await visit(page);
  const other = await context.newPage();
  await open(other, "index.html");
  host.files = nextRelease(host.files);
  await fetchUpdate(page);
  await other.click("#update-later");
  await Promise.all([page.waitForEvent("load"), page.click("#update-now")]);

  await expect(other.locator("#update")).toBeVisible();
  expect(await runningBuild(other)).toBe(oldBuild);
  await Promise.all([other.waitForEvent("load"), other.click("#update-now")]);
  expect(await runningBuild(other)).toBe(NEXT_BUILD);
});

test("a release that is half uploaded is not installed", async ({ host, page }) => {
  const [oldFiles, newFiles] = [host.files, nextRelease(host.files)];
  await visit(page);
  host.headers["Cache-Control"] = "no-store";
  for (const name of ["index.html", "style.css", "www/worker.js", "www/words/fr.txt", "pkg/page_bg.wasm", "pkg/battleship_bg.wasm"]) {
    host.files = new Map([...newFiles, [name, oldFiles.get(name)]]);
    expect(await fetchUpdate(page), name).toBe("redundant");
  }
  await expect(page.locator("#update")).toBeHidden();
  await page.reload();
  expect(await runningBuild(page)).toBe(buildOf(oldFiles));

  host.files = newFiles;
  await fetchUpdate(page);
  await expect(page.locator("#update")).toBeVisible();
});

test("a visit restores an offline copy that has been deleted", async ({ host, page }) => {
  host.headers["Cache-Control"] = "no-store";
  await visit(page);
  const whole = await cachedUrls(page);
  await deleteCaches(page);
  await page.reload();
  await expect.poll(() => cachedUrls(page)).toEqual(expect.arrayContaining(whole));
  host.stop();
  await page.reload();
  await start(page);
  await fireNext(page);
});

test("with its copy deleted and a new release out, the game opens in that release", async ({ host, page }) => {
  host.headers["Cache-Control"] = "no-store";
  await visit(page);
  await deleteCaches(page);
  host.files = nextRelease(host.files);
  for (let visits = 0; visits < 2; visits++) {
    await page.reload();
    expect(await runningBuild(page)).toBe(NEXT_BUILD);
  }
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
