// Plays by the page's public links and attributes. It uses only `goto`, `click`, `evaluate` and `waitForSelector`, so
// that it drives Chromium, Firefox and WebKit alike.
import { expect } from "@playwright/test";

import { IS_FULL_RUN } from "./full.js";

/** @typedef {Pick<import("@playwright/test").Page, "goto" | "click" | "evaluate" | "waitForSelector">} Driver */

const YOUR_MOVE = 'body[data-phase="playing"][data-turn="you"], body[data-phase="over"]';

/**
 * @param {"target" | "own"} board
 * @param {[row: number, col: number]} cell
 */
export const cellSelector = (board, [row, col]) => `table[data-board="${board}"] [data-row="${row}"][data-col="${col}"]`;

/**
 * A link to a seeded game that does not pause. A parameter given as undefined is left out.
 * @param {Record<string, string | number | undefined>} [parameters]
 */
export function link(parameters) {
  const all = { rules: "classic", opponent: "normal", first: "you", pace: "instant", seed: 7, ...parameters };
  return `index.html?${new URLSearchParams(Object.entries(all).filter(([, value]) => value !== undefined))}`;
}

/**
 * Opens a page and waits until it takes input.
 * @param {Driver} page
 * @param {string} url
 */
export async function open(page, url) {
  await page.goto(url);
  await page.waitForSelector("body[data-phase]");
}

/** @param {Driver} page */
export const phase = (page) => page.evaluate(() => document.body.dataset.phase);

/**
 * Keeps the fleet that is on the board, if one is being placed, and waits for the player's turn.
 * @param {Driver} page
 */
export async function start(page) {
  await page.waitForSelector("body[data-phase]");
  if ((await phase(page)) === "placing") await page.click('[data-action="start"]');
  await page.waitForSelector(YOUR_MOVE);
}

/**
 * Each cell's `data-state`, by row and column.
 * @param {Driver} page
 * @param {"target" | "own"} board
 * @returns {Promise<string[][]>}
 */
export function states(page, board) {
  return page.evaluate((board) => {
    const rows = [];
    for (const { dataset } of document.querySelectorAll(`table[data-board="${board}"] [data-row][data-col]`)) {
      (rows[dataset.row] ??= [])[dataset.col] = dataset.state;
    }
    return rows;
  }, board);
}

/**
 * Clicks the first open cell of a game with one shot a turn, and waits for the player's next turn or the end.
 * @param {Driver} page
 */
export async function fireNext(page) {
  const cells = await states(page, "target");
  const row = cells.findIndex((line) => line.includes("unknown"));
  const selector = cellSelector("target", [row, cells[row].indexOf("unknown")]);
  await page.click(selector);
  await page.waitForSelector(`${selector}:not([data-state="unknown"])`);
  await page.waitForSelector(YOUR_MOVE);
}

/**
 * Fires until the game is over, and returns the number of shots.
 * @param {Driver} page
 */
export async function playToEnd(page) {
  let shots = 0;
  for (await start(page); (await phase(page)) !== "over"; shots++) await fireNext(page);
  return shots;
}

/**
 * What each browser must manage: a game against the admiral, resumed after its first shot.
 * @param {Driver} page
 * @param {{ url: string, sent: { name: string }[] }} host
 */
export async function playAcrossReload(page, host) {
  const [rules, fewestShots] = IS_FULL_RUN ? ["classic", 16] : ["6x6-4.3.2-touch-single-sunk", 8];
  await open(page, host.url + link({ rules, opponent: "admiral" }));
  // A preload that the boot script's fetch does not match is downloaded twice. The service worker's copy comes later.
  const names = host.sent.map(({ name }) => name);
  expect(names.slice(0, [...names, "service-worker.js"].indexOf("service-worker.js")).filter((name) => name.endsWith("/page_bg.wasm"))).toHaveLength(1);
  await start(page);
  await fireNext(page);
  const before = await states(page, "target");
  await open(page, host.url);
  expect(await states(page, "target")).toEqual(before);
  expect(await playToEnd(page)).toBeGreaterThanOrEqual(fewestShots);
  const afloat = async (board) => (await states(page, board)).flat().includes("ship");
  expect([await afloat("own"), await afloat("target")].sort()).toEqual([false, true]);
}
