// Makes a second release out of dist/, and tells which one a page runs.

export const NEXT_BUILD = "5ea5c0ffee00";

/** @param {Map<string, Buffer>} files */
export const buildOf = (files) => files.get("index.html").toString().match(/boot\.js\?v=(\w+)/)[1];

/**
 * The same site under another build's name.
 * @param {Map<string, Buffer>} files
 */
export function nextRelease(files) {
  const renamed = (bytes) => Buffer.from(bytes.toString("latin1").replaceAll(buildOf(files), NEXT_BUILD), "latin1");
  return new Map([...files].map(([name, bytes]) => [name, renamed(bytes)]));
}

/**
 * The boot script starts the page only if its scripts and module are of the page's build.
 * @param {import("@playwright/test").Page} page
 */
export async function runningBuild(page) {
  await page.waitForSelector("body[data-phase]");
  return (await page.locator('script[src*="boot.js"]').getAttribute("src")).split("=")[1];
}

/** @param {import("@playwright/test").Page} page */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
