// The game inside another site's page.
import { expect, test } from "../support/fixtures.js";
import { fireNext, link, playToEnd, start, states } from "../support/play.js";
import { outOfView } from "../support/screens.js";

/** A long page on another origin, with the frame far down it. */
async function portal({ host, page, problems }, address, size) {
  const frame = `<iframe src="${host.url}${address}" ${size} sandbox="allow-scripts allow-same-origin"></iframe>`;
  const listener = "<script>news = []; onmessage = (event) => news.push(event.data)</script>";
  host.files.set("portal.html", Buffer.from(`<!doctype html><link rel="icon" href="data:,">${listener}${"<p>text</p>".repeat(40)}${frame}`));
  problems.allow(/^other origin: .*portal\.html$/);
  await page.goto(`${host.url.replace("127.0.0.1", "localhost")}portal.html`);
  await page.frames()[1].waitForSelector("body[data-phase]");
  return page.frames()[1];
}

test("a frame takes a theme, leaves its host where it is, resumes, and tells of the result", async ({ host, page, problems }) => {
  const visit = () => portal({ host, page, problems }, link({ rules: "mini", opponent: "none", theme: "dark" }), 'width="960" height="720"');
  let frame = await visit();
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
  await fireNext(frame);
  const before = await states(frame, "target");
  frame = await visit();
  expect(await states(frame, "target")).toEqual(before);
  const shots = 1 + (await playToEnd(frame));
  await expect.poll(() => page.evaluate("news")).toEqual([{ type: "battleship:over", result: "won", shots, rules: "mini", opponent: "none" }]);
});

for (const rules of ["classic", "arsenal"]) {
  test(`${rules} fits a frame of 360 by 520`, async ({ host, page, problems }) => {
    const frame = await portal({ host, page, problems }, link({ rules }), 'width="360" height="520"');
    expect(await outOfView(frame, ["header", "#own table", "#start"])).toEqual([]);
    await start(frame);
    await fireNext(frame);
    expect(await outOfView(frame, ["header", "#target table", "#own table", "#firing"])).toEqual([]);
  });
}
