// Whether memory grows from one rematch to the next.
import { link, open } from "../../../../tests/browser/support/play.js";
import { kilobytes } from "./figures.js";

const READINGS = [10, 50, 100, 150, 200];

/** Runs in the page, since thousands of clicks sent from outside would take minutes. It types its shots. */
async function playAndRematch() {
  const find = (selector) => document.querySelector(selector);
  const press = (action) => find(`[data-action="${action}"]`).click();
  const until = (selector) =>
    new Promise((resolve) => {
      const check = () => find(selector) && resolve(observer.disconnect());
      const observer = new MutationObserver(check);
      observer.observe(document.body, { attributes: true });
      check();
    });

  await until('[data-phase="placing"]');
  press("start");
  for (let cell = 0; !find('[data-phase="over"]'); cell++) {
    if (cell === 49) throw new Error("Every cell was fired at, and the game is not over");
    find("#shot").value = "ABCDEFG"[cell % 7] + Math.floor(cell / 7);
    press("fire");
    await until('[data-phase="playing"][data-turn="you"], [data-phase="over"]');
  }
  press("rematch");
}

/** Runs in the page: the glue hands out the instance that it already has. */
async function moduleBytes() {
  const glue = await import(document.querySelector('link[href$="pkg/page.js"]').href);
  return (await glue.default()).memory.buffer.byteLength;
}

export async function measureMemory({ visit }) {
  const rows = {};
  await visit(async (page, devtools) => {
    await open(page, link({ rules: "mini", seed: undefined }));
    for (let games = 1; games <= READINGS.at(-1); games++) {
      await page.evaluate(playAndRematch);
      if (!READINGS.includes(games)) continue;
      console.error(`${games} of ${READINGS.at(-1)} rematches played`);
      await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      rows[games] = {
        "module, kB": kilobytes(await page.evaluate(moduleBytes)),
        "JavaScript heap, kB": kilobytes((await devtools.send("Runtime.getHeapUsage")).usedSize),
        "DOM nodes": nodes,
        listeners: jsEventListeners,
      };
    }
  });
  return { title: "The page's memory after so many rematches of mini against the normal level", rows };
}
