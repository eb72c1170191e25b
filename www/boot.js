// Loads the module and starts the page. A classic script, so that it also runs from file:// and can say what is wrong.
"use strict";

(() => {
  const BUILD = "__BUILD__";
  const RETRY_KEY = "battleship.reloaded-for";
  const scriptUrl = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
  let started = false;

  /** @param {string} path */
  const urlOf = (path) => new URL(`${path}?v=${BUILD}`, scriptUrl).href;

  /**
   * The page's language once it has started, else the browser's first that the screen has.
   * @param {HTMLElement[]} texts
   */
  function pickLanguage(texts) {
    const wanted = started ? [document.documentElement.lang] : navigator.languages;
    const codes = wanted.map((tag) => tag.toLowerCase().split("-")[0]);
    return codes.find((code) => texts.some((text) => text.lang === code)) ?? "en";
  }

  /** A plain reload would take a damaged or outdated file from the browser's cache again. */
  async function reloadAfresh() {
    const urls = [scriptUrl, urlOf("../pkg/battleship.js"), urlOf("../pkg/battleship_bg.wasm")];
    await Promise.allSettled(urls.map(async (url) => (await fetch(url, { cache: "reload" })).arrayBuffer()));
    location.reload();
  }

  /** @param {"load" | "file" | "panic"} cause */
  function fail(cause) {
    const screen = document.getElementById("failure");
    if (!screen?.hidden) return;
    /** @param {string} selector */
    const all = (selector) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]);
    const language = pickLanguage(all("[lang]"));
    for (const text of all("[lang]")) text.hidden = text.lang !== language;
    for (const block of all("[data-failure]")) block.hidden = block.dataset.failure !== cause;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    delete document.body.dataset.phase;
    document.body.dataset.failed = cause;
    screen.hidden = false;
    const reload = document.getElementById("failure-reload");
    reload?.addEventListener("click", cause === "load" ? reloadAfresh : () => location.reload());
    reload?.focus();
  }

  async function compile() {
    const response = await fetch(urlOf("../pkg/battleship_bg.wasm"));
    if (!response.ok) throw new Error(`The module could not be fetched: status ${response.status}`);
    // Streaming refuses any other type, and some hosts send a wrong one.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  /** A release came out while this page lay in a cache. A reload fetches its page; a second one would only loop. */
  function reloadOnce() {
    if (sessionStorage.getItem(RETRY_KEY) === BUILD) throw new Error("The host serves files of two releases");
    sessionStorage.setItem(RETRY_KEY, BUILD);
    return reloadAfresh();
  }

  async function start() {
    const [module, glue] = await Promise.all([compile(), import("../pkg/battleship.js?v=__BUILD__")]);
    const moduleBuild = new TextDecoder().decode(WebAssembly.Module.customSections(module, "build")[0]);
    const builds = [scriptUrl.searchParams.get("v"), glue._build, moduleBuild];
    if (builds.some((build) => build !== BUILD)) return reloadOnce();

    await glue.default({ module_or_path: module });
    glue._startPage(module, urlOf("worker.js"));
    started = true;
    // The game plays on without it.
    import(urlOf("offline.js")).catch(() => {});
  }

  /** @param {unknown} error */
  function failOnTrap(error) {
    if (error instanceof Error && error.name === "RuntimeError") fail("panic");
  }

  if (location.protocol === "file:") return fail("file");
  addEventListener("error", (event) => failOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => failOnTrap(event.reason));
  start().catch((error) => {
    console.error(error);
    failOnTrap(error);
    fail("load");
  });
})();
