// A touch screen, and the gestures that Playwright has no call for.
import { centre } from "./screen.js";

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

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
