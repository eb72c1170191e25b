// A walk through every screen and dialog, for the checks that must hold on all of them.
import { expect } from "@playwright/test";

import { open } from "./play.js";
import { alternate, resume, savedGame, savedResults, savedSettings, store, stored, TINY } from "./saves.js";
import { winQuickly } from "./shortcuts.js";

const ARMED = "10x10-5.4.3.3.2-touch-single-sunk-islands.222737626373-weapons.1.1.2";

/** Calls `inspect` with the name of each screen while it is in view. It clicks from inside the page, for speed. */
export async function visitScreens(page, settings, inspect) {
  const click = (selector) => page.evaluate((selector) => document.querySelector(selector).click(), selector);
  const act = (action) => click(`[data-action="${action}"]`);
  async function see(name, ready) {
    await expect(page.locator(ready).first()).toBeVisible();
    // The walk opens the page several times, and the checks mean little if it loses these on the way.
    expect(await stored(page, "settings")).toMatchObject(settings);
    await inspect(name);
  }

  const saved = { settings: savedSettings(settings), advisor: { version: 1, rules: "classic", shots: "00h.10m" } };
  const names = ["Wolfeschlegelsteinhausenbergerdorff", "Bo"];
  await resume(page, { opponent: "admiral", placing: "J1-J5 H1-H4 F5-F7 H7-H9 J9-J10" }, saved);
  await see("home", "#home");
  for (const dialog of ["menu", "settings", "help", "new-game"]) {
    await act(dialog);
    await see(dialog, `#${dialog}`);
  }
  await click('[name="new-opponent"][value="online"]');
  await see("inviting a friend", "#new-when");
  await page.selectOption("#new-rules", "custom");
  await click('[name="new-opponent"][value="friend"]');
  await see("custom rules", "#new-friend");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await act("copy-rules");
  await see("copy", "#copy");

  await resume(page, { opponent: "normal", volleys: alternate("A9 B9 J10 A1", "J9 J10 A1 H1") }, saved);
  await act("heat");
  await expect(page.locator("#heat-legend li").first()).toBeAttached();
  await act("hint");
  await see("firing with odds", "td.hint");
  await act("games");
  await see("games", "#game-list li");
  await act("give-up");
  await see("question", "#question");

  await resume(page, { ...TINY, opponent: "friend", names }, saved);
  await see("cover", "#cover");
  await act("continue");
  await click('[data-board="target"] td[data-row]');
  await see("passing", "#pass");

  await store(page, { game: savedGame({ ...TINY, opponent: "easy" }), "result.broken": "{", ...savedResults([{}, { lost: true }]) });
  await open(page, "index.html");
  await winQuickly(page);
  await see("ending with a warning", "#warning");
  await act("dismiss");
  await act("seal");
  await see("seal", "#seal-text");
  await act("close");
  await act("review");
  await see("review", "#review-summary");
  await act("review-more");
  await see("a review's details", "#score-in-words");
  await click("#review-shots");
  await see("a reviewed shot", "#costs");
  await act("record");
  await see("record", "#trend:has(#trend-working[hidden]) #trend-chart");
  await act("admiral");
  await see("what the Admiral knows", "#admiral-memory-maps");
  await act("puzzles");
  await see("calendar", "#days");
  await click('#lesson-offer [data-action="open-puzzle"]');
  await see("the first puzzle", "#puzzle td.suggested");
  await act("help");
  await see("the puzzle's rules", "#puzzle-rules");
  await act("close");
  await act("techniques");
  await click('[data-action="technique"][value="what-if"]');
  await see("a technique", "#puzzle-chain li");
  await act("enter-puzzle");
  await see("entering a puzzle", "#puzzle-form");
  await page.evaluate(() => (location.hash = "puzzle=10000-10000-1"));
  await expect(page.locator("#puzzle-tools")).toBeVisible();
  for (let clicks = 0; clicks < 2; clicks++) await click('[data-board="puzzle"] td[data-row]');
  await see("a solved puzzle", "#puzzle-ending");
  await page.evaluate(() => (location.hash = "#advisor"));
  await see("advisor", "#advisor td.hint");

  await page.evaluate(() => (location.hash = "#practice=spare-shots"));
  await expect(page.locator("#practice-board td[data-row]").first()).toBeVisible();
  await click('#practice-board [data-state="unknown"]');
  await see("practice", "#practice-key-good");
  await act("campaign");
  await see("campaign", "#missions li");
  await act("mission");
  await see("mission", "#goals li");
  await open(page, `index.html?opponent=online&relays=&rules=${ARMED}`);
  await see("invitation", "#invite");
  await act("qr");
  await see("QR code", "#qr-path");
  await act("close");
  await act("start");
  await act("friend-menu");
  await see("waiting for a friend", "#resign");
  await act("move-game");
  await see("a game that has moved", "#play-here");
  await act("own-game");
  await see("home after a finished game", "#home-puzzles:not(:empty)");
  await act("open-link");
  await see("open a link", "#pasted-link");
  await page.evaluate(() => (location.hash = "#game=0123456789abcdef"));
  await see("a game in another browser", "#wrong-browser-link");
  await open(page, "index.html?opponent=message");
  await act("start");
  await see("a link by message", "#link-to-send");
  await open(page, "index.html?opponent=normal");
  await see("home of a returning player", "#home-puzzles:not(:empty)");
  await open(page, `index.html?opponent=easy&first=you&rules=${ARMED}`);
  await act("start");
  await click('[data-action="weapon"][value="torpedo"]');
  await click('[data-board="target"] [data-row="4"]');
  await see("aiming a weapon", "td.reach");
}

/** Resizes the window, and waits for the next frame, before which the page fits itself to the new size. */
export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** What sticks out sideways: the page itself, or the inside of an open dialog. */
export function sidewaysOverflow(page) {
  return page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open], dialog[open] .dialog-body")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => `${box.id || box.className}: ${box.scrollWidth} px`);
  });
}

/** Which of these parts are hidden, or not wholly on the screen. */
export function outOfView(page, selectors) {
  return page.evaluate(async (selectors) => {
    // The page answers a resize just before the next frame.
    await new Promise(requestAnimationFrame);
    return selectors.filter((selector) => {
      const { top, right, bottom, left, width } = document.querySelector(selector).getBoundingClientRect();
      return !width || Math.min(top, left, innerWidth - right, innerHeight - bottom) < -1;
    });
  }, selectors);
}

/** The texts, among the boxes that match, that are larger than their box. */
export const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((boxes) => {
    const cut = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2);
    return cut.map((box) => box.textContent);
  });

/** The words of up to twenty letters, in the boxes that match, that are broken across two lines with no hyphen. */
export const brokenWords = (page, selector) =>
  page.locator(selector).evaluateAll((boxes) => {
    const broken = [];
    for (const box of boxes) {
      const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
          const followsHyphen = texts.currentNode.data[index - 1] === "\u00ad";
          if (word.length <= 20 && lines.size > 1 && !followsHyphen) broken.push(word);
        }
      }
    }
    return broken;
  });

/** As a browser's own setting would. */
export async function setDefaultFontSize(page, standard) {
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard } });
}
