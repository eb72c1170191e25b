// Shows the failure screen when the game cannot start or has crashed.
//
// This is the only script outside the build's folder, because it must also run when that folder is missing. A host may
// therefore pair it with the index.html of another build: keep the few ids and attributes that it uses as they are.
// It is a classic script, because browsers load no modules from file://.
"use strict";

(() => {
  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {string} selector */
  const findAll = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const hasBooted = () => root.hasAttribute("data-booted");

  /**
   * Returns the tag of the page's language if boot.js has set that, and otherwise of the browser's.
   * @param {HTMLElement[]} translations The default language comes first.
   */
  function chooseLanguage(translations) {
    const wanted = hasBooted() ? root.lang : navigator.language;
    for (const { lang, dataset } of translations) {
      const isUnsuitable = dataset.notFor?.split(" ").some((start) => wanted.startsWith(start));
      if (lang.split("-")[0] === wanted.split("-")[0] && !isUnsuitable) return lang;
    }
    return translations[0].lang;
  }

  /** Downloads the build's files again first, because a plain reload would take a damaged one from the browser's cache. */
  async function reload() {
    const urls = performance.getEntriesByType("resource").map((entry) => entry.name);
    const buildUrls = urls.filter((url) => url.startsWith(new URL("build/", location.href).href));
    await Promise.allSettled(buildUrls.map(async (url) => (await fetch(url, { cache: "reload" })).arrayBuffer()));
    location.reload();
  }

  /** @param {"load" | "file" | "panic"} cause */
  async function showFailure(cause) {
    await parsed;
    const [screen] = findAll("#failure");
    if (!screen.hidden) return;

    const translations = findAll("#failure [lang]");
    const language = chooseLanguage(translations);
    for (const element of translations) element.hidden = element.lang !== language;
    for (const element of findAll("[data-failure]")) element.hidden = element.dataset.failure !== cause;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    // The style sheet may be missing too.
    for (const element of findAll("header nav")) element.hidden = true;
    delete document.body.dataset.phase;
    delete document.body.dataset.skeleton;
    document.body.dataset.failed = cause;
    screen.hidden = false;

    const [button] = findAll("#failure-reload");
    button.addEventListener("click", reload);
    button.focus();
  }

  /**
   * A panic in Rust reaches JavaScript as a `WebAssembly.RuntimeError`.
   * @param {unknown} error
   */
  const isPanic = (error) => error instanceof Error && error.name === "RuntimeError";

  if (location.protocol === "file:") showFailure("file");
  addEventListener("load", () => {
    if (!hasBooted()) showFailure("load");
  });
  addEventListener("startfailure", (event) => {
    showFailure(isPanic(/** @type {ErrorEvent} */ (event).error) ? "panic" : "load");
  });
  addEventListener("error", (event) => {
    if (isPanic(event.error)) showFailure("panic");
  });
  addEventListener("unhandledrejection", (event) => {
    if (isPanic(event.reason)) showFailure("panic");
  });
})();
