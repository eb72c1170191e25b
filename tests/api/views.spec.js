// What a view or a bot of one's own needs.
import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { api, custom, expectRefusal, stacked } from "./module.js";

const snapshot = (game) => [game.rules, game.turn, game.volleys(), game.stock(0), game.fleet(0), game.fleet(1)];

test("a preset's rules are spelled out, and play as the preset does", () => {
  const plain = { letters: "columns", firstNumber: 1, islands: [], weapons: { bomb: 0, torpedo: 0, sonar: 0 } };
  expect(api.fullRules("classic")).toStrictEqual(custom(plain));
  expect(api.fullRules("arsenal").weapons).toStrictEqual({ bomb: 1, torpedo: 1, sonar: 2 });
  expect(api.fullRules(custom({ islands: [[2, 3]] })).islands).toEqual([[2, 3]]);
  for (const preset of ["navale", "mini", "russian", "german", "salvo", "arsenal", "small", "medium"]) {
    const [rules, options] = [api.fullRules(preset), { level: "hard", seed: 1 }];
    expect(api.fullRules(rules)).toStrictEqual(rules);
    expect(api.placeFleet(rules, options)).toEqual(api.placeFleet(preset, options));
  }
});

test("a cell is named by the rules and the language", () => {
  expect(api.cellName("classic", [4, 9], "en")).toBe("J5");
  expect(api.cellName("classic", [4, 9], "ru")).toBe("К5");
  expect(api.cellName("mini", [1, 0], "fr")).toBe("B0");
  expectRefusal(() => api.cellName("mini", [7, 0], "en"), "off-board", "cell must be on the board");
});

test("a wreck has the cells that are certain to be its own", () => {
  const game = api.Game.solo("classic", stacked());
  const wrecksAfter = (...cells) => {
    for (const cell of cells) game.fire([cell]);
    return api.wrecks("classic", game.shots(0));
  };
  expect(wrecksAfter([3, 0], [4, 1])).toEqual([]);
  // Either hit may be the destroyer's other half, until the other ship takes its own.
  expect(wrecksAfter([4, 0])).toStrictEqual([{ ship: 4, cells: [[4, 0]] }]);
  expect(wrecksAfter([3, 1], [3, 2])).toEqual([3, 4].map((ship) => ({ ship, cells: stacked()[ship] })));
});

test("in a solo game the turn stays with the hunter", () => {
  const game = api.Game.solo("salvo", stacked());
  game.fire([[9, 9]]);
  expect([game.turn, game.shotsAllowed, game.fleet(0), game.fleet(1)]).toEqual([0, 5, undefined, stacked()]);
});

test("a game comes back from JSON as it was", () => {
  const rules = custom({ turn: "salvo", islands: [[9, 9]], weapons: { torpedo: 1, sonar: 1 } });
  for (const game of [new api.Game(rules, [stacked(), stacked()], 1), api.Game.solo(rules, stacked())]) {
    game.fire(stacked()[4]);
    game.strike({ weapon: "torpedo", from: "bottom", line: 2 });
    game.strike({ weapon: "sonar", cell: [0, 0] });
    expect(snapshot(api.Game.restore(JSON.parse(JSON.stringify(game.save()))))).toStrictEqual(snapshot(game));
  }
});

test("a save of version 1 is read, and a damaged one is refused with the part at fault", () => {
  const moves = [[[0, 0]], { weapon: "sonar", cell: [8, 8] }];
  const saved = { version: 1, rules: "arsenal", fleets: [null, stacked()], first: 0, moves };
  expect(api.Game.restore(saved).soundings(0)).toEqual([{ cell: [8, 8], after: 1, echo: false }]);
  for (const [changes, code, words] of [
    [{ version: 2 }, "argument", "saved.version must be 1"],
    [{ rules: "classic" }, "none-left", "saved.moves[1]: there is no sonar left"],
    [{ rules: "chess" }, "rules", "saved.rules"],
    [{ fleets: [stacked(), null] }, "fleet", "saved.fleets[1]"],
    [{ first: 1 }, "argument", "saved.first"],
    [{ moves: Array(1e5).fill([[0, 0]]) }, "repeated", "saved.moves[1]"],
    [{ moves: Array(2 ** 32 - 1) }, "argument", "saved.moves[0] must be an array"],
  ]) {
    expectRefusal(() => api.Game.restore({ ...saved, ...changes }), code, words);
  }
  expectRefusal(() => api.Game.restore(JSON.stringify(saved)), "argument", "saved must be an object");
});

test("the examples in the manual run", async () => {
  const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const said = [];
  for (const [, example] of manual.matchAll(/^```js\n(.*?)^```/gms)) {
    const code = example.replace(/^import (?:init, )?(\{.*\}) from .*$/m, "const $1 = api;");
    const run = new Function("api", "init", "console", `return (async () => {${code}})()`);
    await run(api, () => {}, { log: (line) => said.push(line) });
  }
  expect(said).toEqual([
    expect.stringMatching(/^Side [01] won in \d+ shots$/),
    ...Array(5).fill(expect.stringMatching(/^A ship of \d lay at( [A-J]\d+)+$/)),
  ]);
});
