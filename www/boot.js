// Loads the page's module and a message catalogue, and starts the game. failure.js tells the player if that fails.
import init, { _startPage } from "../pkg/page.js";
import { fileUrl } from "./files.js";
import { keepFitted } from "./fit.js";
import * as host from "./host.js";
import { fetchCatalogue, guessLanguage } from "./language.js";

const root = document.documentElement;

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

async function start() {
  const language = guessLanguage();
  root.lang = language.tag;
  checkStyleSheet();
  keepFitted();
  const [catalogue] = await Promise.all([fetchCatalogue(language.code), loadModule()]);
  removeSkeleton();
  _startPage(language.code, catalogue, host);
  // The offline copy must not hold up the first frame. Without it the game plays online.
  import("./offline.js").catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  dispatchEvent(new ErrorEvent("startfailure", { error }));
});
root.dataset.booted = "";
