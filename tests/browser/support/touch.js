// A touch screen, and the gestures that Playwright has no call for.
import { centre } from "./screen.js";

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** Taps twice on a control, a little apart. The taps carry their own times, so the machine's load cannot part them further. */
export async function doubleTap(page, locator, milliseconds) {
  const devtools = await page.context().newCDPSession(page);
  await locator.scrollIntoViewIfNeeded();
  const { x, y } = await centre(locator);
  const start = Date.now() - milliseconds;
  for (const [point, time] of [[{ x, y }, start], [{ x: x + 16, y }, start + milliseconds]]) {
    await page.evaluate(() => {
      window.tapped = new Promise((resolve) => addEventListener("click", () => resolve(), { once: true }));
    });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: time / 1000 });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: time / 1000 });
    await page.evaluate(() => window.tapped);
    // The engine may still be checking what the tap entered.
    await page.waitForSelector("body:not(:has([aria-busy]))");
  }
}

/** One finger, driven through the browser's real input pipeline. */
export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = async (type, locator) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: locator ? [await centre(locator)] : [] });
  return {
    down: (locator) => send("touchStart", locator),
    move: (locator) => send("touchMove", locator),
    up: () => send("touchEnd"),
  };
}
