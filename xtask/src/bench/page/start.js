// How soon a first visit and a return visit can be played, on a slow link and processor.
import { readSite, startHost } from "../../../../tests/browser/support/host.js";
import { median, round } from "./figures.js";

const ROUNDS = 15;
const SLOW_LINK = { offline: false, latency: 40, downloadThroughput: 4e6 / 8, uploadThroughput: 1e6 / 8 };
const CPU_SLOWDOWN = 4;

/** Runs in the page: resolves `window.playable` once the first frame that takes input has been drawn. */
function notePlayable() {
  window.playable = new Promise((resolve) => {
    const afterNextFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(afterNextFrame).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
  });
}

/**
 * Opens the game in a new tab, and returns the milliseconds until it is playable. The tab is closed once the offline
 * copy is in place.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 */
async function timeVisit(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(notePlayable);
  await page.goto(url);
  const milliseconds = await page.evaluate(() => window.playable);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  // A player who comes back later finds the service worker stopped.
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await page.close();
  return milliseconds;
}

/** @param {number[]} times */
const summary = (times) => ({ best: round(Math.min(...times)), median: median(times), worst: round(Math.max(...times)) });

/** @param {number[]} times @param {number[]} others */
const ratio = (times, others) => ({ median: Number((median(times) / median(others)).toFixed(2)) });

/** @param {{ browser: import("@playwright/test").Browser, host: { url: string }, against?: string }} setup */
export async function measureStart({ browser, host, against }) {
  const otherHost = against && (await startHost({ files: readSite(against), gzip: true }));
  const own = { name: "this build", url: host.url, first: [], again: [] };
  const other = otherHost && { name: "the other build", url: otherHost.url, first: [], again: [] };
  const sites = other ? [own, other] : [own];
  try {
    for (let turn = 0; turn < ROUNDS; turn++) {
      // The sites take turns to go first, so that a change in the machine's load falls on both alike.
      for (const site of turn % 2 === 0 ? sites : sites.toReversed()) {
        const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
        site.first.push(await timeVisit(context, `${site.url}index.html`));
        site.again.push(await timeVisit(context, `${site.url}index.html`));
        await context.close();
      }
    }
  } finally {
    if (otherHost) otherHost.stop();
  }

  const rows = {};
  for (const { name, first, again } of sites) {
    rows[`${name}: first visit, ms`] = summary(first);
    rows[`${name}: return visit, ms`] = summary(again);
    rows[`${name}: return / first`] = ratio(again, first);
  }
  if (other) rows["first visit: this / other"] = ratio(own.first, other.first);
  return { title: `Playable at 4 Mbit/s and 40 ms, with the CPU slowed ${CPU_SLOWDOWN} times, over ${ROUNDS} rounds`, rows };
}
