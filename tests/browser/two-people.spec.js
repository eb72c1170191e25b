import { expect, test } from "./support/fixtures.js";
import { link, open } from "./support/play.js";
import { alternate, resume, TINY } from "./support/saves.js";
import { button, cell, cells, cellsLike, chooseFromMenu, clickCells, expectCells, expectPhase, log, message, pick, press } from "./support/screen.js";
import { resize } from "./support/screens.js";

const FRIENDS = { ...TINY, opponent: "friend", names: ["Ann", "Bo"] };

async function beginWithFriend(page, names, { faceUp = false } = {}) {
  await open(page, link({ rules: TINY.rules }));
  await chooseFromMenu(page, "new-game");
  await pick(page, "friend");
  await page.fill("#new-name-1", names[0]);
  await page.fill("#new-name-2", names[1]);
  await page.setChecked("#new-passing", !faceUp);
  await press(page, "begin");
  await press(page, "continue");
}

async function place(page, fleet) {
  await press(page, "clear");
  await clickCells(page, fleet.replaceAll("-", " "), "own");
}

async function changePlayers(page) {
  await press(page, "pass");
  await press(page, "continue");
}

/** From now on notes who is at the screen and what ships the page holds, hidden or not, at every change. */
async function watchFleets(page) {
  await page.evaluate(() => {
    window.sights = new Set();
    const look = () => {
      const who = document.body.dataset.phase === "handover" ? "cover" : document.querySelector("#own-title").textContent;
      for (const { ariaLabel } of document.querySelectorAll('#game [data-state="ship"]')) {
        window.sights.add(`${who} ${ariaLabel.split(",")[0]}`);
      }
      if (who === "cover" && document.querySelector(".board use")) window.sights.add("cover drawing");
      if (document.querySelector('#target-board use:not([data-look="sunk"])')) window.sights.add("target drawing");
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
  return () => page.evaluate(() => [...window.sights].sort());
}

test("a whole game by double clicks, in which neither player ever gets the other's fleet", async ({ page }) => {
  async function takeDevice(name) {
    await expect(page.locator("#cover-title")).toHaveText(name);
    await button(page, "continue").dblclick();
    await expect(page.locator("#own-title")).toHaveText(`${name}’s fleet`);
  }

  await beginWithFriend(page, ["Ann", "Bo"]);
  await place(page, TINY.own);
  await button(page, "start").dblclick();
  await takeDevice("Bo");
  await expect(cellsLike(page, ".held", "own")).toHaveCount(0);
  await place(page, TINY.hidden);
  const sights = await watchFleets(page);
  await button(page, "start").dblclick();

  const shots = alternate(TINY.hidden, "A1-D1");
  for (const [turn, name] of shots.slice(0, -1).entries()) {
    await takeDevice(turn % 2 ? "Bo" : "Ann");
    await cell(page, name).dblclick();
    await expect(log(page)).toHaveCount(turn + 1);
    await expectPhase(page, "playing");
    await expect(cell(page, name)).toHaveAttribute("data-state", turn % 2 ? "miss" : /hit|sunk/);
    await button(page, "pass").dblclick();
  }
  await takeDevice("Ann");
  const ownShips = [["Ann", TINY.own], ["Bo", TINY.hidden]].flatMap(([who, fleet]) => cells(fleet).map((name) => `${who}’s fleet ${name}`));
  expect(await sights()).toEqual(ownShips.sort());
  await cell(page, shots.at(-1)).dblclick();
  await expect(message(page)).toContainText("Ann wins in 5 shots.");
});

test("a whole game face up shows no fleet and no cover, and a double click never fires for the other", async ({ page }) => {
  await beginWithFriend(page, ["Ann", "Bo"], { faceUp: true });
  await place(page, TINY.own);
  await press(page, "start");
  await press(page, "continue");
  await place(page, TINY.hidden);
  await press(page, "start");
  const sights = await watchFleets(page);
  const shots = alternate("E1-E5", TINY.own);
  for (const [turn, name] of shots.slice(0, -1).entries()) {
    await cell(page, name).dblclick();
    await expect(log(page)).toHaveCount(turn + 1);
    await expect(message(page)).toContainText(turn % 2 ? "Ann’s turn." : "Bo’s turn.");
  }
  expect(await sights()).toEqual([]);
  await cell(page, shots.at(-1)).dblclick();
  await expect(message(page)).toContainText("Bo wins in 5 shots.");
  await expectCells(page, "ship", TINY.hidden, "own");
});

const SCREENS = [[320, 568], [360, 520], [390, 664], [568, 320], [667, 331], [844, 290], [844, 390], [932, 430], [640, 520], [768, 1024], [800, 600], [1280, 800]];

for (const names of [["Ann", "Bo"], ["Maria Alexandrovna", "Jean-Christophe Roy"]]) {
  test(`the cover's button is never where Ready or End turn was, for ${names.join(" and ")}`, async ({ page }) => {
    async function measure(action) {
      const boxes = [];
      for (const [width, height] of SCREENS) {
        await resize(page, width, height);
        boxes.push(await button(page, action).boundingBox());
      }
      return boxes;
    }
    const gap = (a, b) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

    async function handOverBy(action) {
      const before = await measure(action);
      await press(page, action);
      const after = await measure("continue");
      const tooClose = SCREENS.filter((_, index) => gap(before[index], after[index]) < 16);
      expect.soft(tooClose, `screens on which it is too close to ${action}`).toEqual([]);
      await press(page, "continue");
    }

    await beginWithFriend(page, names);
    await handOverBy("start");
    await handOverBy("start");
    await clickCells(page, "A1");
    await handOverBy("pass");
  });
}

test("until the device is passed, the shooter cannot fire for the other player", async ({ page }) => {
  await resume(page, FRIENDS);
  await press(page, "continue");
  await clickCells(page, "E5 D5");
  await expect(message(page)).toHaveText("Ann missed at E5. Your turn is over. Press End turn to hide your ships.");
  await expect(log(page)).toHaveCount(1);
});

test("a held Enter key does not run on through the cover", async ({ page }) => {
  await resume(page, FRIENDS);
  await press(page, "continue");
  await page.keyboard.type("e5");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expect(button(page, "pass")).toBeFocused();
  await expect(page.locator("#own-title")).toHaveText("Ann’s fleet");
});

test("each player has their own markers", async ({ page }) => {
  await resume(page, FRIENDS);
  await press(page, "continue");
  await cell(page, "D4").click({ button: "right" });
  await clickCells(page, "E5");
  await changePlayers(page);
  await expectCells(page, "marked", "");
  await clickCells(page, "D4");
  await changePlayers(page);
  await expectCells(page, "marked", "D4");
});

test("a name is shown as text, whatever is typed", async ({ page }) => {
  const names = ["<b>Ann</b><img src=x>", "{cell} {count|a|b} $&"];
  await beginWithFriend(page, names);
  await expect(page.locator("#own-title")).toHaveText(`${names[0]}’s fleet`);
  await place(page, TINY.own);
  await press(page, "start");
  await expect(button(page, "continue")).toHaveText(`I am ${names[1]}`);
  for (const action of ["continue", "start", "continue"]) await press(page, action);
  await clickCells(page, "A1");
  await changePlayers(page);
  await clickCells(page, "B2");
  await expect(log(page).locator(".who")).toHaveText(names);
  await expect(message(page)).toContainText(`${names[1]} missed`);
  await press(page, "pass");
  await expect(message(page)).toContainText(`Pass the device to ${names[0]}.`);
});

test("the announcements do not keep one player's placing for the other to read", async ({ page }) => {
  await beginWithFriend(page, ["Ann", "Bo"]);
  await place(page, TINY.own);
  await expect(page.locator("#announcements")).toContainText("C5–E5");
  await press(page, "start");
  await expectPhase(page, "handover");
  expect((await page.content()).match(/.{0,40}C5–E5/g)).toBeNull();
});
