// A game between two browser profiles, through relays on loopback.
import { setTimeout as sleep } from "node:timers/promises";

import { blockRelays, fire, result, sitDown } from "../../../../tests/browser/support/friends.js";
import { Relays } from "../../../../tests/browser/support/relays.js";
import { median, round } from "./figures.js";

const GAMES = {
  "one relay, no limit": { count: 1, options: {}, pause: 300 },
  "one relay in common out of four": { count: 4, options: {}, pause: 300, blocked: [[0], [2, 3]] },
  "five of 8 posts a minute, a shot every 4 s": { count: 5, options: { postsPerMinute: 8 }, pause: 4_000 },
};

/** Runs in the page: times each shot from the button's release until its cell has an answer. */
function noteAnswers() {
  window.answers = [];
  const onRelease = ({ target, timeStamp }) => {
    const cell = target.closest('[data-board="target"] [data-state]');
    const observer = new MutationObserver(() => {
      if (["unknown", "aimed"].includes(cell.dataset.state)) return;
      window.answers.push(performance.now() - timeStamp);
      observer.disconnect();
    });
    if (cell) observer.observe(cell, { attributeFilter: ["data-state"] });
  };
  addEventListener("pointerup", onRelease, { capture: true });
}

/** `blocked` has the relays that each player cannot reach. */
async function play(pages, host, pause, blocked) {
  for (const [player, relays] of blocked.entries()) await blockRelays(pages[player], relays);
  await Promise.all(pages.map((page) => page.addInitScript(noteAnswers)));
  for (const [player, cell] of await sitDown(pages, host, "classic")) {
    await Promise.all([fire(pages[player], cell), sleep(pause)]);
  }
  await Promise.all(pages.map(result));
  return (await Promise.all(pages.map((page) => page.evaluate(() => window.answers)))).flat();
}

export async function measureFriend({ visit, host }) {
  const rows = {};
  for (const [name, { count, options, pause, blocked = [] }] of Object.entries(GAMES)) {
    const relays = new Relays(host);
    const started = await relays.start(count, options);
    const outOfReach = blocked.map((numbers) => numbers.map((number) => started[number]));
    const times = await visit((one) => visit((other) => play([one, other], host, pause, outOfReach))).finally(() => relays.stop());
    host.relays.length = 0;
    rows[name] = { shots: times.length, "median ms": median(times), "worst ms": round(Math.max(...times)), refused: relays.refusals };
  }
  return { title: "From click to a distant friend's answer (aim: 300 ms)", rows };
}
