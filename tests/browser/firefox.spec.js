// Playwright drives only its own build of Firefox, so Puppeteer drives the one that people have.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { findFirefox } from "./support/browsers.js";
import { startHost } from "./support/host.js";
import { link, open, playAcrossReload } from "./support/play.js";

/** Gives `use` a page in Firefox and a host of the site, and fails on any error in the console. */
async function inFirefox(use) {
  test.slow();
  const host = await startHost();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 800 });
    await use(page, host);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    host.stop();
  }
}

test("a whole game plays in Firefox, across a reload", () => inFirefox(playAcrossReload));

test("in Firefox, Back closes a dialog, and a fleet comes from the back-forward cache covered", () =>
  inFirefox(async (page, host) => {
    const ship = 'td[data-state="ship"]';
    await open(page, host.url + link({ opponent: "friend" }));
    await page.click('[data-action="take-offer"]');
    await page.click('header [data-action="menu"]');
    await page.waitForSelector("dialog[open]");
    await page.evaluate(() => history.back());
    await page.waitForSelector(`body:not(:has(dialog[open])) ${ship}`);

    // The other page sends the tab straight back. Only a page that was kept in the cache still has this listener.
    const goBack = "<script>onload = () => setTimeout(() => history.back())</script>";
    host.files.set("other.html", Buffer.from(`<!doctype html><link rel="icon" href="data:,">${goBack}`));
    // The page reports to the host, so that the test does not depend on the driver following it out of the cache.
    for (const name of ["covered.txt", "shown.txt"]) host.files.set(name, Buffer.from(""));
    await page.evaluate((ship) => {
      addEventListener("pageshow", () => {
        const isCovered = !document.querySelector("#cover").hidden;
        fetch(`${isCovered && !document.querySelector(ship) ? "covered" : "shown"}.txt`);
      });
      setTimeout(() => location.assign("other.html"));
    }, ship);
    await expect.poll(() => host.sent.map(({ name }) => name).filter((name) => /^(covered|shown)/.test(name))).toEqual(["covered.txt"]);
  }));
