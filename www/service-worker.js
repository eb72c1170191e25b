// Keeps one build in one cache, with the languages that this browser has used, so that the game plays offline. The build
// puts this file beside index.html.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} path */
const urlOf = (path) => new URL(path, worker.registration.scope).href;

// The build fills in these two.
const BUILD = __BUILD__;
const FILES = __FILES__;

const BUILD_FOLDER = `build/${BUILD}/`;
const CATALOGUES = FILES.filter(({ path }) => path.startsWith(`${BUILD_FOLDER}catalogues/`));
const PAGE = urlOf("index.html");
/** The site's owner may change the settings at any time, so they belong to no build. */
const SETTINGS = urlOf("www/site.json");

// Other games, and other copies of this one, may share the origin. offline.js makes the same name.
const CACHE_PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

/**
 * Stores a file. The browser refuses it unless it has the listed hash.
 * @param {Cache} cache
 * @param {(typeof FILES)[number]} file
 */
async function cacheFile(cache, { path, integrity }) {
  try {
    // The page has just fetched the largest files, so the browser's own cache comes first.
    await cache.add(new Request(path, { integrity }));
  } catch {
    // That cache may hold a damaged copy from an unfinished upload.
    await cache.add(new Request(path, { integrity, cache: "reload" }));
  }
}

/** Downloads index.html. It is not checked by hash, because some hosts and owners edit it. */
async function downloadPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD_FOLDER) || !html.includes("</html>")) throw new Error(`index.html is not the whole page of build ${BUILD}`);
  // A copy, because a response that was redirected cannot answer a page load.
  return new Response(html, response);
}

/**
 * Returns whether any build's cache holds this language's catalogue. The page puts each there as it uses it.
 * @param {(typeof FILES)[number]} catalogue
 */
async function isUsed({ path }) {
  for (const cacheName of [CACHE, ...(await otherCacheNames())]) {
    const build = cacheName.slice(CACHE_PREFIX.length);
    if (await caches.match(urlOf(path.replace(BUILD, build)), { cacheName, ignoreVary: true })) return true;
  }
  return false;
}

/** Returns the catalogues of the languages that this browser has used. */
async function neededCatalogues() {
  const used = [];
  for (const catalogue of CATALOGUES) {
    if (await isUsed(catalogue)) used.push(catalogue);
  }
  if (used.length > 0) return used;
  // The caches of releases 1 and 2 do not say which languages were used, and the game cannot start without one.
  const ofLanguage = (/** @type {string} */ code) => CATALOGUES.filter(({ path }) => path.endsWith(`/${code}.txt`));
  const ofBrowser = ofLanguage(navigator.language.split("-")[0]);
  return ofBrowser.length > 0 ? ofBrowser : ofLanguage("en");
}

/** Stores the catalogues that the player needs and that are not yet in this build's cache. */
async function cacheLanguages() {
  const cache = await caches.open(CACHE);
  for (const file of await neededCatalogues()) {
    if (!(await fromCache(urlOf(file.path)))) await cacheFile(cache, file);
  }
}

/** Stores the build, or fails. After a failure the browser tries again at the next visit. */
async function cacheBuild() {
  const page = await downloadPage();
  const cache = await caches.open(CACHE);
  const code = FILES.filter((file) => !CATALOGUES.includes(file));
  await Promise.all(code.map((file) => cacheFile(cache, file)));
  await cacheLanguages();
  // A site need not have settings.
  await cache.add(SETTINGS).catch(() => {});
  // The page goes in last, so a cache that has the page has everything.
  await cache.put(PAGE, page);
}

/** @param {string} url */
const fromCache = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

async function otherCacheNames() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function deleteOtherCaches() {
  for (const name of await otherCacheNames()) await caches.delete(name);
}

/**
 * Returns whether this worker replaces one of release 1 or 2. Those kept their scripts outside build/. Release 2 cached
 * only some of its files, and the host no longer has the rest, so its page cannot be left running.
 */
async function replacesOldRelease() {
  for (const cacheName of await otherCacheNames()) {
    if (await caches.match(urlOf("www/boot.js"), { cacheName, ignoreSearch: true, ignoreVary: true })) return true;
  }
  return false;
}

/**
 * Loads this build in a tab of an old release. The game in progress is saved, and resumes.
 * @param {WindowClient} tab
 */
function reloadOldTab(tab) {
  // This is the address that the tab was opened with. The old page has already started the game that its parameters
  // ask for, unless that is an online game.
  const url = new URL(tab.url);
  if (!isPage(url)) return;
  if (url.searchParams.get("opponent") !== "online") url.search = "";
  // An address that differs only in its fragment, or not at all, would not load the page again.
  url.searchParams.append("updated", BUILD);
  // If the browser refuses, the old page shows its own update banner.
  tab.navigate(url).catch(() => {});
}

async function install() {
  await cacheBuild();
  if (await replacesOldRelease()) await worker.skipWaiting();
}

async function activate() {
  if (await replacesOldRelease()) {
    await deleteOtherCaches();
    const tabs = await worker.clients.matchAll({ type: "window" });
    tabs.forEach(reloadOldTab);
  }
  await worker.clients.claim();
}

/**
 * Tidies up once a tab has started on this build.
 * @param {Client} startedTab
 */
async function maintainCaches(startedTab) {
  // The browser, or another game on the origin, may have deleted the cache.
  if (!(await fromCache(PAGE))) await cacheBuild();
  // An earlier build's cache is the only record of a language that this one lacks, so it stays if this fails.
  await cacheLanguages();

  // Another tab may still run an earlier build, and a later build may be waiting. Each needs its own cache.
  const tabs = await worker.clients.matchAll({ type: "window" });
  const isOnlyTab = tabs.every((tab) => tab.id === startedTab.id);
  const { installing, waiting } = worker.registration;
  if (isOnlyTab && !installing && !waiting) await deleteOtherCaches();
}

/** @param {URL} url */
function isPage(url) {
  return [PAGE, urlOf(".")].includes(url.origin + url.pathname);
}

/**
 * The cached settings serve only offline, so that a game begun there still has relays.
 * @param {Request} request
 */
async function fetchSettings(request) {
  try {
    const response = await fetch(request);
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(SETTINGS, copy)).catch(() => {});
    return response;
  } catch {
    // The copy goes without its headers, or the page would take its date for the present time.
    return new Response((await fromCache(SETTINGS))?.body ?? "{}");
  }
}

/**
 * Returns the cache's answer to a request, or `undefined` if the request is not for one of the game's files.
 * @param {Request} request
 */
function lookUp(request) {
  const url = new URL(request.url);
  if (request.mode === "navigate" && isPage(url)) return fromCache(PAGE);
  // Every cache is searched, because a tab may run an earlier build. No two builds have an address in common.
  if (url.href.startsWith(urlOf("build/"))) return caches.match(url.origin + url.pathname, { ignoreVary: true });
  if (FILES.some(({ path }) => urlOf(path) === url.href)) return fromCache(url.href);
  return undefined;
}

/**
 * Shows the game that a notification is about, in an open tab if there is one.
 * @param {string} fragment
 */
async function showGame(fragment) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url, frameType }) => frameType !== "nested" && isPage(new URL(url)));
  if (!tab) return worker.clients.openWindow(PAGE + fragment);
  tab.postMessage({ open: fragment });
  return tab.focus();
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  // A notification of release 2 names no game.
  event.waitUntil(showGame(event.notification.data ?? ""));
});

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  const { data, source } = event;
  // A new build waits until the player accepts it or closes the game. Pages of earlier builds send this too.
  if (data === "activate") event.waitUntil(worker.skipWaiting());
  // After a failure, the language is fetched when a tab next starts on this build.
  if (data === "languages") event.waitUntil(cacheLanguages().catch(() => {}));
  if (data.started?.startsWith(urlOf(BUILD_FOLDER))) {
    // A failure, such as having no connection, is put right at a later visit.
    event.waitUntil(maintainCaches(/** @type {Client} */ (source)).catch(() => {}));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url === SETTINGS) return event.respondWith(fetchSettings(request));
  const lookup = lookUp(request);
  if (lookup) event.respondWith(lookup.then((response) => response ?? fetch(request)));
});
