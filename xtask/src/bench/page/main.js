// `cargo xtask bench page`: measures dist/ in Chromium. docs/performance.md explains each figure.
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { findChromium } from "../../../../tests/browser/support/browsers.js";
import { startHost } from "../../../../tests/browser/support/host.js";
import { measureClicks } from "./clicks.js";
import { measureFriend } from "./friend.js";
import { measureMemory } from "./memory.js";
import { measureStart } from "./start.js";
import { measureWeight } from "./weight.js";

const MEASURES = { weight: measureWeight, start: measureStart, clicks: measureClicks, memory: measureMemory, friend: measureFriend };
const { positionals: wanted, values: options } = parseArgs({ allowPositionals: true, options: { against: { type: "string" } } });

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
  console.log(`Load average ${loadavg()[0].toFixed(1)}: the times mean little unless the machine is idle`);
  for (const name of wanted.length > 0 ? wanted : Object.keys(MEASURES)) {
    const { title, rows } = await MEASURES[name]({ visit, host, browser, against: options.against });
    console.log(`\n${title}`);
    console.table(rows);
  }
} finally {
  await browser.close();
  host.stop();
}
