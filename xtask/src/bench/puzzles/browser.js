// The second half of `cargo xtask bench puzzles`: the same puzzles, made by the game's own worker in Chromium.
import { readdirSync } from "node:fs";
import { loadavg } from "node:os";

import { chromium } from "@playwright/test";

import { findChromium } from "../../../../tests/browser/support/browsers.js";
import { startHost } from "../../../../tests/browser/support/host.js";

const count = Number(process.argv[2]);
const [build] = readdirSync("dist/build");

/** Runs in the page. Returns the time from posting each job to its reply, in milliseconds and in rising order. */
async function timeJobs({ build, size, grade, count }) {
  const { runJob } = await import(`./build/${build}/www/jobs.js`);
  const times = [];
  for (let seed = 0; seed < count; seed++) {
    const start = performance.now();
    await runJob("analysis", JSON.stringify({ Puzzle: { Make: [size, grade, seed] } }));
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

const host = await startHost();
const browser = await chromium.launch(findChromium());
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${host.url}index.html`);
  console.log(`\nIn a worker of Chromium ${browser.version()}, at a load average of ${loadavg()[0].toFixed(1)}. The first job also starts the worker.`);
  console.log("| Size | Grade | Median, ms | Slowest, ms |\n|---|---|---|---|");
  for (const size of ["Six", "Eight", "Ten", "Twelve"]) {
    for (const grade of ["Easy", "Medium", "Hard", "Expert"]) {
      const times = await page.evaluate(timeJobs, { build, size, grade, count });
      console.log(`| ${size} | ${grade} | ${times[count >> 1].toFixed(1)} | ${times.at(-1).toFixed(0)} |`);
    }
  }
} finally {
  await browser.close();
  host.stop();
}
