// Finds what the player sees. Cells are named as on a classic board, column letter first, whatever the rules.
import { expect } from "@playwright/test";

import { cellSelector, states } from "./play.js";

export const position = (name) => [Number(name.slice(1)) - 1, name.charCodeAt(0) - 65];
export const nameOf = (row, col) => String.fromCharCode(65 + col) + (row + 1);

/** The cells that a list such as "A1-C1 E5" names. */
export function cells(list) {
  return (list.match(/\S+/g) ?? []).flatMap((line) => {
    const [[top, left], [bottom, right] = [top, left]] = line.split("-").map(position);
    const length = bottom - top + right - left + 1;
    return Array.from({ length }, (_, step) => (top === bottom ? nameOf(top, left + step) : nameOf(top + step, left)));
  });
}

export const cell = (page, name, board = "target") => page.locator(cellSelector(board, position(name)));
export const cellsLike = (page, selector, board = "target") => page.locator(`table[data-board="${board}"] td${selector}`);
export const message = (page) => page.locator("#message");
export const log = (page) => page.locator("#log li");

/** A button in the topmost dialog or, if none is open, on the page. */
export const button = (page, action) =>
  page.locator(`:is(body:not(:has(dialog[open])), dialog[open]) [data-action="${action}"]:visible`).last();

export const press = (page, action) => button(page, action).click();

/** Opens the menu, and presses one of its entries and then any buttons that follow from there. */
export async function chooseFromMenu(page, ...actions) {
  for (const action of ["menu", ...actions]) await press(page, action);
}

/** Sets one of the menus in Settings, such as `theme`. */
export async function changeSetting(page, name, value) {
  await chooseFromMenu(page, "settings");
  await page.selectOption(`#set-${name}`, value);
  await press(page, "close");
}

/** Picks an opponent or a level in the New game dialog. */
export const pick = (page, value) => page.locator(`#new-game label:has([value="${value}"][type="radio"])`).click();

/** The names of the cells in this state, sorted. */
export async function cellsIn(page, state, board = "target") {
  const rows = await states(page, board);
  return rows.flatMap((line, row) => line.flatMap((found, col) => (found === state ? [nameOf(row, col)] : []))).sort();
}

export const expectCells = (page, state, list, board = "target") =>
  expect.poll(() => cellsIn(page, state, board), `${state} cells`).toEqual(cells(list).sort());

export const expectPhase = (page, phase) => expect(page.locator("body")).toHaveAttribute("data-phase", phase);

/** Waits until the player may fire or the game is over. */
export const yourMove = (page) => page.waitForSelector('body[data-turn="you"], body[data-phase="over"]');

export async function clickCells(page, list, board = "target") {
  for (const name of cells(list)) await cell(page, name, board).click();
}

/** Clicks each cell in turn, and waits for the computer's reply. */
export async function fireAt(page, list) {
  for (const name of cells(list)) {
    await cell(page, name).click();
    await yourMove(page);
  }
}

/** Types in the box, which must already have the focus, and presses Enter. */
export async function typeShot(page, text) {
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("body[data-phase]");
}

/** Presses a button that shares something, and returns what the share sheet was given. */
export async function copied(page, action) {
  await page.evaluate(() => {
    window.shared = new Promise((resolve) => (navigator.share = async ({ url, text }) => resolve(url ?? text)));
  });
  await press(page, action);
  return page.evaluate(() => window.shared);
}

/** All that a player can read of the game, to compare before and after. */
export function view(page) {
  return page.evaluate(() => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read).join("|");
    return {
      ...document.body.dataset,
      cells: all("#game td[data-row]", (node) => node.ariaLabel),
      lists: all("#game .fleet li, #log li, #target-count, #own-count, #matchup", (node) => node.textContent),
    };
  });
}

export async function expectSameAfterReload(page) {
  const before = await view(page);
  await reload(page);
  expect(await view(page)).toEqual(before);
}
