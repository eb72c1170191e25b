import { readFileSync } from "node:fs";
import { homedir } from "node:os";

import { expect, test } from "@playwright/test";

import { api, custom, expectRefusal, LEVELS, stacked } from "./module.js";

const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("parseCell gives every typed case its result, and a refusal names the board's range", () => {
  const ranges = { "classic en": "A1 to J10", "mini en": "A0 to G6", "russian ru": "А1 to К10" };
  const lines = read("../cases/typed.tsv").split(/\r?\n/);
  const cases = lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
  expect(cases.length).toBeGreaterThan(40);
  for (const [rules, lang, typed, expected] of cases) {
    const parse = () => api.parseCell(rules, typed, lang);
    if (expected.includes(",")) expect(parse().join(), typed).toBe(expected);
    else expectRefusal(parse, expected, ranges[`${rules} ${lang}`]);
  }
});

test("parseCell follows custom lettering, and takes a language tag with a region", () => {
  expect(api.parseCell(custom({ letters: "rows", firstNumber: 0 }), "B3", "en-GB")).toEqual([1, 3]);
  expect(api.parseCell(custom({ rows: 15, cols: 15 }), "п15", "ru-RU")).toEqual([14, 14]);
});

test("placeFleet depends on the seed alone up to the hard level", () => {
  const fleet = api.placeFleet("classic", { level: "easy", seed: 2 ** 32 - 1 });
  expect(fleet.map((ship) => ship.length)).toEqual([5, 4, 3, 3, 2]);
  expect(api.placeFleet(custom(), { level: "hard", seed: 2 ** 32 - 1, hunted: [[[0, 0]]] })).toEqual(fleet);
  expect(api.placeFleet("classic", { level: "easy", seed: 0 })).not.toEqual(fleet);
});

for (const [game, rules] of ["classic", "navale", "mini", "russian", "german", "salvo", "small", "medium"].entries()) {
  test(`two levels play ${rules} to the end`, () => {
    const levels = [LEVELS[game % 4], LEVELS[(game + 1) % 4]];
    const fleets = levels.map((level, seed) => api.placeFleet(rules, { level, seed }));
    const played = new api.Game(rules, fleets, 0);
    while (played.winner === undefined) {
      const options = { level: levels[played.turn], seed: 9, count: played.shotsAllowed };
      expect(played.fire(api.chooseShots(rules, played.shots(played.turn), options))).toHaveLength(options.count);
    }
    const shots = played.shots(played.winner);
    expect(shots.filter((shot) => shot.result === "sunk")).toHaveLength(fleets[0].length);
    expect(api.chooseShots(rules, shots, { level: "hard", seed: 1 })).toEqual([]);
  });
}

test("the admiral is given the past, and equal arguments give equal results", () => {
  const aim = (past) => api.chooseShots("salvo", [], { level: "admiral", seed: 3, count: 5, past });
  const hide = (hunted) => api.placeFleet("classic", { level: "admiral", seed: 3, hunted });
  const past = Array(20).fill(stacked());
  const hunted = Array(20).fill(hide([]).flat());
  expect(aim(past)).not.toEqual(aim([]));
  expect(aim(past)).toEqual(aim(past));
  expect(hide(hunted)).not.toEqual(hide([]));
  expect(hide(hunted)).toEqual(hide(hunted));
});

test("odds counts the classic layouts, and a hit is certain", () => {
  expect(api.odds("classic", [])).toMatchObject({ exact: true, layouts: "30093975536" });
  const shots = [
    { cell: [1, 4], result: "hit" },
    { cell: [4, 1], result: "miss" },
  ];
  const { cells } = api.odds(custom({ rows: 5, cols: 6, ships: [3, 2] }), shots);
  expect([cells.length, cells[0].length, cells[1][4], cells[4][1]]).toEqual([5, 6, 1, 0]);
  expect(cells.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(5, 9);
});

test("the module names no folder of the machine that built it", () => {
  const text = read("../../dist/pkg/battleship_bg.wasm");
  expect([homedir(), process.cwd(), ".cargo"].filter((folder) => text.includes(`${folder}/`))).toEqual([]);
});

test("the types show none of the page's own exports", () => {
  expect(read("../../dist/pkg/battleship.d.ts")).not.toMatch(/export (function|const) _/);
});
