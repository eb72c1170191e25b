import { expect, test } from "@playwright/test";

import { api, expectRefusal } from "./module.js";

const SMALL = { rows: [2, 0, 1, 0, 0], cols: [1, 1, 1, 0, 0], ships: [2, 1], given: [] };
const given = (cell, is) => ({ ...SMALL, given: [{ cell, is }] });
const digits = (text) => [...text].map((digit) => parseInt(digit, 16));

test("a seed gives the puzzle that it gives natively", () => {
  const { rows, cols, given, ships } = api.makePuzzle({ size: 8, grade: "medium", seed: 1234 });
  const pieces = given.map(({ cell, is }) => cell.join("") + is[0]);
  expect([rows, cols, pieces, ships].map((list) => list.join("")).join("-")).toBe("41242232-41505023-00l34b57b62m-4332221111");
});

test("a puzzle that is made has one solution, which the steps reach at its grade", () => {
  for (const grade of ["easy", "medium", "hard", "expert"]) {
    const puzzle = api.makePuzzle({ size: 10, grade, seed: 2 ** 32 - 1 });
    const explanation = api.explainPuzzle(puzzle);
    expect(api.countSolutions(puzzle, 2)).toBe(1);
    expect(explanation.grade).toBe(grade);
    expect(explanation.steps.flatMap((step) => [...step.water, ...step.ship])).toHaveLength(100 - puzzle.given.length);
    expect(explanation.steps.some((step) => step.cases)).toBe(grade === "expert");
  }
});

test("a puzzle with several solutions is counted up to the limit, and has no grade", () => {
  expect([1, 2, 9].map((limit) => api.countSolutions(SMALL, limit))).toEqual([1, 2, 2]);
  expect(api.explainPuzzle(SMALL)).not.toHaveProperty("grade");
  expect(api.explainPuzzle(SMALL).steps[0]).toMatchObject({ technique: "line-full", about: { row: 1 }, ship: [] });
  expect(api.explainPuzzle(given([0, 0], "left")).grade).toBe("easy");
});

test("a puzzle with no solution counts none, and its explanation is a contradiction", () => {
  for (const puzzle of [given([0, 0], "top"), given([4, 4], "single"), { ...SMALL, ships: [3] }, { ...SMALL, ships: [8] }]) {
    expect(api.countSolutions(puzzle, 2)).toBe(0);
    expectRefusal(() => api.explainPuzzle(puzzle), "contradiction", "no solution");
  }
});

test("a count that would take too long is refused, and never cut short", () => {
  const open = { rows: digits("725252815402444"), cols: digits("325242472815325"), ships: digits("65544433332222211111"), given: [] };
  expect(api.countSolutions(open, 100)).toBe(100);
  expectRefusal(() => api.countSolutions(open, 2 ** 32 - 1), "too-hard", "more work");
});

test("a malformed puzzle or option is refused with the reason", () => {
  const cases = [
    [undefined, "puzzle must be an object"],
    [{ ...SMALL, rows: [2, 0, 1, 0] }, "5 to 15 rows"],
    [{ ...SMALL, cols: Array(2 ** 32 - 1) }, "puzzle.cols must be an array of at most 15"],
    [{ ...SMALL, rows: [2, 0, 1, 0, -1] }, "puzzle.rows[4] must be a whole number"],
    [{ ...SMALL, rows: [6, 0, 0, 0, 0] }, "larger than its row"],
    [{ ...SMALL, ships: [] }, "1 to 20 ships"],
    [{ ...SMALL, ships: [9] }, "puzzle.ships[0] must be a whole number from 1 to 8"],
    [{ ...SMALL, given: undefined }, "puzzle.given must be an array"],
    [given([0, 5], "water"), "off the board"],
    [given([0, 256], "water"), "puzzle.given[0].cell must be"],
    [given([0, 0], "bow"), 'puzzle.given[0].is must be one of "water"'],
  ];
  for (const [puzzle, words] of cases) {
    expectRefusal(() => api.countSolutions(puzzle, 2), "argument", words);
    expectRefusal(() => api.explainPuzzle(puzzle), "argument", words);
  }
  for (const limit of [0, 1.5, "2", undefined]) expectRefusal(() => api.countSolutions(SMALL, limit), "argument", "limit");
  for (const change of [{ size: 7 }, { size: 262 }, { grade: "normal" }, { seed: -1 }, { seed: undefined }]) {
    const call = () => api.makePuzzle({ size: 6, grade: "easy", seed: 1, ...change });
    expectRefusal(call, "argument", `options.${Object.keys(change)}`);
  }
});
