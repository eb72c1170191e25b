import { defineConfig } from "@playwright/test";

import { findChromium } from "./tests/browser/support/browsers.js";

// The tests run against dist/, so build it first. `cargo xtask test` does both.
export default defineConfig({
  outputDir: "target/playwright",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because a whole game on a busy two-core machine is slow. No test waits for time to pass.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "api", testDir: "tests/api" },
    {
      name: "browser",
      testDir: "tests/browser",
      use: {
        viewport: { width: 1280, height: 800 },
        locale: "en-US",
        // Painting animations without a GPU would take most of the run. The tests about them turn them on.
        reducedMotion: "reduce",
        actionTimeout: 15_000,
        screenshot: "only-on-failure",
        // It would hide requests from `page.route`. The hosting tests turn it on.
        serviceWorkers: "block",
        launchOptions: findChromium(),
      },
    },
  ],
});
