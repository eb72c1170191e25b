// Installs the service worker, and offers each new build that it has downloaded.
import { fetchedCatalogues } from "./language.js";

const banner = /** @type {HTMLElement} */ (document.getElementById("update"));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let hasAcceptedUpdate = false;

/** A plain reload would leave a new build waiting. */
function reloadIntoNewestBuild() {
  hasAcceptedUpdate = true;
  if (registration?.waiting) registration.waiting.postMessage("activate");
  else location.reload();
}

function offerWaitingBuild() {
  // With no active worker this is the first install, which brings the build that is already running.
  if (registration?.waiting && registration.active) banner.hidden = false;
}

function watchInstall() {
  registration?.installing?.addEventListener("statechange", offerWaitingBuild);
}

/**
 * Adds the languages that this page has used to its build's cache. The service worker cannot do that, because it does not
 * see what a first visit fetches. It learns from the caches which languages a later build needs.
 */
async function storeLanguages() {
  const build = new URL(import.meta.url).pathname.split("/").at(-3);
  try {
    // service-worker.js makes the same name.
    const cache = await caches.open(`battleship ${new URL(".", location.href)} ${build}`);
    for (const [url, text] of fetchedCatalogues) {
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.put(url, new Response(text));
    }
  } catch {
    // Storage is full or forbidden. Updates must still be offered.
  }
}

/** A later build that has already been downloaded needs the new language too. */
function announceLanguages() {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) worker?.postMessage("languages");
}

/** @param {ServiceWorkerContainer} container */
async function keepUpToDate(container) {
  if (!container) return;
  addEventListener("cataloguefetched", () => storeLanguages().then(announceLanguages));
  await storeLanguages();
  registration = await container.register("service-worker.js");
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerWaitingBuild();
  announceLanguages();
  // The service worker tells from this address which build the tab runs.
  registration.active?.postMessage({ started: import.meta.url });

  let current = registration.active;
  container.addEventListener("controllerchange", () => {
    if (hasAcceptedUpdate) return location.reload();
    // Another tab has accepted the update. This one keeps its own build until its player accepts too.
    if (current && current !== container.controller) banner.hidden = false;
    current = container.controller;
  });

  // An installed app may stay open for weeks without a page load. Offline, the check fails and nothing is lost.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

for (const button of document.querySelectorAll("[data-reload]")) button.addEventListener("click", reloadIntoNewestBuild);
document.getElementById("update-later")?.addEventListener("click", () => (banner.hidden = true));

keepUpToDate(navigator.serviceWorker).catch(() => {
  // There are no service workers on plain http, in some frames and in some private windows. The game plays online.
});
