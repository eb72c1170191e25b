// Starts a test from a known position, by writing documents in version 1 of the stored format.
import { randomUUID } from "node:crypto";

import { open } from "./play.js";
import { cells, nameOf, position } from "./screen.js";

/** Two classic fleets that share no cell. Ships are in the order of the rules. */
export const LEFT = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9";
export const RIGHT = "J1-J5 H1-H4 F5-F7 H7-H9 J9-J10";
export const RUSSIAN = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 B5-C5 E5 G5 I5 B8";

/** The smallest game worth playing, for tests that are not about its length. */
export const TINY = { rules: "5x5-3.2-touch-single-sunk", own: "C5-E5 E2-E3", hidden: "A1-C1 A3-B3" };

const hex = (name) => position(name).map((index) => index.toString(16)).join("");
const spellCells = (list) => cells(list).map(hex).join("");
const spellFleet = (fleet) => (fleet.match(/\S+/g) ?? []).map((ship) => hex(cells(ship)[0]) + hex(cells(ship).at(-1))).join(".");

function spellGame({ opponent, own = RIGHT, hidden = LEFT, volleys = [] }) {
  return `0_${opponent === "none" ? "" : spellFleet(own)}_${spellFleet(hidden)}_${volleys.map(spellCells).join(".")}`;
}

/** The volleys of a game in which the two sides take turns to fire one shot. */
export const alternate = (first, second) => cells(first).flatMap((name, turn) => [name, cells(second)[turn] ?? []].flat());

/** A game in which firing has begun, the player first. `volleys` are both sides', in order. */
export function savedGame({ rules = "classic", opponent = "none", names = ["", ""], faceUp = false, ...game } = {}) {
  return {
    version: 1,
    id: game.id ?? randomUUID(),
    setup: { rules, opponent, first: "you", names, faceUp },
    origin: "chance",
    placing: game.placing ? `0_0_${spellFleet(game.placing)}__${spellFleet(game.hidden ?? LEFT)}` : null,
    replay: game.placing ? null : spellGame({ opponent, ...game }),
    shuffleSeed: 1,
    aimSeed: 1,
    salt: "salt",
    past: [],
    marks: ["", ""],
    aim: "",
    heat: false,
    assisted: false,
    parTenths: null,
  };
}

export function savedSettings(changes) {
  const usual = { language: null, theme: "system", pace: "instant", confirm: "auto", sound: false, shadeClear: true };
  return { version: 1, ...usual, setup: null, customRules: null, lastFleets: [], forgottenUntil: 0, ...changes };
}

/** Classic games against the computer, oldest first, by key. Each is won in 17 shots and `misses` more, or `lost`. */
export function savedResults(games) {
  const water = cells("A10-I10 A8-G8 A6-E6");
  const entries = games.map(({ opponent = "normal", misses = 0, lost = false, ...changes }, index) => {
    const [mine, theirs] = lost
      ? [water.slice(0, 17), cells(RIGHT)]
      : [[...water.slice(0, misses), ...cells(LEFT)], [...water, ...cells("A4-G4")].slice(0, 16 + misses)];
    const replay = spellGame({ opponent, volleys: alternate(mine.join(" "), theirs.join(" ")) });
    const result = { version: 1, id: `old-${index}`, ended: 1000 + index, date: "2025-01-31", rules: "classic", opponent };
    const outcome = { origin: "chance", names: ["", ""], winner: Number(lost), shots: mine.length, assisted: false };
    return [`result.${result.id}`, { ...result, ...outcome, parTenths: null, replay, ...changes }];
  });
  return Object.fromEntries(entries);
}

/** Puts documents, or raw texts, in storage before the page next opens, and only then. `game` is the player's own. */
export function store(page, documents) {
  const { game, ...rest } = documents;
  const all = { ...rest, ...(game && { [`game.${game.id}`]: game, current: { version: 1, id: game.id } }) };
  const texts = Object.entries(all).map(([name, it]) => [name, typeof it === "string" ? it : JSON.stringify(it)]);
  return page.addInitScript(
    ([once, texts]) => {
      if (location.protocol !== "http:" || sessionStorage.getItem(once)) return;
      sessionStorage.setItem(once, "done");
      for (const [name, text] of texts) localStorage.setItem(`battleship.data.${name}`, text);
    },
    [randomUUID(), texts],
  );
}

/** Opens the page on this game, with a computer that does not pause. */
export async function resume(page, game, documents) {
  await store(page, { game: savedGame(game), settings: savedSettings(), ...documents });
  await open(page, "index.html");
}

export const stored = (page, name) => page.evaluate((name) => JSON.parse(localStorage.getItem(`battleship.data.${name}`)), name);

/** The texts under every key of one kind, such as `result`. */
export function storedTexts(page, kind) {
  const read = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort().map((key) => localStorage[key]);
  return page.evaluate(read, `battleship.data.${kind}.`);
}

/** Cheats: reads the hidden fleet of the player's own game, or of the one with this origin, so that a whole game takes few shots. */
export async function hiddenFleet(page, origin) {
  const end = (digits) => nameOf(...[...digits].map((digit) => parseInt(digit, 16)));
  const [games, own] = [(await storedTexts(page, "game")).map((text) => JSON.parse(text)), await stored(page, "current")];
  const ships = games.find((game) => (origin ? game.origin.startsWith(origin) : game.id === own.id)).replay.split("_")[2].split(".");
  return ships.map((ship) => `${end(ship.slice(0, 2))}-${end(ship.slice(2))}`).join(" ");
}
