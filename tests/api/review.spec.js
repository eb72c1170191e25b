import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { api, custom, expectRefusal } from "./module.js";

const read = (/** @type {string} */ path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const miss = (row, col) => ({ cell: [row, col], result: "miss" });
const hit = (row, col) => ({ cell: [row, col], result: "hit" });

/** The winner's volleys in a game between two normal levels. */
function hunt(rules, seed) {
  const options = { level: "normal", seed };
  const game = new api.Game(rules, Array(2).fill(api.placeFleet(rules, options)), 0);
  const volleys = [[], []];
  while (game.winner === undefined) {
    const { turn, shotsAllowed: count } = game;
    volleys[turn].push(game.fire(api.chooseShots(rules, game.shots(turn), { ...options, count })));
  }
  return volleys[game.winner];
}

test("a finished hunt's score less its luck is its shots, under every kind of rules", () => {
  for (const rules of ["navale", "mini", "russian", "salvo", custom({ rows: 6, cols: 9, ships: [4, 2, 1] })]) {
    const volleys = hunt(rules, 1);
    const { par, score, luck, shots } = api.review(rules, volleys);
    expect(shots).toHaveLength(volleys.flat().length);
    expect(score - luck).toBeCloseTo(shots.length, 6);
    expect(shots.reduce((sum, shot) => sum + shot.luck, 0)).toBeCloseTo(luck, 6);
    expect(score).toBeGreaterThan(par);
    expect(shots.filter((shot) => !(shot.cost >= 0 && shot.cost <= 1))).toEqual([]);
  }
});

test("a game is reviewed with its weapons, and its shots alone without them", () => {
  const game = api.Game.solo("arsenal", api.placeFleet("arsenal", { level: "hard", seed: 1 }));
  game.strike({ weapon: "bomb", cell: [0, 0] });
  const { par, shots } = game.review(0);
  expect(shots).toMatchObject([{ reason: "weapon-misaimed", betterStrike: { weapon: "bomb" } }]);
  expect(api.review("arsenal", []).par).toBe(api.review("classic", []).par);
  expect(par).toBeLessThan(api.review("classic", []).par - 5);
  expectRefusal(() => game.review(2), "argument", "side");
});

test("a hunt that has not shown how its player follows up a hit has a range", () => {
  const misses = Array.from({ length: 10 }, (_, col) => [miss(4, col)]);
  const { score, range: [low, high] } = api.review("classic", misses);
  expect(low <= score && score + 7 < high).toBe(true);
  expect(api.review("mini", hunt("mini", 1))).not.toHaveProperty("range");
});

test("a review does not depend on earlier calls", () => {
  const start = hunt("german", 2).slice(0, 3);
  const first = api.review("german", start);
  api.review("mini", hunt("mini", 2));
  expect(api.review("german", start)).toEqual(first);
});

test("a fault has its reason, its cells and a better shot, and a good shot has no better", () => {
  const volleys = [hit(0, 0), hit(0, 1), miss(9, 9), hit(0, 2)].map((shot) => [shot]);
  const [, , strayed, extended] = api.review("classic", volleys).shots;
  const line = volleys.slice(0, 2).map(([shot]) => shot.cell);
  expect(strayed).toMatchObject({ reason: "hit-left", cells: line, better: [0, 2] });
  expect(extended).toMatchObject({ reason: "one-end", cells: line, cost: 0 });
  expect(extended).not.toHaveProperty("better");

  const [, , walledIn] = api.review("classic", [[miss(0, 1)], [miss(1, 0)], [miss(0, 0)]]).shots;
  expect(walledIn).toMatchObject({ reason: "no-fit", cost: 1, chance: 0, luck: 0, length: 2 });
});

test("the types and the manual list the reasons that the engine has", () => {
  const codes = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const variants = codes(read("src/engine/review/reason.rs").match(/enum Reason \{[^]*?\n\}/)[0], /^ +(\w+),$/gm);
  const engine = variants.map((name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
  const types = read("dist/pkg/battleship.d.ts").match(/type Fault[^]*?interface/)[0];
  const manual = read("docs/api.md").match(/### Reasons[^]*?###/)[0];
  expect(engine.length).toBeGreaterThan(10);
  expect(codes(types, /"([a-z-]+)"/g)).toEqual(engine);
  expect(codes(manual, /^\| `([a-z-]+)`/gm)).toEqual(engine);
});

test("a hunt that cannot have been played is refused", () => {
  const cases = [
    [[miss(0, 0)], "argument", "volleys[0] must be an array"],
    [Array(101).fill([]), "argument", "at most 100"],
    [[[]], "shot-count", "volley 0"],
    [[[miss(0, 0), miss(1, 1)]], "shot-count", "at most 1"],
    [[[miss(0, 10)]], "off-board", "volleys[0][0]"],
    [[[miss(0, 1)], [miss(1, 0)], [hit(0, 0)]], "contradiction", ""],
  ];
  for (const [volleys, code, words] of cases) expectRefusal(() => api.review("classic", volleys), code, words);
  const won = [[{ cell: [0, 0], result: "sunk", ship: 0 }], [miss(1, 1)]];
  expectRefusal(() => api.review(custom({ ships: [1] }), won), "over", "volley 1");
});
