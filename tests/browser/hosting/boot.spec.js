import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "../support/fixtures.js";
import { DIST } from "../support/host.js";
import { fireNext, link, open, start, states } from "../support/play.js";
import { NEXT_BUILD, nextRelease, runningBuild } from "./builds.js";

const MODULE = "pkg/page_bg.wasm";

/** The failure screen shows one sentence and a button, in one language, and the page takes no other input. */
async function expectFailure(page, cause, lang) {
  await expect(page.locator(`#failure [data-failure="${cause}"] [lang="${lang}"]`)).toBeVisible();
  await expect(page.locator("#failure [lang]:visible")).toHaveCount(2);
  await expect(page.locator("#failure-reload")).toBeFocused();
  await expect(page.locator("body[data-phase], dialog[open], table:visible")).toHaveCount(0);
}

test("opened as a file, the page says how to serve it", async ({ page, problems }) => {
  problems.allow(/file:/);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expectFailure(page, "file", "en");
  await expect(page.locator("#failure")).toContainText("cargo xtask serve");
});

for (const [fault, spoil] of Object.entries({
  "a missing module": (files) => files.delete(MODULE),
  "a module cut short": (files) => files.set(MODULE, files.get(MODULE).subarray(0, 5000)),
  "missing glue": (files) => files.delete("pkg/page.js"),
})) {
  test(`${fault} is reported, and Reload recovers`, async ({ host, page, problems }) => {
    problems.allow(/^console: .*(404|fetch|CompileError)/);
    const whole = new Map(host.files);
    spoil(host.files);
    await page.goto("index.html");
    await expectFailure(page, "load", "en");
    host.files = whole;
    await page.click("#failure-reload");
    await page.waitForSelector("body[data-phase]");
  });
}

test("the game starts where even asking for the cache is forbidden", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "caches", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    });
  });
  await open(page, "index.html");
  await expect(page.locator("#start")).toHaveText("Start");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the lack of WebAssembly is reported in Chinese", async ({ page, problems }) => {
    problems.allow(/WebAssembly is not defined/);
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("index.html");
    await expectFailure(page, "load", "zh");
  });
});

test("a trap in the module is reported in the game's language, and Reload resumes", async ({ page, problems }) => {
  problems.allow(/panicked|unreachable/);
  await open(page, link({ lang: "fr" }));
  await start(page);
  await fireNext(page);
  const before = await states(page, "target");
  await page.click('[data-action="menu"]');
  await page.evaluate(() => document.querySelector("#message").remove());
  await page.click('#menu [data-action="record"]');
  await expectFailure(page, "panic", "fr");
  await page.click("#failure-reload");
  await page.waitForSelector("body[data-phase]");
  expect(await states(page, "target")).toEqual(before);
});

test("a panic reaches the console with its message", async ({ page, problems }) => {
  problems.allow(/panicked|unreachable/);
  await open(page, link());
  const logged = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await page.evaluate(() => document.querySelector("#message").remove());
  await page.click('[data-action="start"]');
  expect((await logged).text()).toContain("index.html has no #message");
  await expectFailure(page, "panic", "en");
});

test("an old page that is given a new release's files reloads into that release", async ({ host, page }) => {
  const oldPage = host.files.get("index.html");
  host.files = nextRelease(host.files);
  await page.route("**/index.html", (route) => route.fulfill({ body: oldPage, contentType: "text/html" }), { times: 1 });
  await page.goto("index.html", { waitUntil: "commit" });
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
});

for (const name of ["www/boot.js", "pkg/page.js", MODULE]) {
  test(`the page never starts with another release's ${name}`, async ({ host, page, problems }) => {
    problems.allow(/two releases/);
    const whole = new Map(host.files);
    host.files.set(name, nextRelease(whole).get(name));
    await page.goto("index.html", { waitUntil: "commit" });
    await expectFailure(page, "load", "en");
    host.files = whole;
    await page.click("#failure-reload");
    await page.waitForSelector("body[data-phase]");
  });
}
