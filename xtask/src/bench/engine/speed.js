// Times the admiral, the odds and the review in the shipped WebAssembly module.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";

const pkg = (/** @type {string} */ name) => readFileSync(`dist/pkg/${name}`);
const api = await import(`data:text/javascript;base64,${pkg("battleship.js").toString("base64")}`);
const { memory } = api.initSync({ module: pkg("battleship_bg.wasm") });

const KNOWN = 20;
const PRESETS = ["classic", "navale", "salvo", "mini", "russian", "german", "small", "medium"];

const repeat = (/** @type {number} */ count, /** @type {number} */ length) => Array(count).fill(length);
const everyLength = [8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1];
const largest = { rows: 15, cols: 15, touching: true, turn: "single", named: "sunk" };
/** The slowest kinds of rules: the most places, the most open hits, and the least room. */
const CUSTOM = [
  { ...largest, ships: everyLength },
  { ...largest, ships: everyLength, turn: "salvo" },
  { ...largest, ships: everyLength, turn: "salvo", named: "hit" },
  { ...largest, ships: everyLength, touching: false },
  { ...largest, ships: repeat(20, 8), turn: "salvo" },
  { ...largest, ships: repeat(20, 2) },
  { ...largest, rows: 7, cols: 7, ships: [5, 4, 3, 3, 2], touching: false },
];

/**
 * Runs `work` and notes its milliseconds. Processor time is the lower where other programs share the machine.
 * @template T
 * @param {number[]} times
 * @param {() => T} work
 */
function timed(times, work) {
  const clock = performance.now();
  const processor = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(processor);
  times.push(Math.min(performance.now() - clock, (user + system) / 1000));
  return result;
}

/**
 * Plays the admiral against itself, as a stranger and knowing earlier games in turn.
 * @param {unknown[]} variants
 * @param {number} games
 * @param {number} oddsGames how many of the games also ask for the odds before each move
 */
function measure(variants, games, oddsGames) {
  /** @type {Record<string, number[]>} */
  const times = { move: [], hide: [], odds: [] };
  for (const rules of variants) {
    const shuffled = Array.from({ length: KNOWN }, (_, seed) => api.placeFleet(rules, { level: "easy", seed }));
    const hunted = [];
    for (let seed = 0; seed < games; seed++) {
      const options = { level: "admiral", seed, past: seed % 2 ? shuffled : [] };
      const fleet = timed(times.hide, () => api.placeFleet(rules, { level: "admiral", seed, hunted }));
      const game = new api.Game(rules, [fleet, fleet], 0);
      while (game.winner === undefined) {
        const shots = game.shots(game.turn);
        if (seed < oddsGames && game.turn === 0) timed(times.odds, () => api.odds(rules, shots));
        game.fire(timed(times.move, () => api.chooseShots(rules, shots, { ...options, count: game.shotsAllowed })));
      }
      hunted.push(game.shots(0).map((shot) => shot.cell));
      game.free();
    }
  }
  return times;
}

/**
 * Returns, as text, the value that so large a share of the values do not exceed.
 * @param {number[]} values
 * @param {number} share
 */
function quantile(values, share) {
  const ms = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  return ms === undefined ? "–" : ms.toFixed(ms < 10 ? 1 : 0);
}

/**
 * Reviews whole hunts by the three plain levels in turn.
 * @param {string} name
 * @param {unknown[]} variants
 * @param {number} games
 * @param {number} oddsGames how many of the games also ask for the odds, to compare with
 */
function reportReviews(name, variants, games, oddsGames) {
  /** @type {number[]} */
  const review = [];
  /** @type {number[]} */
  const odds = [];
  for (const rules of variants) {
    for (let seed = 0; seed < games; seed++) {
      const volleys = hunt(rules, { level: ["normal", "hard", "easy"][seed % 3], seed });
      timed(review, () => api.review(rules, volleys));
      if (seed < oddsGames) timed(odds, () => volleys.map((_, next) => api.odds(rules, volleys.slice(0, next).flat())));
    }
  }
  console.log(`| ${name} | ${quantile(review, 0.5)} | ${quantile(review, 1)} | ${quantile(odds, 0.5)} |`);
}

/**
 * Returns the winner's volleys in a game between equals.
 * @param {unknown} rules
 * @param {{ level: string, seed: number }} options
 */
function hunt(rules, options) {
  const fleet = api.placeFleet(rules, options);
  const game = new api.Game(rules, [fleet, fleet], 0);
  /** @type {unknown[][][]} */
  const volleys = [[], []];
  while (game.winner === undefined) {
    const { turn, shotsAllowed: count } = game;
    volleys[turn].push(game.fire(api.chooseShots(rules, game.shots(turn), { ...options, count })));
  }
  const won = volleys[game.winner];
  game.free();
  return won;
}

/** @param {string} name @param {Record<string, number[]>} times */
function report(name, { move, hide, odds }) {
  const figures = [quantile(move, 0.5), quantile(move, 0.99), quantile(move, 1), quantile(hide, 1), quantile(odds, 0.5), quantile(odds, 0.99), quantile(odds, 1)];
  console.log(`| ${name} | ${move.length} | ${figures.join(" | ")} |`);
}

console.log(`Milliseconds in WebAssembly: Node ${process.version}, ${cpus()[0].model}\n`);
console.log("| Rules | Moves | Move: median | p99 | worst | Hiding: worst | Odds: median | p99 | worst |");
console.log(`|${"---|".repeat(9)}`);
for (const preset of PRESETS) report(preset, measure([preset], 30, preset === "classic" ? 10 : 2));
report("slowest custom", measure(CUSTOM, 2, 0));
console.log("\n| Rules | Whole review: median | worst | Odds before every volley: median |\n|---|---|---|---|");
for (const preset of PRESETS) reportReviews(preset, [preset], 9, preset === "classic" ? 9 : 1);
reportReviews("slowest custom", CUSTOM, 1, 0);
console.log(`\nThe module's memory grew to ${Math.ceil(memory.buffer.byteLength / 1e6)} MB.`);
