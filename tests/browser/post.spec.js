// www/post.js on its own, in a bare page, against real relays.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";

const SECRET = "5e".repeat(16);
const [ANN, BOB] = ["a1", "b0"].map((byte) => byte.repeat(32));

test.beforeEach(({ host }) => host.files.set("bare.html", Buffer.from('<!doctype html><link rel="icon" href="data:,">')));

/** @param {import("@playwright/test").BrowserContext} context */
async function openPost(context, signer) {
  const page = await context.newPage();
  await page.goto("bare.html");
  const key = await page.evaluate(async (signer) => {
    const module = await WebAssembly.compileStreaming(fetch("pkg/post_bg.wasm"));
    window.news = [];
    window.post = await (await import("./www/post.js")).start(module, (...item) => window.news.push(item));
    return window.post.publicKey(signer);
  }, signer);
  const news = (kind) => page.evaluate((kind) => window.news.filter((item) => item[0] === kind), kind);
  const latest = async (kind) => (await news(kind)).at(-1)?.[3];
  return {
    page,
    key,
    letters: async () => (await news("letter")).map(([, , from, text]) => [from, text]),
    reach: () => latest("reach"),
    leads: () => latest("lead"),
    write: (text) =>
      page.evaluate(
        (mailbox) => window.post.watch(JSON.stringify([{ ...mailbox, relays: window.post.relays().split(",") }])),
        { id: "game", secret: SECRET, signer, peer: null, text },
      ),
  };
}

test("letters cross between two browsers, and outlast a relay that forgets and one that dies", async ({
  browser,
  context,
  problems,
  relays,
}) => {
  const [first, second] = await relays.start(2);
  await second.kill();
  const ann = await openPost(context, ANN);
  await ann.write("Привет");
  await expect.poll(ann.reach).toBe("delivered");

  await first.forget();
  await ann.page.evaluate(() => dispatchEvent(new Event("online")));
  const elsewhere = await browser.newContext();
  problems.watch(elsewhere);
  const bob = await openPost(elsewhere, BOB);
  await bob.write(null);
  await expect.poll(bob.letters).toEqual([[ann.key, "Привет"]]);

  await first.kill();
  await bob.write("B7");
  await expect.poll(bob.reach).toBe("unreachable");
  await second.start();
  await expect.poll(ann.letters).toEqual([[bob.key, "B7"]]);
  await expect.poll(bob.reach).toBe("delivered");
  await elsewhere.close();
});

test("the tab in front publishes, the other listens, and takes over when it closes", async ({ context, relays }) => {
  await relays.start();
  const older = await openPost(context, ANN);
  await expect.poll(older.leads).toBe("true");
  const newer = await openPost(context, ANN);
  await expect.poll(older.leads).toBe("false");
  await older.write("from the older tab");
  await expect.poll(older.reach).toBe("sending");
  await newer.write("from the newer tab");
  await expect.poll(older.letters).toEqual([[newer.key, "from the newer tab"]]);
  expect(await newer.letters()).toEqual([]);

  await newer.page.close();
  await expect.poll(older.leads).toBe("true");
  await expect.poll(older.reach).toBe("delivered");
});

test("a relay's limit counts the posts of both browsers", async ({ browser, context, problems, relays }) => {
  const [relay] = await relays.start(1, { postsPerMinute: 1 });
  const ann = await openPost(context, ANN);
  await ann.write("first");
  await expect.poll(ann.reach).toBe("delivered");
  const elsewhere = await browser.newContext();
  problems.watch(elsewhere);
  const bob = await openPost(elsewhere, BOB);
  await bob.write("second");
  await expect.poll(bob.reach).toBe("unreachable");
  await expect.poll(() => [relay.admitted, relays.refusals]).toEqual([1, 1]);
  await elsewhere.close();
});

test("with a broken site.json there are no relays, and letters still go by hand", async ({ context }) => {
  await context.route("**/site.json", (route) => route.fulfill({ body: '{"relays": [' }));
  const { page, key } = await openPost(context, ANN);
  const results = await page.evaluate(
    ([secret, signer]) => {
      const { post } = window;
      const letter = post.seal(secret, signer, "B7");
      return [post.relays(), post.open(secret, letter), post.open(secret, letter.slice(1)), post.qr(letter)[0]];
    },
    [SECRET, ANN],
  );
  expect(results).toEqual(["", `${key}B7`, undefined, "M"]);
});

test("a built site lists five secure relays, which the tests' host never serves", async ({ request }) => {
  const { relays } = JSON.parse(readFileSync(new URL("../../dist/www/site.json", import.meta.url), "utf8"));
  expect(relays).toEqual(Array(5).fill(expect.stringMatching(/^wss:\/\/[a-z.]+$/)));
  expect(await (await request.get("www/site.json")).json()).toEqual({ relays: [] });
});
