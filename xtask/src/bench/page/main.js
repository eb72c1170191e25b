// `cargo xtask bench page`: measures dist/ in Chromium. docs/performance.md explains each figure.
import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { findChromium } from "../../../../tests/browser/support/browsers.js";
import { startHost } from "../../../../tests/browser/support/host.js";
import { measureClicks } from "./clicks.js";
import { measureStart, measureWeight } from "./loading.js";
import { measureMemory } from "./memory.js";

const host = await startHost({ gzip: true });
const browser = await chromium.launch(findChromium());

/**
 * Runs one measurement on a page that has nothing cached or saved.
 * @template T
 * @param {(page: import("@playwright/test").Page, devtools: import("@playwright/test").CDPSession) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function visit(use) {
  const context = await browser.newContext({ baseURL: host.url, viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  return use(page, await context.newCDPSession(page)).finally(() => context.close());
}

try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const measure of [measureWeight, measureStart, measureClicks, measureMemory]) {
    const { title, rows } = await measure({ visit, host, browser });
    console.log(`\n${title}`);
    console.table(rows);
  }
} finally {
  await browser.close();
  host.stop();
}
