"use strict";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "eb647b5f63b5";
const PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
const urlOf = (/** @type {string} */ path) => new URL(path, worker.registration.scope).href;
const PAGE = urlOf("index.html");
const CODE = [
PAGE,
...["style.css", "pkg/page.js", "pkg/page_bg.wasm"].map((path) => urlOf(`${path}?v=${BUILD}`)),
...["boot", "theme", "fit", "offline"].map((script) => urlOf(`www/${script}.js?v=${BUILD}`)),
];
const LATER = [
...["battleship.js", "battleship_bg.wasm", "views_bg.wasm"].map((name) => `pkg/${name}`),
...["engine", "worker"].map((script) => `www/${script}.js`),
...["en", "fr", "ru", "zh"].map((language) => `www/words/${language}.txt`),
].map((path) => urlOf(`${path}?v=${BUILD}`));
const FURTHER = ["battleship", "views"].map((name) => urlOf(`pkg/${name}_bg.wasm?v=${BUILD}`));
const POST = ["www/post.js", "pkg/post.js", "pkg/post_bg.wasm"].map((path) => urlOf(`${path}?v=${BUILD}`));
const SETTINGS = urlOf("www/site.json");
const ASSETS = ["www/manifest.webmanifest", "www/icon.svg"].map(urlOf);
const isPage = (/** @type {string} */ url) => [PAGE, urlOf(".")].includes(url.split(/[?#]/)[0]);
async function visitedPage() {
const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
return tabs.map((tab) => tab.url).find(isPage) ?? PAGE;
}
async function fetchOfThisBuild(url) {
const cached = new Request(url === PAGE ? await visitedPage() : url, { cache: "force-cache" });
for (const request of [cached, new Request(url, { cache: "reload" })]) {
const response = await fetch(request);
const copy = new Response(response.clone().body, response);
if (response.ok && (await response.text()).includes(BUILD)) return copy;
}
throw new Error(`${url} is not of build ${BUILD}`);
}
const fromCache = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
async function missing(urls) {
const found = await Promise.all(urls.map(fromCache));
return urls.filter((_, index) => !found[index]);
}
async function keep(urls) {
const files = await Promise.all((await missing(urls)).map(async (url) => ({ url, response: await fetchOfThisBuild(url) })));
const cache = await caches.open(CACHE);
const freshness = worker.registration.active ? "no-cache" : "default";
await cache.addAll((await missing(ASSETS)).map((url) => new Request(url, { cache: freshness })));
await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}
const install = () => keep(worker.registration.active ? [...CODE, ...LATER] : CODE);
async function replenish() {
await keep(CODE);
await Promise.allSettled(LATER.map((url) => keep([url])));
}
async function activate() {
const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
await Promise.all(outdated.map((name) => caches.delete(name)));
await worker.clients.claim();
}
function cachedUrlFor(request) {
if (request.mode === "navigate" && isPage(request.url)) return PAGE;
return [...CODE, ...LATER, ...POST, ...ASSETS].find((url) => url === request.url);
}
async function freshSettings(request) {
try {
const response = await fetch(request);
const copy = response.clone();
caches.open(CACHE).then((cache) => cache.put(SETTINGS, copy)).catch(() => {});
return response;
} catch {
return (await fromCache(SETTINGS)) ?? new Response("{}");
}
}
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
if (event.data === "activate") event.waitUntil(worker.skipWaiting());
if (event.data === "replenish") event.waitUntil(replenish().catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
if (event.request.url === SETTINGS) return event.respondWith(freshSettings(event.request));
const url = cachedUrlFor(event.request);
if (!url) return;
if (url === PAGE || FURTHER.includes(url)) event.waitUntil(replenish().catch(() => {}));
if (POST.includes(url)) event.waitUntil(keep([url]).catch(() => {}));
event.respondWith(fromCache(url).then((response) => response ?? fetch(event.request)));
});
/*! eb647b5f63b5 */
