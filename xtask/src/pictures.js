// Takes the pictures in docs/pictures/ from the site in dist/. docs/development.md says when to run it.
// `node xtask/src/pictures.js` takes them all, and `node xtask/src/pictures.js review record` only those.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium, expect } from "@playwright/test";

import { findChromium } from "../../tests/browser/support/browsers.js";
import { DIST, startHost } from "../../tests/browser/support/host.js";
import { link, open, start } from "../../tests/browser/support/play.js";
import { resume, savedGame, savedSettings, store } from "../../tests/browser/support/saves.js";
import { cell, fireAt, nameOf, pick, press } from "../../tests/browser/support/screen.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ own: string, hidden: string, volleys: string[], winner?: number, shots: number }} PlayedGame */

const FOLDER = new URL("../../docs/pictures/", import.meta.url);
const TODAY = "2026-12-16";
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.25 };
const ISLANDS_AND_WEAPONS = "10x10-5.4.3.3.2-touch-single-sunk-islands.222737626373-weapons.1.1.2";

const api = await import(pathToFileURL(join(DIST, "pkg/battleship.js")).href);
await api.default({ module_or_path: readFileSync(join(DIST, "pkg/battleship_bg.wasm")) });

/**
 * Has the engine play a classic game against the normal level, so that the boards look like those of a real game.
 * @param {string} level The level that stands in for the player
 * @param {number} seed
 * @param {number} [turns] How many shots each side fires. By default the game is played to its end.
 * @returns {PlayedGame}
 */
function playGame(level, seed, turns = Infinity) {
  const fleets = [seed, seed + 1000].map((seed) => api.placeFleet("classic", { level: "hard", seed }));
  const game = new api.Game("classic", fleets, 0);
  const volleys = [];
  while (game.winner === undefined && volleys.length < 2 * turns) {
    const options = { level: game.turn === 0 ? level : "normal", seed: 2 * seed + game.turn };
    const [shot] = game.fire(api.chooseShots("classic", game.shots(game.turn), options));
    volleys.push(nameOf(...shot.cell));
  }
  const nameShip = (ship) => `${nameOf(...ship[0])}-${nameOf(...ship.at(-1))}`;
  const [own, hidden] = fleets.map((fleet) => fleet.map(nameShip).join(" "));
  return { own, hidden, volleys, winner: game.winner, shots: game.shots(0).length };
}

/**
 * Returns the stored results of these finished games, by key.
 * @param {PlayedGame[]} games The oldest first
 * @param {(index: number) => object} [changesOf] Gives any other fields of a result.
 */
function resultsOf(games, changesOf = () => ({})) {
  const entries = games.map((game, index) => {
    const { replay } = savedGame({ opponent: "normal", ...game });
    const labels = { version: 1, id: `game-${index}`, ended: 1000 + index, date: TODAY, names: ["", ""] };
    const setup = { rules: "classic", opponent: "normal", origin: "chance", assisted: false, parTenths: null };
    const outcome = { replay, winner: game.winner, shots: game.shots };
    return [`result.${labels.id}`, { ...labels, ...setup, ...outcome, ...changesOf(index) }];
  });
  return Object.fromEntries(entries);
}

/**
 * Opens the page at a fragment, with these documents in storage.
 * @param {Page} page
 * @param {string} fragment
 * @param {object} [documents]
 */
async function visit(page, fragment, documents) {
  await store(page, { settings: savedSettings({ sound: true }), ...documents });
  await page.goto(`index.html${fragment}`);
}

/** @param {Page} page */
const resumeMidGame = (page) =>
  resume(page, { opponent: "normal", ...playGame("hard", 3, 15) }, { settings: savedSettings({ sound: true }) });

/** @param {Page} page */
async function openCampaign(page) {
  const stars = [3, 3, 2, 3, 2];
  const wins = stars.map(() => ({ ...playGame("hard", 3), winner: 0 }));
  const asMission = (index) => ({ version: 3, origin: `mission:${index + 1}`, stars: stars[index], replay: null });
  await visit(page, "#campaign", resultsOf(wins, asMission));
  await expect(page.locator("#play-mission")).toContainText("6");
}

/**
 * Opens a logic puzzle, and applies its first hints.
 * @param {Page} page
 * @param {number} steps
 */
async function solvePartly(page, steps) {
  await visit(page, "#puzzle=8-easy-5");
  await page.waitForSelector('body[data-phase="playing"]');
  const open = page.locator('[data-board="puzzle"] [data-state="unknown"]');
  for (let step = 0; step < steps; step++) {
    const before = await open.count();
    await page.keyboard.press("h");
    await page.waitForSelector("#puzzle td.suggested");
    await page.keyboard.press("h");
    await expect(open).not.toHaveCount(before);
  }
}

/**
 * Each scene brings a fresh page to the screen that its picture shows. A name that starts with `wide-` is a desktop's.
 * @type {Record<string, (page: Page) => Promise<unknown>>}
 */
const SCENES = {
  async "wide-game"(page) {
    await resumeMidGame(page);
  },
  async home(page) {
    await visit(page, "");
    await page.waitForSelector("#home");
  },
  firing: resumeMidGame,
  async "new-game"(page) {
    await SCENES.home(page);
    await press(page, "new-game");
    await page.waitForSelector("#new-level");
  },
  async menu(page) {
    await resumeMidGame(page);
    await press(page, "menu");
    await page.waitForSelector("#menu");
  },
  async "custom-rules"(page) {
    await SCENES["new-game"](page);
    await pick(page, "none");
    await page.selectOption("#new-rules", "custom");
  },
  async "no-touching"(page) {
    await store(page, { settings: savedSettings({ sound: true }) });
    await open(page, link({ rules: "russian" }));
  },
  async weapon(page) {
    await store(page, { settings: savedSettings({ sound: true }) });
    await open(page, link({ rules: ISLANDS_AND_WEAPONS }));
    await start(page);
    await fireAt(page, "E5 G7 B9 I2 F2");
    await page.click('[data-action="weapon"][value="bomb"]');
    await cell(page, "H6").tap();
    await page.waitForSelector("td.reach");
  },
  campaign: openCampaign,
  async mission(page) {
    await openCampaign(page);
    await page.click("#play-mission");
    await page.waitForSelector("#goals li");
  },
  async puzzles(page) {
    await visit(page, "#puzzles");
    await page.waitForSelector("#days");
  },
  puzzle: (page) => solvePartly(page, 0),
  async "puzzle-hint"(page) {
    await solvePartly(page, 9);
    await page.keyboard.press("h");
    await page.waitForSelector("#puzzle td.suggested");
  },
  async "daily-hunt"(page) {
    await visit(page, "#daily");
    await page.waitForSelector('body[data-turn="you"]');
    await expect(page.locator("#message")).toContainText("The Admiral needs");
  },
  async "invite-when"(page) {
    await SCENES.home(page);
    await press(page, "invite-friend");
    await page.waitForSelector("#new-when");
  },
  async invitation(page) {
    await visit(page, "?opponent=online");
    await page.waitForSelector('body[data-delivery="delivered"] #invite');
  },
  async "by-message"(page) {
    await visit(page, "?opponent=message");
    await press(page, "start");
    await page.waitForSelector("#link-to-send");
  },
  async hint(page) {
    await resumeMidGame(page);
    await press(page, "heat");
    await page.waitForSelector("#heat-legend li", { state: "attached" });
    await press(page, "hint");
    await page.waitForSelector("td.hint");
  },
  async review(page) {
    await visit(page, "#record", resultsOf([playGame("normal", 4)]));
    await press(page, "open-result");
    await page.waitForSelector("#review-practise");
  },
  async practice(page) {
    await visit(page, "#practice=crowding");
    await page.locator('#practice-board [data-state="unknown"]').nth(9).click();
    await page.waitForSelector("#practice-key-good");
  },
  async record(page) {
    const levels = ["easy", "normal", "hard"].flatMap((level) => Array(5).fill(level));
    await visit(page, "#record", resultsOf(levels.map((level, index) => playGame(level, 20 + index))));
    await page.waitForSelector("#trend:has(#trend-working[hidden]) #trend-chart");
  },
  async advisor(page) {
    await visit(page, "#advisor", { advisor: { version: 1, rules: "classic", shots: "44m.55m.26m.63h" } });
    await page.waitForSelector("#advisor td.hint");
  },
};

/** Runs in the page: replaces the browser's randomness with a seeded generator, so that each run takes the same picture. */
function seedRandomness() {
  let state = 7;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    return array;
  };
}

/**
 * Stands in for a relay that holds no messages. No socket is opened.
 * @param {import("@playwright/test").WebSocketRoute} socket
 */
function actAsEmptyRelay(socket) {
  socket.onMessage((text) => {
    const [type, subscription] = JSON.parse(String(text));
    if (type === "REQ") socket.send(JSON.stringify(["EOSE", subscription]));
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} baseURL
 * @param {string} name
 */
async function takePicture(browser, baseURL, name) {
  const device = name.startsWith("wide-") ? DESKTOP : PHONE;
  const options = { baseURL, locale: "en-GB", timezoneId: "UTC", reducedMotion: "reduce", serviceWorkers: "block" };
  const context = await browser.newContext({ ...device, ...options });
  await context.addInitScript(seedRandomness);
  await context.routeWebSocket(/./, actAsEmptyRelay);
  await context.clock.setSystemTime(`${TODAY}T12:00:00Z`);
  const page = await context.newPage();
  await SCENES[name](page);
  await page.evaluate(() => document.activeElement.blur());
  await page.evaluate(() => new Promise(requestAnimationFrame));
  // Playwright's own screenshots cannot be WebP, which is much smaller than PNG.
  const session = await context.newCDPSession(page);
  const clip = { x: 0, y: await page.evaluate(() => scrollY), ...device.viewport, scale: device.deviceScaleFactor };
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 75, clip });
  writeFileSync(new URL(`${name}.webp`, FOLDER), data, "base64");
  await context.close();
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = names.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) throw new Error(`There is no picture "${unknown}". The pictures are: ${Object.keys(SCENES).join(", ")}.`);

mkdirSync(FOLDER, { recursive: true });
const browser = await chromium.launch(findChromium());
const host = await startHost();
host.address = "https://example.org/battleship/";
host.relays = [host.url.replace("http:", "ws:")];
try {
  for (const name of names) {
    await takePicture(browser, host.url, name);
    console.log(`docs/pictures/${name}.webp`);
  }
} finally {
  await browser.close();
  host.stop();
}
