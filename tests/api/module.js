// The shipped module, loaded in Node as an outside program would load it.
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

const read = (/** @type {string} */ name) => readFileSync(new URL(`../../dist/pkg/${name}`, import.meta.url));

// From a data URL, the glue could import no other file.
/** @type {typeof import("../../dist/pkg/battleship.js")} */
export const api = await import(`data:text/javascript;base64,${read("battleship.js").toString("base64")}`);
export const { memory } = api.initSync({ module: read("battleship_bg.wasm") });

export const LEVELS = ["easy", "normal", "hard", "admiral"];

/** The classic rules, spelled out and then changed. */
export const custom = (changes = {}) => ({
  ...{ rows: 10, cols: 10, ships: [5, 4, 3, 3, 2], touching: true, turn: "single", named: "sunk" },
  ...changes,
});

/** One ship to a row, each against the left edge. */
export const stacked = (lengths = [5, 4, 3, 3, 2]) =>
  lengths.map((length, row) => Array.from({ length }, (_, col) => [row, col]));

/**
 * Expects an Error with this code and these words.
 * @param {() => unknown} call
 * @param {string} code
 * @param {string} words
 */
export function expectRefusal(call, code, words) {
  expect(call).toThrow(Error);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
}
