// Installs the service worker, and offers each new release that it has fetched.

const FIRST_GAME_MILLISECONDS = 120_000;
const offer = /** @type {HTMLElement} */ (document.getElementById("update"));

/** @param {ServiceWorkerContainer} workers */
async function keepUpToDate(workers) {
  const registration = await workers.register(new URL("../service-worker.js", import.meta.url));
  // The first worker brings the release that is already running.
  let current = registration.active;
  let accepted = false;

  function offerIfWaiting() {
    if (registration.waiting && registration.active) offer.hidden = false;
  }

  function watchInstall() {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  }

  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab took the update. This one has all its files, and reloads when its player chooses.
    else if (current && current !== workers.controller) offer.hidden = false;
    current = workers.controller;
  });

  // A plain reload would leave the new release waiting.
  for (const button of document.querySelectorAll("[data-reload]")) {
    /** @type {HTMLElement} */ (button).onclick = () => {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    };
  }
  document.getElementById("update-later")?.addEventListener("click", () => (offer.hidden = true));

  // The rest of the offline copy waits, so that a short first game costs only its own download.
  const replenish = () => registration.active?.postMessage("replenish");
  setTimeout(replenish, FIRST_GAME_MILLISECONDS);

  document.addEventListener("visibilitychange", () => {
    // The player may next come back with no connection.
    if (document.hidden) replenish();
    // An installed app may stay open for weeks without a page load.
    else registration.update().catch(() => {});
  });
}

try {
  await keepUpToDate(navigator.serviceWorker);
} catch {
  // There are no service workers on plain http, in some frames and in some private windows. The game plays online.
}

export {};
