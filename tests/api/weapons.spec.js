import { expect, test } from "@playwright/test";

import { LEVELS, api, custom, expectRefusal, stacked } from "./module.js";

const OPTIONS = { level: "hard", seed: 1 };
const ISLAND = [4, 6];
const RULES = custom({ islands: [ISLAND], weapons: { bomb: 1, torpedo: 2, sonar: 2 } });
const results = ({ shots }) => shots.map(({ cell, result }) => `${cell.join("")} ${result}`);

test("each weapon strikes what the rules say, takes the turn and is used up", () => {
  const game = new api.Game(RULES, [stacked(), stacked()], 0);
  const bomb = { weapon: "bomb", cell: [4, 1] };
  expect(results(game.strike(bomb))).toEqual(["41 hit", "31 hit", "40 sunk", "42 miss", "51 miss"]);
  expect(results(game.strike({ weapon: "torpedo", from: "right", line: 4 }))).toEqual(["49 miss", "48 miss", "47 miss"]);
  const sonar = { weapon: "sonar", cell: [5, 0] };
  expect(game.strike(sonar)).toStrictEqual({ side: 0, shots: [], strike: sonar, echo: false });
  expect(results(game.strike({ weapon: "torpedo", from: "top", line: 4 }))).toEqual(["04 hit"]);
  expect(game.soundings(0)).toStrictEqual([{ cell: [5, 0], after: 5, echo: false }]);
  expect(game.stock(0)).toStrictEqual({ bomb: 0, torpedo: 2, sonar: 1 });
  expect(game.stock(1)).toStrictEqual({ bomb: 1, torpedo: 0, sonar: 2 });
  expect(game.volleys().map(({ side }) => side)).toEqual([0, 1, 0, 1]);
});

test("a refused weapon, or a shot at land, changes nothing", () => {
  const game = api.Game.solo({ ...RULES, islands: [ISLAND, [9, 9]] }, stacked());
  game.strike({ weapon: "bomb", cell: [7, 7] });
  const before = game.save();
  for (const [strike, code, words] of [
    [{ weapon: "bomb", cell: [0, 0] }, "none-left", "no bomb left"],
    [{ weapon: "torpedo", from: "bottom", line: 9 }, "nothing-in-reach", "no cell"],
    [{ weapon: "torpedo", from: "top", line: 10 }, "off-board", "strike.line"],
    [{ weapon: "torpedo", from: "top", line: "1" }, "argument", "strike.line"],
    [{ weapon: "torpedo", from: "north", line: 1 }, "argument", "strike.from must be one of"],
    [{ weapon: "sonar", cell: [0, 10] }, "off-board", "strike.cell"],
    [{ weapon: "mine", cell: [0, 0] }, "argument", 'one of "bomb", "torpedo", "sonar"'],
    [undefined, "argument", "strike must be an object"],
  ]) {
    expectRefusal(() => game.strike(strike), code, words);
  }
  expectRefusal(() => game.fire([ISLAND]), "island", "[4, 6] is an island");
  expect(game.save()).toEqual(before);
});

test("bad islands, stocks and soundings are refused with the reason", () => {
  for (const [changes, words] of [
    [{ islands: [[0, 10]] }, "rules.islands[0] must be on the board"],
    [{ islands: "A1" }, "rules.islands must be an array"],
    [{ rows: 5, cols: 5, ships: [5], islands: [0, 1, 2, 3, 4].map((line) => [line, line]) }, "cannot fit"],
    [{ weapons: { bomb: 10 } }, "rules.weapons.bomb must be a whole number from 0 to 9"],
    ...[{ bombs: 1 }, [1, 1, 2], 3].map((weapons) => [{ weapons }, 'no fields but "bomb"']),
  ]) {
    expectRefusal(() => api.placeFleet(custom(changes), OPTIONS), "rules", words);
  }
  expectRefusal(() => api.Game.solo(custom({ islands: [[0, 0]] }), stacked()), "fleet", "lies on an island");
  expectRefusal(() => api.odds(RULES, [{ cell: ISLAND, result: "miss" }]), "island", "shot 0");
  expectRefusal(() => api.chooseStrike(RULES, [], OPTIONS), "argument", "options.stock must be an object");

  const echo = { cell: [1, 1], after: 0, echo: true };
  const farApart = [1, 5, 9].flatMap((row) => [1, 8].map((col) => ({ ...echo, cell: [row, col] })));
  for (const [soundings, code, words] of [
    [[{ ...echo, after: 1 }], "argument", "soundings[0].after"],
    [[{ ...echo, echo: 1 }], "argument", "true or false"],
    [Array(10).fill(echo), "argument", "at most 9"],
    [[echo, { ...echo, echo: false }], "contradiction", "sounding 0"],
    [farApart, "contradiction", "no layout"],
  ]) {
    const rules = custom({ ships: [2, 2] });
    expectRefusal(() => api.odds(rules, [], soundings), code, words);
    expectRefusal(() => api.chooseShots(rules, [], { ...OPTIONS, soundings }), code, words);
  }
});

test("the odds take in islands and what sonar said", () => {
  const rules = custom({ rows: 5, cols: 5, ships: [2], islands: [[0, 0]] });
  const layouts = (soundings) => api.odds(rules, [], soundings).layouts;
  const said = (echo) => [{ cell: [0, 0], after: 0, echo }];
  expect([layouts(), layouts(said(true)), layouts(said(false))]).toEqual(["38", "6", "32"]);
  expect(api.odds(rules, [], said(true)).cells[0]).toEqual([0, 2 / 6, 1 / 6, 0, 0]);
});

test("every level plays a game among islands, with its weapons", () => {
  for (const level of LEVELS) {
    const game = api.Game.solo(RULES, api.placeFleet(RULES, { level, seed: 3 }));
    while (game.winner === undefined) {
      const options = { level, seed: 4, stock: game.stock(0), soundings: game.soundings(0) };
      const strike = api.chooseStrike(RULES, game.shots(0), options);
      if (strike) game.strike(strike);
      else game.fire(api.chooseShots(RULES, game.shots(0), options));
    }
    expect(game.stock(0)).not.toEqual(RULES.weapons);
  }
  expect(api.chooseStrike("arsenal", [], { ...OPTIONS, stock: {} })).toBeUndefined();
});
