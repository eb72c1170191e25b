// Loads the page's module and a message catalogue, and starts the game. failure.js tells the player if that fails.
import init, { _startPage } from "../pkg/page.js";
import { fileUrl } from "./files.js";
import { keepFitted } from "./fit.js";
import * as host from "./host.js";
import { firstCatalogue, guessLanguage } from "./language.js";

const root = document.documentElement;

/** This script does not wait for the document, so that the catalogue and the module load while that is being parsed. */
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

function loadModule() {
  // Only with these options does every browser take what index.html has preloaded, and not fetch it again.
  return init({ module_or_path: fetch(fileUrl("pkg/page_bg.wasm"), { mode: "no-cors", credentials: "include" }) });
}

/** The colours come last in the style sheet, so one that is missing or cut short has none. */
function checkStyleSheet() {
  if (!getComputedStyle(root).getPropertyValue("--paper")) throw new Error("style.css is missing or damaged");
}

/** The real boards take the place of the empty ones within the same frame. */
function removeSkeleton() {
  for (const element of document.querySelectorAll(".skeleton")) element.remove();
  delete document.body.dataset.skeleton;
}

/** This waits for the first frame, which it would otherwise hold up. If it fails, the game plays online. */
function installOfflineCopy() {
  import("./offline.js").catch(console.warn);
}

async function start() {
  const language = guessLanguage();
  root.lang = language.tag;
  const [catalogue] = await Promise.all([firstCatalogue(language.code), loadModule(), parsed.then(checkStyleSheet)]);
  // Closing a dialog goes back in the history, which must not scroll the page.
  history.scrollRestoration = "manual";
  removeSkeleton();
  keepFitted();
  _startPage(catalogue.code, catalogue.text, host);
  requestAnimationFrame(() => setTimeout(installOfflineCopy));
}

start().catch(async (error) => {
  console.error(error);
  // By then failure.js is listening.
  await parsed;
  dispatchEvent(new ErrorEvent("startfailure", { error }));
});
parsed.then(() => (root.dataset.booted = ""));
