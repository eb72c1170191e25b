import { expect, test } from "@playwright/test";

import { api, custom, expectRefusal, stacked } from "./module.js";

const snapshot = (game) => [game.turn, game.winner, game.shotsAllowed, game.shots(0), game.shots(1)];

test("sides take turns, and only a sinking names the ship", () => {
  const game = new api.Game("classic", [stacked(), stacked()], 1);
  expect(snapshot(game)).toEqual([1, undefined, 1, [], []]);
  expect(game.fire([[4, 0]])).toStrictEqual([{ cell: [4, 0], result: "hit" }]);
  expect(game.fire([[9, 8]])).toStrictEqual([{ cell: [9, 8], result: "miss" }]);
  expect(game.fire([[4, 1]])).toStrictEqual([{ cell: [4, 1], result: "sunk", ship: 4 }]);
  expect([game.turn, game.shots(0).length, game.shots(1).length]).toEqual([0, 1, 2]);
});

test("navale names the ship on every hit", () => {
  const game = new api.Game("navale", [stacked(), stacked()], 0);
  expect(game.fire([[1, 0]])).toStrictEqual([{ cell: [1, 0], result: "hit", ship: 1 }]);
});

test("a refused volley changes nothing", () => {
  const game = new api.Game("salvo", [stacked(), stacked()], 0);
  game.fire([[2, 2]]);
  game.fire([[2, 2]]);
  const before = snapshot(game);
  const fresh = [0, 0];
  expectRefusal(() => game.fire([fresh, [2, 2]]), "repeated", "[2, 2]");
  expectRefusal(() => game.fire([fresh, fresh]), "repeated", "[0, 0]");
  expectRefusal(() => game.fire([fresh, [10, 0]]), "off-board", "cells[1]");
  expectRefusal(() => game.fire([]), "shot-count", "at least 1");
  expectRefusal(() => game.fire(stacked([6])[0]), "shot-count", "at most 5");
  expectRefusal(() => game.fire(fresh), "argument", "cells[0] must be a cell");
  expectRefusal(() => game.shots(2), "argument", "side must be");
  expect(snapshot(game)).toEqual(before);
});

test("a game that is won takes no more shots", () => {
  const game = new api.Game(custom({ ships: [1] }), [stacked([1]), stacked([1])], 0);
  game.fire([[0, 0]]);
  expect([game.winner, game.shotsAllowed]).toEqual([0, 0]);
  expectRefusal(() => game.fire([[1, 1]]), "over", "over");
});

test("a game needs valid rules, two legal fleets and a first side", () => {
  const withFleet = (fleet) => () => new api.Game("classic", [stacked(), fleet], 0);
  const [five, four, three, , two] = stacked();
  const moved = (ship, rows) => ship.map(([row, col]) => [row + rows, col]);
  expectRefusal(withFleet([five]), "fleet", "fleets[1]: these rules have 5 ships, not 1");
  expectRefusal(withFleet([five, four, three, three, two]), "fleet", "ship 3 overlaps ship 2");
  expectRefusal(withFleet(stacked().reverse()), "fleet", "not a straight line of 5 cells");
  expectRefusal(withFleet(stacked().with(4, [two[0], [5, 1]])), "fleet", "not a straight line of 2 cells");
  expectRefusal(withFleet(stacked().with(4, moved(two, 6))), "fleet", "fleets[1][4][0] must be on the board");
  expectRefusal(withFleet(null), "fleet", "fleets[1] must be an array");
  expectRefusal(() => new api.Game(custom({ touching: false }), [stacked(), stacked()], 0), "fleet", "touches");
  expectRefusal(() => new api.Game("classic", [stacked()], 0), "argument", "two fleets");
  expectRefusal(() => new api.Game("classic", [stacked(), stacked()], "0"), "argument", "first must be");
  expectRefusal(() => new api.Game(custom({ rows: 16 }), [stacked(), stacked()], 0), "rules", "5 to 15");
});
