// The cap on the first game's download.
import { expect, test } from "./support/fixtures.js";
import { startHost } from "./support/host.js";
import { open, start, fireNext } from "./support/play.js";

const CAP = 300_000;

test.use({
  serviceWorkers: "allow",
  // Russian has the longest messages.
  locale: "ru",
  async host({}, use) {
    const host = await startHost({ gzip: true });
    await use(host);
    host.stop();
  },
});

test("the first game, with its offline copy, downloads at most 300 kB gzipped", async ({ host, page }) => {
  await open(page, "index.html?pace=instant");
  await start(page);
  await fireNext(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  expect(host.sent.map(({ name }) => name)).toEqual(expect.arrayContaining(["pkg/page_bg.wasm", "service-worker.js"]));
  expect(host.sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(CAP);
});
