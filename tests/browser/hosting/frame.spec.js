// The game inside another site's page.
import { expect, test as base } from "../support/fixtures.js";
import { IS_FULL_RUN } from "../support/full.js";
import { startHost } from "../support/host.js";
import { fireNext, link, playToEnd, start, states } from "../support/play.js";
import { chooseFromMenu, press } from "../support/screen.js";
import { outOfView } from "../support/screens.js";

// The port alone differs, since a private window gives a frame of another site no storage.
const test = base.extend({
  /** Opens a long page on another origin, with a frame far down it. */
  async portal({ host, page, problems }, use) {
    const other = await startHost({ files: new Map() });
    problems.allow(new RegExp(`^other origin: ${other.url}`));
    await use(async (address, size) => {
      const frame = `<iframe src="${host.url}${address}" ${size} sandbox="allow-scripts allow-same-origin"></iframe>`;
      const listener = "<script>news = []; onmessage = (event) => news.push(event.data)</script>";
      other.files.set("index.html", Buffer.from(`<!doctype html><link rel="icon" href="data:,">${listener}${"<p>text</p>".repeat(40)}${frame}`));
      await page.goto(other.url);
      await page.frames()[1].waitForSelector("body[data-phase]");
      return page.frames()[1];
    });
    other.stop();
  },
});

test("a frame takes a theme, leaves its host where it is, resumes, and tells of the result", async ({ page, portal }) => {
  const rules = IS_FULL_RUN ? "mini" : "5x5-5.4-touch-single-sunk";
  const visit = () => portal(link({ rules, opponent: "none", theme: "dark" }), 'width="960" height="720"');
  let frame = await visit();
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
  await fireNext(frame);
  const before = await states(frame, "target");
  frame = await visit();
  expect(await states(frame, "target")).toEqual(before);
  const shots = 1 + (await playToEnd(frame));
  await expect.poll(() => page.evaluate("news")).toEqual([{ type: "battleship:over", result: "won", shots, rules, opponent: "none" }]);
});

test("a frame adds nothing to its host's history", async ({ page, portal }) => {
  const frame = await portal(link(), 'width="960" height="720"');
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const length = await page.evaluate(() => history.length);
  await chooseFromMenu(frame, "settings");
  await expect(frame.locator("#settings")).toBeVisible();
  await press(frame, "close");
  await chooseFromMenu(frame, "record");
  await expect(frame.locator("#record")).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(length);
});

for (const rules of ["classic", "arsenal"]) {
  test(`${rules} fits a frame of 360 by 520`, async ({ page, portal }) => {
    const frame = await portal(link({ rules }), 'width="360" height="520"');
    await page.locator("iframe").scrollIntoViewIfNeeded();
    expect(await outOfView(frame, ["header", "#own table", "#start"])).toEqual([]);
    await start(frame);
    await fireNext(frame);
    expect(await outOfView(frame, ["header", "#target table", "#own table", "#firing"])).toEqual([]);
  });
}
