// Playwright drives only its own build of Firefox, so Puppeteer drives the one that people have.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { findFirefox } from "./support/browsers.js";
import { startHost } from "./support/host.js";
import { playAcrossReload } from "./support/play.js";

test("a whole game plays in Firefox, across a reload", async () => {
  test.slow();
  const host = await startHost();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 800 });
    await playAcrossReload(page, host);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    host.stop();
  }
});
