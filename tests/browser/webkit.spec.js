import { test } from "@playwright/test";

import { startHost } from "./support/host.js";
import { playAcrossReload } from "./support/play.js";
import { hasWebKit, withWebKit } from "./support/webkit.js";

test("a whole game plays in WebKit, across a reload", async () => {
  test.skip(!hasWebKit(), "It needs WebKitWebDriver and xvfb-run.");
  test.slow();
  const host = await startHost();
  await withWebKit((page) => playAcrossReload(page, host)).finally(host.stop);
});
