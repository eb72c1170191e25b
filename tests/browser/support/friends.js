// Plays an online game, with a page for each player. Like play.js, it drives Chromium and Firefox alike.
import { cellSelector, open, phase, states } from "./play.js";

/** @typedef {import("./play.js").Driver} Driver */

export const TINY = "5x5-2.1-touch-single-sunk";
const SETTLED = 'body[data-result="won"], body[data-result="lost"]';

/**
 * Returns a selector for the body of a page that shows an online game.
 * @param {"connecting" | "sending" | "delivered" | "unreachable"} [status] How far the player's message has got. By default, any.
 */
function deliverySelector(status) {
  const attribute = "data-delivery";
  return status ? `body[${attribute}="${status}"]` : `body[${attribute}]`;
}

/**
 * @param {Driver} page
 * @param {"connecting" | "sending" | "delivered" | "unreachable"} status
 */
export const waitForDelivery = (page, status) => page.waitForSelector(deliverySelector(status));

/**
 * Makes a game in which the host fires first, and returns the invitation.
 * @param {Driver} page
 * @param {{ url: string }} host
 */
export async function invite(page, host, rules = TINY) {
  await open(page, `${host.url}index.html?opponent=online&first=you&rules=${rules}`);
  await page.waitForSelector("#invite");
  return page.evaluate(() => document.querySelector("#invite").value);
}

/**
 * Keeps the fleet that is on the board, and returns where it lies.
 * @param {Driver} page
 * @returns {Promise<{ ships: [number, number][], water: [number, number][] }>}
 */
export async function keepFleet(page) {
  // The page takes input before it has loaded the code for online games, and shows no fleet until then.
  await page.waitForSelector(`${deliverySelector()}[data-phase="placing"] table[data-board="own"] [data-state="ship"]`);
  const cells = (await states(page, "own")).flatMap((line, row) => line.map((state, col) => ({ state, cell: [row, col] })));
  const where = (wanted) => cells.filter(({ state }) => state === wanted).map(({ cell }) => cell);
  await page.click('[data-action="start"]');
  return { ships: where("ship"), water: where("water") };
}

/**
 * Invites, joins and places both fleets. Returns the shots of a game that the host wins: who fires, and where.
 * @param {Driver[]} pages The host's and the guest's
 * @param {{ url: string }} host
 */
export async function sitDown(pages, host, rules = TINY) {
  await open(pages[1], await invite(pages[0], host, rules));
  return script([await keepFleet(pages[0]), await keepFleet(pages[1])]);
}

/**
 * Returns the shots of a game that the host wins without a miss, given what `keepFleet` returned for each player.
 * @returns {[player: number, cell: [number, number]][]}
 */
export const script = ([hosts, guests]) => guests.ships.flatMap((cell, turn) => [[0, cell], [1, hosts.water[turn]]]).slice(0, -1);

/**
 * Waits for the player's turn, and fires.
 * @param {Driver} page
 * @param {[number, number]} cell
 */
export async function fire(page, cell) {
  await page.waitForSelector(`body[data-phase="playing"][data-turn="you"]:not(${deliverySelector("connecting")})`);
  await page.click(cellSelector("target", cell));
  await page.waitForSelector(`${cellSelector("target", cell)}:not([data-state="unknown"])`);
}

/**
 * Fires the shots, and returns how the game ended for each.
 * @param {Driver[]} pages
 */
export async function playOut(pages, shots) {
  for (const [player, cell] of shots) await fire(pages[player], cell);
  return Promise.all(pages.map(result));
}

/** @param {Driver} page */
export async function result(page) {
  await page.waitForSelector(SETTLED);
  return `${await phase(page)}, ${await page.evaluate(() => document.body.dataset.result)}`;
}

/**
 * Puts these relays out of a page's reach, as a school's filter would. Their sockets fail as soon as they are made.
 * @param {import("@playwright/test").Page} page
 * @param {{ url: string }[]} relays
 */
export function blockRelays(page, relays) {
  return page.addInitScript((blocked) => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        if (blocked.includes(url)) throw new Error("This relay is blocked");
        super(url);
      }
    };
  }, relays.map(({ url }) => url));
}
