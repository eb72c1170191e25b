// Makes a second build out of dist/, damages files as an upload would, and asks a page about its service worker.
import { buildFolder } from "../support/host.js";

/** @typedef {import("@playwright/test").Page} Page */

export const NEXT_BUILD = "5ea5c0ffee00";

/** @param {Map<string, Buffer>} files */
export const buildOf = (files) => buildFolder(files).split("/")[1];

/**
 * Returns the same site under another build's name. The earlier build's folder is gone from it.
 * @param {Map<string, Buffer>} files
 */
export function nextBuild(files) {
  const build = buildOf(files);
  const next = new Map([...files].map(([name, bytes]) => [name.replace(build, NEXT_BUILD), bytes]));
  for (const name of ["index.html", "service-worker.js"]) {
    next.set(name, Buffer.from(files.get(name).toString().replaceAll(build, NEXT_BUILD)));
  }
  return next;
}

/** The ways in which an unfinished upload serves a file. Each changes the host. */
export const UPLOAD_FAULTS = {
  missing(host, name) {
    host.files.delete(name);
  },
  "cut short"(host, name) {
    const bytes = host.files.get(name);
    host.files.set(name, bytes.subarray(0, bytes.length >> 1));
  },
  "answered with a page"(host, name) {
    host.files.delete(name);
    host.files.set("other.html", Buffer.from("<!doctype html><title>Welcome</title></html>"));
    host.fallback = "other.html";
  },
};

/** Matches what the browser and boot.js log about a file with one of those faults. */
export const DAMAGED_FILE = /^console: .*(404|MIME type|fetch|integrity|CompileError|style\.css is missing)/i;

/**
 * Returns the build whose code the page has started.
 * @param {Page} page
 */
export async function runningBuild(page) {
  await page.waitForSelector("body[data-phase]");
  return (await page.locator('script[src$="boot.js"]').getAttribute("src")).split("/")[1];
}

/**
 * Waits until the offline copy is in place.
 * @param {Page} page
 */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/**
 * Asks the host for a new build, and returns the state that its service worker reaches.
 * @param {Page} page
 */
export const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise((resolve) => {
      registration.onupdatefound = () => (registration.installing.onstatechange = ({ target }) => resolve(target.state));
    });
    await registration.update();
    return outcome;
  });

/** @param {Page} page */
export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** @param {Page} page */
export const deleteCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** @param {Page} page */
export const acceptUpdate = (page) => Promise.all([page.waitForEvent("load"), page.click("#update-now")]);

/**
 * Returns the codes of the languages in a build's offline copy, sorted.
 * @param {Page} page
 * @param {string} build
 */
export const storedLanguages = (page, build) =>
  page.evaluate(async (build) => {
    const name = (await caches.keys()).find((name) => name.endsWith(build));
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.flatMap(({ url }) => url.match(/catalogues\/(\w+)\.txt/)?.[1] ?? []).sort();
  }, build);
