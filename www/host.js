// What the page's module asks of JavaScript. src/web/page/host.rs declares the same functions.
import { fileUrl, noteFailedDownload } from "./files.js";

export { runJob } from "./jobs.js";
export { fetchCatalogue } from "./language.js";

/**
 * Loads and starts the Nostr client.
 * @param {(event: string[]) => void} onEvent
 */
export async function loadTransport(onEvent) {
  try {
    /** @type {[typeof import("./nostr.js"), typeof import("../pkg/nostr.js"), Response]} */
    const [client, glue, response] = await Promise.all([
      import(fileUrl("www/nostr.js")),
      import(fileUrl("pkg/nostr.js")),
      fetch(fileUrl("pkg/nostr_bg.wasm")),
    ]);
    await glue.default({ module_or_path: response });
    return await client.start(glue, (...event) => onEvent(event));
  } catch (error) {
    noteFailedDownload();
    throw error;
  }
}

/**
 * Hands a text to the share sheet or the clipboard. Returns whether it went to the clipboard, and rejects if it went nowhere.
 * @param {string} text
 * @param {boolean} useShareSheet
 */
export async function share(text, useShareSheet) {
  if (useShareSheet) {
    try {
      await navigator.share(/^\S+$/.test(text) ? { url: text } : { text });
      return false;
    } catch (error) {
      // The player has closed the sheet. Any other error means that there is none.
      if (error instanceof Error && error.name === "AbortError") return false;
    }
  }
  await navigator.clipboard.writeText(text);
  return true;
}

/** Returns whether the player allows notifications. */
export async function askToNotify() {
  return (await Notification.requestPermission()) === "granted";
}

/**
 * Shows a notification, unless the player is looking at the page.
 * @param {string} text
 */
export async function notify(text) {
  if (!document.hidden) return;
  const options = { tag: "turn", icon: "www/icon-192.png" };
  try {
    // Phones notify only through a service worker.
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration) await registration.showNotification(text, options);
    else new Notification(text, options).onclick = () => focus();
  } catch {
    // The permission has been withdrawn. The tab's title still tells of the turn.
  }
}

/**
 * Posts a message to the page that has the game in a frame.
 * @param {string} json
 */
export function tellHost(json) {
  if (parent !== window) parent.postMessage(JSON.parse(json), "*");
}

/** Returns the address that shared links begin with, if the site's owner has set one. */
export async function publicAddress() {
  const response = await fetch("www/site.json", { cache: "no-cache" });
  const { address } = await response.json();
  return /^https?:\/\//.test(address) ? String(address) : undefined;
}
