// Ways to reach a state quickly or to hold it still, for tests that are about something else.
import { cellSelector } from "./play.js";
import { hiddenFleet } from "./saves.js";
import { cells, expectPhase, position } from "./screen.js";

/** Fires at each cell from inside the page, which is far quicker than the mouse. */
export function fireQuickly(page, list) {
  return page.evaluate(
    async (selectors) => {
      for (const selector of selectors) {
        document.querySelector(selector).click();
        while (!document.body.matches('[data-turn="you"], [data-phase="over"]')) await new Promise((go) => setTimeout(go));
      }
    },
    cells(list).map((name) => cellSelector("target", position(name))),
  );
}

export async function winQuickly(page, origin) {
  await fireQuickly(page, await hiddenFleet(page, origin));
  await expectPhase(page, "over");
}

/** Keeps jobs from the worker until the function that it returns is called, or the page reloads. */
export async function holdEngine(page) {
  await page.evaluate(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (job) {
      held.push(() => post.call(this, job));
    };
    window.releaseEngine = () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  return () => page.evaluate(() => window.releaseEngine());
}

/** Stops the timers of the pages that open from now on. `page.clock.runFor` moves them. */
export async function stopClock(page) {
  await page.clock.install({ time: "2026-03-01T12:00:00Z" });
  await page.clock.pauseAt("2026-03-01T13:00:00Z");
}
