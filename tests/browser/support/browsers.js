// Finds the browsers: in a setting, on PATH, or where install.js puts its downloads.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

import { chromium } from "@playwright/test";
import { Browser, Cache } from "@puppeteer/browsers";

export const DOWNLOADS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "battleship", "browsers");

const FEATURES_OFF = [
  // The browser's own interface would start renderers for every test.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess",
  // Playwright turns these off too, but only the last such flag counts.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect",
  "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
].join();

/**
 * The first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Launch options for Playwright. They have no `executablePath` if there is no Chromium. */
export function findChromium() {
  const executablePath =
    process.env.BATTLESHIP_CHROMIUM ||
    // The shell has no interface to build for each test, which takes a third off the run.
    findProgram("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser") ||
    [chromium.executablePath()].find(existsSync);
  const args = ["--disable-background-networking", "--disable-quic", "--disable-gpu", `--disable-features=${FEATURES_OFF}`];
  return { executablePath, args };
}

/** The path of a Firefox, if there is one. */
export function findFirefox() {
  const downloaded = new Cache(DOWNLOADS).getInstalledBrowsers().find(({ browser }) => browser === Browser.FIREFOX);
  return process.env.BATTLESHIP_FIREFOX || findProgram("firefox-esr", "firefox") || downloaded?.executablePath;
}
