import { expect, test } from "@playwright/test";

import { api, custom, expectRefusal, memory, stacked } from "./module.js";

const OPTIONS = { level: "hard", seed: 1 };
const hit = (cell, more) => ({ cell, result: "hit", ...more });
const miss = (cell, more) => ({ cell, result: "miss", ...more });
const sunk = (cell, ship) => ({ cell, result: "sunk", ship });

/** Each function that needs room for the fleet. */
const USES_OF_RULES = [
  (rules) => api.placeFleet(rules, OPTIONS),
  (rules) => api.chooseShots(rules, [], OPTIONS),
  (rules) => api.odds(rules, []),
  (rules) => api.review(rules, []),
  (rules) => new api.Game(rules, [[], []], 0),
];

test("rules past a limit, malformed or too crowded are refused with the reason", () => {
  const cases = [
    ["chess", 'one of "classic", "navale"'],
    [undefined, "a preset's name or an object"],
    [[], "a preset's name or an object"],
    ...[4, 16, 266, -1, 1e300].map((rows) => [custom({ rows }), "5 to 15 rows"]),
    ...[NaN, 9.5, "10", Infinity, undefined].map((cols) => [custom({ cols }), "rules.cols must be a whole number"]),
    [custom({ ships: [] }), "1 to 20 ships"],
    [custom({ ships: Array(21).fill(1) }), "1 to 20 ships"],
    [custom({ ships: Array(2 ** 32 - 1) }), "at most"],
    [custom({ ships: Array(2) }), "rules.ships[0] must be a whole number"],
    ...[0, 9, 258].map((length) => [custom({ ships: [length] }), "1 to 8 cells"]),
    [custom({ touching: "false" }), "true or false"],
    [custom({ turn: "twice" }), "rules.turn must be one of"],
    [custom({ named: undefined }), "rules.named must be one of"],
    [custom({ letters: "both" }), "rules.letters must be one of"],
    [custom({ firstNumber: 2 }), "0 or 1"],
    [custom({ rows: 5, cols: 5, ships: [6] }), "longer than the board"],
    [custom({ rows: 6, cols: 6, ships: Array(10).fill(3), touching: false }), "cannot fit"],
  ];
  for (const [rules, words] of cases) for (const use of USES_OF_RULES) expectRefusal(() => use(rules), "rules", words);
});

test("bad options are named", () => {
  const aim = (changes) => () => api.chooseShots("classic", [], { ...OPTIONS, ...changes });
  const hide = (changes) => () => api.placeFleet("classic", { ...OPTIONS, ...changes });
  for (const call of [aim, hide]) {
    for (const seed of [-1, 2 ** 32, 0.5, NaN, "1", 1n, undefined]) {
      expectRefusal(call({ seed }), "argument", "options.seed must be a whole number from 0 to 4294967295");
    }
    expectRefusal(call({ level: "Hard" }), "argument", 'options.level must be one of "easy"');
  }
  for (const count of [0, 1.5, 1e9]) expectRefusal(aim({ count }), "argument", "options.count");
  expectRefusal(aim({ past: [stacked(), stacked([5])] }), "fleet", "options.past[1]: these rules have 5 ships");
  expectRefusal(hide({ hunted: [[[0, 10]]] }), "off-board", "options.hunted[0][0]");
  expectRefusal(() => api.placeFleet("classic"), "argument", "options must be an object");
  expectRefusal(() => api.parseCell("classic", 5, "en"), "argument", "text must be a string");
  expectRefusal(() => api.parseCell("classic", "A1", "tlh"), "argument", "lang must be one of");
});

test("malformed shots and impossible ones are told apart", () => {
  const cases = [
    ["[]", "argument", "shots must be an array"],
    [Array(1), "argument", "shots[0] must be an object"],
    ...[[1], [1, 2, 3], [0.5, 1], ["1", "1"], "A1"].map((cell) => [[hit(cell)], "argument", "shots[0].cell"]),
    ...[-1, 10, 256, 2 ** 32].map((row) => [[hit([row, 0])], "off-board", "from [0, 0] to [9, 9]"]),
    [[{ cell: [0, 0], result: "splash" }], "argument", "shots[0].result"],
    ...[undefined, 5, -1].map((ship) => [[sunk([0, 0], ship)], "argument", "shots[0].ship"]),
    [[miss([0, 0], { ship: 0 })], "argument", "left out of a miss"],
    [[hit([0, 0], { ship: 0 })], "argument", "names its ship"],
    [[miss([0, 0]), hit([0, 0])], "contradiction", "already fired at"],
    [[sunk([0, 0], 4)], "contradiction", "no line of hits"],
    [[hit([0, 0]), sunk([0, 1], 4), hit([5, 0]), sunk([5, 1], 4)], "contradiction", "already sunk"],
    [[hit([0, 0]), miss([0, 1]), miss([1, 0])], "contradiction", "no layout"],
  ];
  for (const [shots, code, words] of cases) {
    expectRefusal(() => api.chooseShots("classic", shots, OPTIONS), code, words);
    expectRefusal(() => api.odds("classic", shots), code, words);
  }
});

/** An array of one item many times over, which notes each read of an item and stops a runaway. */
function repeated(item, length, tally) {
  return new Proxy(Array(length).fill(item), {
    get(array, key) {
      if (key !== "length" && ++tally.reads > 500_000) throw new Error("read on and on");
      return array[key];
    },
  });
}

test("vast lists within lists are refused unread", () => {
  const tally = { reads: 0 };
  const vast = (item, length = 1e5) => repeated(item, length, tally);
  const [ship, fleet] = [vast([0, 0]), vast(vast([0, 0]))];
  const cases = [
    [() => new api.Game("classic", [fleet, fleet], 0), "fleet", "fleets[0] must be an array of at most 20"],
    [() => new api.Game("classic", [stacked(), vast(ship, 5)], 0), "fleet", "fleets[1][0] must be an array of at most 8"],
    [() => api.chooseShots("classic", [], { ...OPTIONS, past: fleet }), "fleet", "options.past[0]"],
    [() => api.chooseShots("classic", [], { ...OPTIONS, past: vast(fleet) }), "fleet", "options.past[0]"],
    [() => api.placeFleet("classic", { ...OPTIONS, hunted: fleet }), "argument", "options.hunted must be games of at most 100"],
    [() => api.placeFleet(custom({ ships: fleet }), OPTIONS), "rules", "rules.ships[0]"],
    [() => api.odds("classic", fleet), "argument", "shots[0].cell"],
    [() => new api.Game("salvo", [stacked(), stacked()], 0).fire(fleet), "argument", "cells[0]"],
  ];
  for (const [call, code, words] of cases) {
    tally.reads = 0;
    expectRefusal(call, code, words);
  }
});

test("long histories are taken, with repeated shots, and a game that comes again is read once", () => {
  const [tally, options] = [{ reads: 0 }, { level: "admiral", seed: 1 }];
  const hide = (hunted) => api.placeFleet("classic", { ...options, hunted });
  const aim = (past) => api.chooseShots("classic", [], { ...options, past });
  const hunt = stacked().flat();
  expect(hide([Array(5_000).fill(hunt).flat()])).toEqual(hide([hunt]));
  expect(hide(Array(1e5).fill(repeated([0, 0], 100, tally)))).toEqual(hide(Array(32).fill([[0, 0]])));
  expect(tally.reads).toBe(100);
  expect(aim(Array(1e5).fill(stacked()))).toEqual(aim(Array.from({ length: 40 }, () => stacked())));
});

test("thousands of refusals leak nothing, and the module keeps working", () => {
  const before = api.placeFleet("classic", OPTIONS);
  const size = memory.buffer.byteLength;
  const shots = [...stacked()[0].map((cell) => hit(cell)), null];
  let refused = 0;
  for (let call = 0; call < 20_000; call++) {
    try {
      api.odds("classic", shots);
    } catch (error) {
      if (error.code === "argument") refused++;
    }
  }
  expect(refused).toBe(20_000);
  expect(memory.buffer.byteLength).toBe(size);
  expect(api.placeFleet("classic", OPTIONS)).toEqual(before);
});
