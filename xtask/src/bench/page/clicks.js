// How soon a click shows, and the longest that the main thread is busy, over whole games.
import { link, open, playToEnd } from "../../../../tests/browser/support/play.js";
import { median, round } from "./figures.js";

/** Runs in the page: times each shot from the button's release to the end of the next frame. */
function noteClicks() {
  window.clicks = [];
  const onRelease = ({ target, timeStamp }) => {
    const cell = target.closest('[data-board="target"] [data-state]');
    if (!cell) return;
    requestAnimationFrame(() => {
      const shown = cell.dataset.state !== "unknown";
      setTimeout(() => window.clicks.push({ shown, ms: performance.now() - timeStamp }));
    });
  };
  addEventListener("pointerup", onRelease, { capture: true });
}

/**
 * In milliseconds of the thread's own CPU time, which other work on the machine does not stretch.
 * @param {Buffer} trace
 */
function longestMainThreadTask(trace) {
  const events = JSON.parse(trace.toString()).traceEvents;
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
  const tasks = events.filter((event) => event.name === "RunTask" && event.tdur && main.has(thread(event)));
  return round(tasks.map(({ tdur }) => tdur).reduce((one, other) => Math.max(one, other)) / 1000);
}

export async function measureClicks({ visit, browser }) {
  const rows = {};
  for (const rules of ["classic", "russian"]) {
    await visit(async (page) => {
      await page.addInitScript(noteClicks);
      await open(page, link({ rules, opponent: "admiral" }));
      await browser.startTracing(page, { categories: ["-*", "disabled-by-default-devtools.timeline"] });
      await playToEnd(page);
      const trace = await browser.stopTracing();
      const clicks = await page.evaluate(() => window.clicks);
      const times = clicks.map(({ ms }) => ms);
      rows[rules] = {
        clicks: clicks.length,
        "shown in the next frame": clicks.filter(({ shown }) => shown).length,
        "median ms": median(times),
        "worst ms": round(Math.max(...times)),
        "longest task, ms": longestMainThreadTask(trace),
      };
    });
  }
  return { title: "From click to frame, in a whole game against the admiral (no task over 50 ms)", rows };
}
