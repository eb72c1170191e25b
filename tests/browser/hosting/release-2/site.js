// Release 2 as a returning player's browser has it: its real service worker, as it was shipped, and a stub of its page.
import { readFileSync } from "node:fs";

const SERVICE_WORKER = readFileSync(new URL("service-worker.js", import.meta.url));
const [, BUILD] = SERVICE_WORKER.toString().match(/BUILD = "(\w+)"/);

const PAGE = `<!doctype html><title>Release 2</title><link rel="icon" href="data:,"><script src="www/boot.js?v=${BUILD}"></script>`;
// The real page also needs a file that a short first visit does not cache before it can open an invitation.
const BOOT_SCRIPT = `
  navigator.serviceWorker.register("service-worker.js");
  if (location.hash) fetch("pkg/post_bg.wasm?v=${BUILD}");`;
/** The service worker caches these at a first visit, and checks only that they name the build. */
const STUBS = ["style.css", "pkg/page.js", "pkg/page_bg.wasm", "www/theme.js", "www/fit.js", "www/offline.js", "www/manifest.webmanifest", "www/icon.svg"];

/** @returns {Map<string, Buffer>} */
export function release2() {
  return new Map([
    ["index.html", Buffer.from(PAGE)],
    ["service-worker.js", SERVICE_WORKER],
    ["www/boot.js", Buffer.from(BOOT_SCRIPT)],
    ...STUBS.map((name) => [name, Buffer.from(BUILD)]),
  ]);
}
