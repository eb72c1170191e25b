// What a first visit downloads, and how soon it can be played.
import { open, playToEnd } from "../../../../tests/browser/support/play.js";
import { kilobytes, median, round } from "./figures.js";

const VISITS = 15;
const LINK = { offline: false, latency: 40, downloadThroughput: 4e6 / 8, uploadThroughput: 1e6 / 8 };

export async function measureWeight({ visit, host }) {
  host.sent = [];
  await visit(async (page) => {
    await open(page, "index.html?pace=instant");
    await playToEnd(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  });
  const rows = {};
  let total = 0;
  for (const { name, bytes } of host.sent) {
    const requests = (rows[name]?.requests ?? 0) + 1;
    rows[name] = { requests, "kB gzipped": kilobytes(requests * bytes) };
    total += bytes;
  }
  rows.total = { requests: host.sent.length, "kB gzipped": kilobytes(total) };
  return { title: "Everything fetched for the first game, the offline copy included (at most 300 kB)", rows };
}

/** Runs in the page: resolves `window.playable` once the first frame that takes input has been drawn. */
function notePlayable() {
  window.playable = new Promise((resolve) => {
    const afterNextFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(afterNextFrame).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
  });
}

export async function measureStart({ visit }) {
  const times = [];
  while (times.length < VISITS) {
    await visit(async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", LINK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(notePlayable);
      await page.goto("index.html");
      times.push(await page.evaluate(() => window.playable));
    });
  }
  const rows = { ms: { best: round(Math.min(...times)), median: median(times), worst: round(Math.max(...times)) } };
  return { title: `Playable at 4 Mbit/s and 40 ms, CPU slowed four times, ${VISITS} first visits (within 1,500 ms)`, rows };
}
