// Every browser test imports `test` and `expect` from here.
import { test as base, expect } from "@playwright/test";

import { startHost } from "./host.js";

export { expect };

export const test = base.extend({
  /** This test's own host of dist/. `page.goto("index.html")` opens it. */
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  /**
   * Fails the test on a console error (which a breach of the content security policy is), an uncaught exception or a
   * request to another origin, in any tab. A test that causes one on purpose calls `problems.allow(/text/)`.
   */
  problems: [
    async ({ context, host }, use) => {
      const seen = [];
      const allowed = [];
      context.on("console", (message) => {
        if (message.type() === "error") seen.push(`console: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (thrown) => seen.push(`uncaught: ${thrown.error().stack || thrown.error().message}`));
      context.on("request", (request) => {
        const url = request.url();
        if (/^(https?|wss?):/.test(url) && !url.startsWith(host.url)) seen.push(`other origin: ${url}`);
      });
      await use({ allow: (/** @type {RegExp} */ pattern) => allowed.push(pattern) });
      expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});
