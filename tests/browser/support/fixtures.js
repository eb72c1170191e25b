// Every browser test imports `test` and `expect` from here.
import { test as base, expect } from "@playwright/test";

import { startHost } from "./host.js";
import { Relays } from "./relays.js";

export { expect };

export const test = base.extend({
  /** This test's own host of dist/. `page.goto("index.html")` opens it. */
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },

  /** Real relays on loopback, which end with the test. Those that `relays.start()` gives become the site's list. */
  async relays({ host }, use) {
    const relays = new Relays(host);
    await use(relays);
    await relays.stop();
  },

  /** A page in a second browser profile, which shares no storage with `page`. */
  async otherDevice({ browser, problems }, use) {
    const context = await browser.newContext();
    problems.watch(context);
    await use(await context.newPage());
    await context.close();
  },

  baseURL: ({ host }, use) => use(host.url),

  /**
   * Fails the test on a console error (which a breach of the content security policy is), an uncaught exception, a
   * request to another origin or a socket to anything but this test's relays, in any tab. A test that causes one on
   * purpose calls `problems.allow(/text/)`. `problems.watch(context)` adds a second player's context.
   */
  problems: [
    async ({ context, host, relays }, use) => {
      const seen = [];
      const allowed = [];
      const watchSockets = (page) =>
        page.on("websocket", (socket) => relays.has(socket.url()) || seen.push(`other socket: ${socket.url()}`));
      /** @param {import("@playwright/test").BrowserContext} watched */
      function watch(watched) {
        watched.on("console", (message) => {
          if (message.type() !== "error" || relays.explains(message.text())) return;
          seen.push(`console: ${message.text()} (${message.location().url})`);
        });
        watched.on("weberror", (thrown) => seen.push(`uncaught: ${thrown.error().stack || thrown.error().message}`));
        watched.on("request", (request) => {
          const url = request.url();
          if (/^https?:/.test(url) && !url.startsWith(host.url)) seen.push(`other origin: ${url}`);
        });
        watched.pages().forEach(watchSockets);
        watched.on("page", watchSockets);
      }
      watch(context);
      await use({ allow: (/** @type {RegExp} */ pattern) => allowed.push(pattern), watch });
      expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});
