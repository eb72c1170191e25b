// What the page's module asks of JavaScript. src/web/page/host.rs declares the same functions.
import { fileUrl, noteFailedDownload } from "./files.js";

export { runJob } from "./jobs.js";
export { fetchCatalogue } from "./language.js";

/**
 * Loads and starts the Nostr client.
 * @param {import("./nostr.js").OnEvent} onEvent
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
    return await client.start(glue, onEvent);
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

/**
 * Returns whether a notification can work here. It cannot on plain http, in a frame, in a tab of iOS or in a
 * messenger's own browser, or once the player has blocked them.
 */
export function canNotify() {
  return isSecureContext && parent === window && "Notification" in window && Notification.permission !== "denied";
}

/** Returns whether the player allows notifications. */
export async function askToNotify() {
  return (await Notification.requestPermission()) === "granted";
}

/** @param {string} fragment */
function openGame(fragment) {
  if (fragment) location.hash = fragment;
}

// The service worker passes on a click on one of its notifications.
try {
  navigator.serviceWorker.onmessage = ({ data }) => openGame(data.open);
} catch {
  // There are no service workers on plain http and in some frames.
}

/**
 * Shows a notification, unless the player is looking at the page. A click on it opens the game at `fragment`.
 * @param {string} text
 * @param {string} fragment
 */
export async function notify(text, fragment) {
  if (!document.hidden) return;
  // Each game has one notification. Without `renotify`, a new one would replace the last in silence.
  const options = { tag: fragment, renotify: true, data: fragment, icon: "www/icon-192.png" };
  try {
    // Phones notify only through a service worker.
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration) return await registration.showNotification(text, options);
    const notification = new Notification(text, options);
    notification.onclick = () => {
      notification.close();
      focus();
      openGame(fragment);
    };
  } catch {
    // The permission has been withdrawn. The tab's title still tells of the turn.
  }
}

const mayMove = () => !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Marks cells and ships with `data-struck` for as long as the animations that the style sheet gives it take.
 * @param {Element[]} elements
 * @param {string} pace
 */
export function animate(elements, pace) {
  if (!mayMove()) return;
  for (const element of elements) element.setAttribute("data-struck", pace);
  elements.forEach(async (element) => {
    const running = () => element.getAnimations({ subtree: true }).filter(({ playState }) => playState !== "finished");
    // A later shot may sink the ship, and so start other animations on the same cell.
    while (running().length > 0) await Promise.allSettled(running().map(({ finished }) => finished));
    element.removeAttribute("data-struck");
  });
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Safari has no such function.
  if (mayMove()) navigator.vibrate?.(milliseconds);
}

/**
 * Posts a message to the page that has the game in a frame.
 * @param {string} json
 */
export function postToParent(json) {
  if (parent !== window) parent.postMessage(JSON.parse(json), "*");
}

/** Returns the address that shared links begin with, if the site's owner has set one. */
export async function publicAddress() {
  const response = await fetch("www/site.json", { cache: "no-cache" });
  const { address } = await response.json();
  return /^https?:\/\//.test(address) ? String(address) : undefined;
}
