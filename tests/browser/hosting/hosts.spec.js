import { readFileSync } from "node:fs";

import { unzipSync } from "fflate";

import { expect, test } from "../support/fixtures.js";
import { IS_FULL_RUN } from "../support/full.js";
import { fireNext, link, open, playToEnd, start } from "../support/play.js";
import { countWorkerReplies } from "../support/workers.js";
import { installed } from "./builds.js";

test.use({ serviceWorkers: "allow" });

const SHORT_GAME = link({ rules: IS_FULL_RUN ? "mini" : "5x5-5.4-touch-single-sunk", opponent: "admiral" });

test("the unzipped package plays from a sub-folder, and then offline", async ({ context, host, page }) => {
  // `cargo xtask package` writes it.
  const unzipped = unzipSync(readFileSync(new URL("../../../target/battleship-site.zip", import.meta.url)));
  host.files = new Map(Object.entries(unzipped).map(([name, bytes]) => [`games/sea/${name}`, bytes]));
  host.headers = { "Cache-Control": "no-store" };
  const workerReplies = await countWorkerReplies(context);
  await open(page, `games/sea/${SHORT_GAME}`);
  await playToEnd(page);
  expect(await workerReplies(page)).toBeGreaterThan(0);
  await installed(page);
  host.stop();
  await open(page, "games/sea/");
});

test("the game plays in another site's frame", async ({ host, page, problems }) => {
  const frame = `<iframe src="${host.url}${SHORT_GAME}" width="960" height="720" sandbox="allow-scripts allow-same-origin">`;
  host.files.set("portal.html", Buffer.from(`<!doctype html><link rel="icon" href="data:,">${frame}</iframe>`));
  problems.allow(/^other origin: .*portal\.html$/);
  await page.goto(`${host.url.replace("127.0.0.1", "localhost")}portal.html`);
  expect(await playToEnd(page.frames()[1])).toBeGreaterThan(8);
});

test("a wrong type for the module does no harm, online or from the cache", async ({ context, host, page }) => {
  host.types[".wasm"] = "text/plain";
  const workerReplies = await countWorkerReplies(context);
  await open(page, SHORT_GAME);
  await installed(page);
  await page.reload();
  await start(page);
  while ((await workerReplies(page)) === 0) await fireNext(page);
});

test("the page's own policy blocks inline code and eval", async ({ page, problems }) => {
  await open(page, "index.html");
  problems.allow(/Content Security Policy/);
  const blocked = await page.evaluate(() => {
    const seen = new Set();
    const all = new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => {
        if (seen.add(`${event.effectiveDirective} ${event.blockedURI}`).size === 3) resolve([...seen].sort());
      });
    });
    for (const tag of ["script", "style"]) {
      document.head.append(Object.assign(document.createElement(tag), { textContent: "{}" }));
    }
    setTimeout("{}");
    return all;
  });
  expect(blocked).toEqual(["script-src eval", "script-src-elem inline", "style-src-elem inline"]);
});
