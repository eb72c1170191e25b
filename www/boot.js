// Loads the module and starts the page. A classic script, so that it also runs from file:// and can say what is wrong.
"use strict";

(() => {
  const BUILD = "__BUILD__";
  const RETRY_KEY = "battleship.reloaded-for";
  const LANGUAGES = ["en", "fr", "ru", "zh"];
  const scriptUrl = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
  let started = false;
  // This script does not wait for the page, so that the module's download begins at once.
  const loaded = document.readyState === "loading" && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {string} path */
  const urlOf = (path) => new URL(`${path}?v=${BUILD}`, scriptUrl).href;

  function savedLanguage() {
    try {
      return JSON.parse(localStorage["battleship.data.settings"] ?? localStorage["battleship.settings"]).language;
    } catch {
      return null;
    }
  }

  /** The page's language once it has started. Before that, the one that the module will most likely choose. */
  function pickLanguage() {
    const chosen = started ? [document.documentElement.lang] : [new URLSearchParams(location.search).get("lang"), savedLanguage()];
    const codes = [...chosen, ...navigator.languages].map((tag) => String(tag).split("-")[0]);
    return codes.find((code) => LANGUAGES.includes(code)) ?? "en";
  }

  /**
   * Fetches a language's messages, and adds them to the offline copy.
   * @param {string} language
   */
  async function catalogue(language) {
    const url = urlOf(`words/${language}.txt`);
    const text = await (await fetch(url)).text();
    if (!text.endsWith(BUILD)) throw new Error(`${url} is missing, or of another release`);
    // The game plays on where the browser has no cache, or forbids it.
    keepOffline(url, text).catch(() => {});
    return text;
  }

  /**
   * The cache is the one that service-worker.js serves from.
   * @param {string} url
   * @param {string} text
   */
  async function keepOffline(url, text) {
    const cache = await caches.open(`battleship ${new URL("..", scriptUrl)} ${BUILD}`);
    await cache.put(url, new Response(text));
  }

  /** A plain reload would take a damaged or outdated file from the browser's cache again. */
  async function reloadAfresh() {
    const urls = [scriptUrl, ...["../pkg/page.js", "../pkg/page_bg.wasm", "../pkg/views_bg.wasm", `words/${pickLanguage()}.txt`].map(urlOf)];
    await Promise.allSettled(urls.map(async (url) => (await fetch(url, { cache: "reload" })).arrayBuffer()));
    location.reload();
  }

  /** @param {"load" | "file" | "panic"} cause */
  async function fail(cause) {
    await loaded;
    const screen = document.getElementById("failure");
    if (!screen?.hidden) return;
    /** @param {string} selector */
    const all = (selector) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]);
    const language = pickLanguage();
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

  /** @param {string} name */
  async function compile(name) {
    // Only with these options does every browser take what index.html has preloaded, and not fetch it again.
    const response = await fetch(urlOf(`../pkg/${name}_bg.wasm`), { mode: "no-cors", credentials: "include" });
    if (!response.ok) throw new Error(`The module could not be fetched: status ${response.status}`);
    // Streaming refuses any other type, and some hosts send a wrong one.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  /** @param {WebAssembly.Module} module */
  const buildOf = (module) => new TextDecoder().decode(WebAssembly.Module.customSections(module, "build")[0]);

  /** @param {string} name of a module that the host may have replaced since the page started */
  async function compileLater(name) {
    const module = await compile(name);
    if (buildOf(module) !== BUILD) throw new Error(`The ${name} module is of another release`);
    return module;
  }

  /** @param {(news: string[]) => void} onNews */
  async function post(onNews) {
    const [module, script] = await Promise.all([compileLater("post"), import(urlOf("nostr.js"))]);
    return script.start(module, (/** @type {string[]} */ ...news) => onNews(news));
  }

  /**
   * Says whether the text went to the clipboard, and fails where there is none.
   * @param {string} text
   * @param {boolean} bySheet
   */
  async function share(text, bySheet) {
    try {
      if (bySheet) return await navigator.share(/^\S+$/.test(text) ? { url: text } : { text }).then(() => false);
    } catch (error) {
      // The player has closed the sheet. Any other error means that there is none.
      if (error instanceof Error && error.name === "AbortError") return false;
    }
    await navigator.clipboard.writeText(text);
    return true;
  }

  /** @param {string} json */
  const tellHost = (json) => parent !== window && parent.postMessage(JSON.parse(json), "*");

  /** Whatever the first frame does not need waits for this. */
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  async function publicAddress() {
    await nextFrame();
    const { address } = await (await fetch(new URL("site.json", scriptUrl), { cache: "no-cache" })).json();
    return /^https?:\/\//.test(address) && address;
  }

  const askToNotify = async () => (await Notification.requestPermission()) === "granted";

  /** @param {string} text */
  const notify = (text) => void import(urlOf("notify.js")).then((script) => script.notify(text)).catch(() => {});

  /** @type {Promise<WebAssembly.Module> | undefined} */
  let engine;

  /**
   * The first game needs no engine, so it is fetched for the first question. After a failure the next one tries again.
   * @param {string} question
   */
  async function think(question) {
    try {
      const [module, workers] = await Promise.all([(engine ??= compileLater("battleship")), import(urlOf("engine.js"))]);
      return await workers.think(module, question);
    } catch (error) {
      engine = undefined;
      throw error;
    }
  }

  /** Offline, a link may ask for a language that was never fetched. Any other then lets the game start and say so. */
  async function firstWords() {
    for (const language of new Set([pickLanguage(), ...LANGUAGES])) {
      const text = await catalogue(language).catch(() => "");
      if (text) return { language, text };
    }
    return null;
  }

  /** A release came out while this page lay in a cache. A reload fetches its page; a second one would only loop. */
  function reloadOnce() {
    if (sessionStorage.getItem(RETRY_KEY) === BUILD) throw new Error("The host serves files of two releases");
    sessionStorage.setItem(RETRY_KEY, BUILD);
    return reloadAfresh();
  }

  async function start() {
    // A link to a view needs their module at once. If that fails, the page asks for it again.
    const early = location.hash ? compileLater("views").catch(() => null) : null;
    const [module, glue, words] = await Promise.all([compile("page"), import("../pkg/page.js?v=__BUILD__"), firstWords()]);
    const builds = [scriptUrl.searchParams.get("v"), glue._build, buildOf(module)];
    if (!words || builds.some((build) => build !== BUILD)) return reloadOnce();

    const [page, viewsModule] = await Promise.all([glue.default({ module_or_path: module }), early, loaded]);
    const join = (/** @type {WebAssembly.Module} */ views) => WebAssembly.instantiate(views, { page: { ...page } });
    const views = () => compileLater("views").then(join);
    const hasViews = Boolean(viewsModule && (await join(viewsModule)));
    glue._startPage(words.language, words.text, hasViews, { views, catalogue, think, post, share, askToNotify, notify, tellHost, publicAddress });
    started = true;
    // offline.js takes these over where there is a service worker.
    for (const button of document.querySelectorAll("[data-reload]")) /** @type {HTMLElement} */ (button).onclick = reloadAfresh;
    // The game plays on without it.
    nextFrame().then(() => import(urlOf("offline.js"))).catch(() => {});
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
