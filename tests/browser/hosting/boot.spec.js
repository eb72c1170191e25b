// Starting the page, and what it says when it cannot start.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "../support/fixtures.js";
import { buildFolder, DIST } from "../support/host.js";
import { fireNext, link, open, start, states } from "../support/play.js";
import { DAMAGED_FILE, NEXT_BUILD, nextBuild, runningBuild, UPLOAD_FAULTS } from "./builds.js";

/** The failure screen shows one sentence and a button, in one language, and the page takes no other input. */
async function expectFailure(page, cause, lang) {
  await expect(page.locator(`#failure [data-failure="${cause}"] [lang="${lang}"]`)).toBeVisible();
  await expect(page.locator("#failure [lang]:visible")).toHaveCount(2);
  await expect(page.locator("#failure-reload")).toBeFocused();
  await expect(page.locator("body[data-phase], dialog[open], table:visible, nav:visible, #outdated:visible")).toHaveCount(0);
}

test("opened as a file, the page says how to serve it", async ({ page, problems }) => {
  problems.allow(/file:/);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expectFailure(page, "file", "en");
  await expect(page.locator("#failure")).toContainText("cargo xtask serve");
});

test("the repository's own index.html, opened as a file, says how to build and serve the game", async ({ page, problems }) => {
  problems.allow(/file:/);
  await page.goto(pathToFileURL(join(DIST, "../index.html")).href);
  await expect(page.locator('#failure [data-failure="file"]')).toContainText("cargo xtask serve");
  await expect(page.locator('#failure [data-failure="file"]')).toBeVisible();
});

for (const [fault, damage] of Object.entries(UPLOAD_FAULTS)) {
  for (const name of ["pkg/page_bg.wasm", "pkg/page.js", "www/boot.js", "style.css", "catalogues/en.txt"]) {
    test(`${name} ${fault} is reported, and Reload recovers`, async ({ host, page, problems }) => {
      problems.allow(DAMAGED_FILE);
      // The wording of the syntax error depends on where the script ends.
      if (fault === "cut short" && name.endsWith(".js")) problems.allow(/^uncaught: /);
      const whole = new Map(host.files);
      damage(host, buildFolder(whole) + name);
      await page.goto("index.html");
      await expectFailure(page, "load", "en");
      host.files = whole;
      await page.click("#failure-reload");
      await page.waitForSelector("body[data-phase]");
    });
  }
}

test("a page from the browser's cache whose folder is gone says so, and Reload brings the new build", async ({ host, page, problems }) => {
  problems.allow(DAMAGED_FILE);
  const next = nextBuild(host.files);
  host.files = new Map([...next, ["index.html", host.files.get("index.html")]]);
  await page.goto("index.html");
  await page.goto("about:blank");
  host.files = next;
  await page.goto("index.html#record");
  await expectFailure(page, "load", "en");
  await page.click("#failure-reload");
  expect(await runningBuild(page)).toBe(NEXT_BUILD);
  await expect(page.locator("#record")).toBeVisible();
});

for (const fault of ["missing", "answered with a page"]) {
  test.describe("in a French browser", () => {
    test.use({ locale: "fr-CA" });

    test(`a new page whose whole folder is ${fault} says so, and Reload recovers`, async ({ host, page, problems }) => {
      problems.allow(DAMAGED_FILE);
      // first-paint.js is a classic script, which a browser runs even when it comes as a page.
      if (fault === "answered with a page") problems.allow(/^uncaught: Unexpected token '<'/);
      const whole = new Map(host.files);
      for (const name of whole.keys()) {
        if (name.startsWith("build/")) UPLOAD_FAULTS[fault](host, name);
      }
      await page.goto("index.html");
      await expectFailure(page, "load", "fr");
      host.files = whole;
      await page.click("#failure-reload");
      await page.waitForSelector("body[data-phase]");
    });
  });
}

for (const [languages, code] of [
  [["zh-CN", "zh"], "zh"],
  [["zh-TW", "zh", "fr"], "fr"],
  [["zh-HK", "zh-SG"], "zh"],
  [["zh-MO"], "en"],
  [["zh-Hant-CN", "ru-RU"], "ru"],
]) {
  test(`a browser that asks for ${languages.join(", ")} gets the ${code} catalogue, and no other`, async ({ host, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await open(page, "index.html");
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${code}`));
    const catalogues = host.sent.map(({ name }) => name).filter((name) => name.includes("/catalogues/"));
    expect(catalogues).toEqual([`${buildFolder(host.files)}catalogues/${code}.txt`]);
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
    await expectFailure(page, "load", "zh-Hans");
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
