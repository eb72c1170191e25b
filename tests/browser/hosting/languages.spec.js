// The offline copy holds the languages that this browser has used, and no others.
import { expect, test } from "../support/fixtures.js";
import { buildFolder } from "../support/host.js";
import { fireNext, link, open, start } from "../support/play.js";
import { savedSettings } from "../support/saves.js";
import { changeSetting, chooseFromMenu, message } from "../support/screen.js";
import { acceptUpdate, buildOf, cacheNames, fetchUpdate, installed, NEXT_BUILD, nextBuild, runningBuild, storedLanguages } from "./builds.js";
import { release2 } from "./release-2/site.js";

const FAILED_CATALOGUE = /^console: .*(catalogues\/|Failed to fetch)/;

test.use({ serviceWorkers: "allow" });

// This leaves the offline copy as the only place that a catalogue can come from once the host has stopped.
test.beforeEach(({ host }) => {
  host.headers["Cache-Control"] = "no-store";
});

async function visit(page, lang) {
  await open(page, link({ lang }));
  await installed(page);
}

const expectLanguage = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${code}`));
const expectStored = (page, build, codes) => expect.poll(() => storedLanguages(page, build)).toEqual(codes);

/** The names of the catalogues that the host has sent. */
const sentCatalogues = (host) => host.sent.flatMap(({ name }) => name.match(/\w+\.txt$/) ?? []);

test("a first visit fetches one language, and then starts in it offline", async ({ host, page }) => {
  await visit(page, "fr");
  expect(await storedLanguages(page, buildOf(host.files))).toEqual(["fr"]);
  expect(sentCatalogues(host)).toEqual(["fr.txt"]);
  host.stop();
  await open(page, "index.html");
  await expectLanguage(page, "fr");
});

test("a language that is chosen later is added", async ({ host, page }) => {
  await visit(page);
  await changeSetting(page, "language", "ru");
  await expectStored(page, buildOf(host.files), ["en", "ru"]);
  expect(sentCatalogues(host)).toEqual(["en.txt", "ru.txt"]);
  host.stop();
  await open(page, "index.html");
  await expectLanguage(page, "ru");
  await changeSetting(page, "language", "en");
  await expectLanguage(page, "en");
});

test("offline, choosing a language that was never used says so, and keeps the present one", async ({ host, page, problems }) => {
  problems.allow(FAILED_CATALOGUE);
  await visit(page);
  host.stop();
  await chooseFromMenu(page, "settings");
  await page.selectOption("#set-language", "fr");
  await expect(page.locator("#dialog-note")).toContainText("language");
  await expect(page.locator("#set-language")).toHaveValue("en");
  await open(page, "index.html");
  await expectLanguage(page, "en");
});

test("offline, a link to a missing language opens in the player's own", async ({ host, page, problems }) => {
  problems.allow(FAILED_CATALOGUE);
  await visit(page);
  await changeSetting(page, "language", "ru");
  await expectStored(page, buildOf(host.files), ["en", "ru"]);
  host.stop();
  await open(page, link({ lang: "fr", opponent: "admiral", rules: "mini" }));
  await expect(message(page)).toContainText(/язык/i);
  await expectLanguage(page, "ru");
  // The engine is loaded after the failure.
  await start(page);
  await fireNext(page);
});

test("offline, the game starts although its settings name a missing language", async ({ host, page, problems }) => {
  problems.allow(FAILED_CATALOGUE);
  await visit(page, "fr");
  host.stop();
  await page.evaluate((text) => localStorage.setItem("battleship.data.settings", text), JSON.stringify(savedSettings({ language: "zh" })));
  await open(page, "index.html");
  await expect(message(page)).toContainText("langue");
  await expectLanguage(page, "fr");
});

test("an update brings the player's languages with it, also one chosen while it waits", async ({ host, page }) => {
  const oldFiles = host.files;
  await visit(page, "fr");
  host.files = new Map([...oldFiles, ...nextBuild(oldFiles)]);
  expect(await fetchUpdate(page)).toBe("installed");
  expect(await storedLanguages(page, NEXT_BUILD)).toEqual(["fr"]);
  await changeSetting(page, "language", "ru");
  await expectStored(page, NEXT_BUILD, ["fr", "ru"]);

  host.stop();
  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
  await expectLanguage(page, "ru");
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(NEXT_BUILD)]);
});

test("a language that an update could not fetch is fetched before the old copy is deleted", async ({ host, page, problems }) => {
  problems.allow(FAILED_CATALOGUE);
  const oldFiles = host.files;
  const bothBuilds = new Map([...oldFiles, ...nextBuild(oldFiles)]);
  await visit(page);
  host.files = new Map(bothBuilds);
  await fetchUpdate(page);
  host.files.delete(`${buildFolder(host.files)}catalogues/ru.txt`);
  await changeSetting(page, "language", "ru");
  await expectStored(page, buildOf(oldFiles), ["en", "ru"]);
  await changeSetting(page, "language", "en");
  await expectLanguage(page, "en");
  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
  expect(await storedLanguages(page, NEXT_BUILD)).toEqual(["en"]);

  host.files = bothBuilds;
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(NEXT_BUILD)]);
  expect(await storedLanguages(page, NEXT_BUILD)).toEqual(["en", "ru"]);
});

test("a copy that replaces release 2's with no tab open still has a language", async ({ host, page }) => {
  const current = host.files;
  host.files = release2();
  await page.goto("index.html");
  await installed(page);
  // This page is not the game, so it is not reloaded and fetches no language.
  host.files = new Map([...current, ["other.html", Buffer.from('<!doctype html><link rel="icon" href="data:,">')]]);
  await page.goto("other.html");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(buildOf(current))]);
  host.stop();
  await open(page, "index.html");
  await expectLanguage(page, "en");
});
