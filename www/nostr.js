// Lends the post module what it has none of: sockets, clocks, and the lock that picks one tab to publish.

const BUILD = "__BUILD__";
const LOCK = "battleship.post";
/** How often the postman looks at the time. */
const TICK = 250;
const SITE_TIMEOUT = 5_000;
/** The postman takes no frame this long, so it is not even copied to it. */
const LONGEST_FRAME = 65_536;

/**
 * @typedef {(kind: "message" | "delivery" | "lead", id: string, from: string, text: string) => void} OnNews
 * @typedef {{ kind: "connect", socket: number, url: string }
 *   | { kind: "send", socket: number, text: string }
 *   | { kind: "close", socket: number }
 *   | { kind: "message", id: string, from: string, text: string }
 *   | { kind: "delivery", id: string, status: string }} Output
 */

/**
 * The relays that the site's owner has listed. A missing or broken file lists none.
 * @returns {Promise<string[]>}
 */
async function siteRelays() {
  try {
    const options = /** @type {const} */ ({ cache: "no-cache", signal: AbortSignal.timeout(SITE_TIMEOUT) });
    const { relays } = await (await fetch(new URL("site.json", import.meta.url), options)).json();
    return relays.filter((/** @type {unknown} */ relay) => typeof relay === "string" && !relay.includes(","));
  } catch {
    return [];
  }
}

/**
 * Says whether this tab leads, and again at each change. The tab that the player turns to takes over.
 * @param {(leads: boolean) => void} onChange
 */
function contendForLead(onChange) {
  if (!navigator.locks) return onChange(true);
  let leads = false;
  /** @type {AbortController | undefined} */
  let latest;

  /** @param {boolean} value */
  const become = (value) => leads !== value && onChange((leads = value));

  /** @param {boolean} steal */
  function request(steal) {
    latest?.abort();
    const own = (latest = new AbortController());
    const hold = () => new Promise(() => own === latest && become(true));
    navigator.locks.request(LOCK, steal ? { steal } : { signal: own.signal }, hold).catch((error) => {
      if (own !== latest) return;
      // Anything but a theft means that this page may not use locks.
      const stolen = error.name === "AbortError";
      become(!stolen);
      if (stolen) request(false);
    });
  }

  const takeOver = () => !leads && !document.hidden && request(true);
  document.addEventListener("visibilitychange", takeOver);
  // Two windows side by side are both visible.
  addEventListener("focus", takeOver);
  if (document.hidden) onChange(false);
  request(!document.hidden);
}

/** Runs a postman: tells it what happens, and does what it asks. */
class Round {
  /** @type {Map<number, WebSocket>} */
  sockets = new Map();

  /**
   * @param {import("../pkg/post.js?v=__BUILD__").RelayPool} postman
   * @param {OnNews} onNews
   */
  constructor(postman, onNews) {
    this.postman = postman;
    this.onNews = onNews;
  }

  /** @param {unknown} input */
  tell(input) {
    this.postman.tell(JSON.stringify(input), performance.now(), Date.now() / 1000);
    this.poll();
  }

  /** Always later, so that news never reaches the page from inside one of its own calls. */
  poll() {
    queueMicrotask(() => {
      /** @type {Output[]} */
      const outputs = JSON.parse(this.postman.poll(performance.now(), Date.now() / 1000));
      // Each in a task of its own: if the page throws at one, the rest are still done.
      for (const output of outputs) queueMicrotask(() => this.perform(output));
      if (outputs.length > 0) this.poll();
    });
  }

  /** @param {Output} output */
  perform(output) {
    switch (output.kind) {
      case "connect":
        return this.connect(output.socket, output.url);
      case "send": {
        const socket = this.sockets.get(output.socket);
        return socket?.readyState === WebSocket.OPEN && socket.send(output.text);
      }
      case "close":
        this.sockets.get(output.socket)?.close();
        return this.sockets.delete(output.socket);
      case "message":
        return this.onNews("message", output.id, output.from, output.text);
      case "delivery":
        return this.onNews("delivery", output.id, "", output.status);
    }
  }

  /**
   * @param {number} number
   * @param {string} url
   */
  connect(number, url) {
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => this.tell({ opened: number });
      socket.onclose = socket.onerror = () => this.tell({ closed: number });
      socket.onmessage = ({ data }) => {
        if (typeof data === "string" && data.length <= LONGEST_FRAME) this.tell({ received: [number, data] });
      };
      this.sockets.set(number, socket);
    } catch {
      // A malformed address, or a plain one on a secure page.
      this.tell({ closed: number });
    }
  }
}

/**
 * Starts the post. Its methods answer at once, and never call `onNews` before they return.
 * @param {WebAssembly.Module} module The compiled pkg/post_bg.wasm
 * @param {OnNews} onNews
 */
export async function start(module, onNews) {
  const [glue, relays] = await Promise.all([import("../pkg/post.js?v=__BUILD__"), siteRelays()]);
  if (glue._build !== BUILD) throw new Error("The post is of another release");
  await glue.default({ module_or_path: module });

  const round = new Round(new glue.RelayPool(), onNews);
  setInterval(() => round.poll(), TICK);
  addEventListener("online", () => round.tell("wake"));
  document.addEventListener("visibilitychange", () => round.tell(document.hidden ? "leave" : "wake"));
  // After a moment, so that the caller has the post before its first news.
  setTimeout(contendForLead, 0, (/** @type {boolean} */ leads) => {
    round.tell({ lead: leads });
    onNews("lead", "", "", String(leads));
  });

  return {
    publicKey: glue.publicKey,
    encryptForLink: glue.encryptForLink,
    decryptFromLink: glue.decryptFromLink,
    qr: glue.qr,
    /** @param {string} mailboxes All of them, as JSON */
    watch: (mailboxes) => round.tell({ watch: JSON.parse(mailboxes) }),
    relays: () => relays.join(","),
  };
}
