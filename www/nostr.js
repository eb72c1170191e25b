// Gives the Nostr client's module what it has none of: sockets, clocks, and the lock that picks one tab to publish.

/** Tabs of earlier builds contend for the same lock, so its name must not change. */
const LEADER_LOCK = "battleship.post";
const POLL_INTERVAL_MS = 250;
const SETTINGS_TIMEOUT_MS = 5_000;
/** The relay pool accepts no frame this long, so it is not even copied into the module. */
const MAX_FRAME_LENGTH = 65_536;

/**
 * @typedef {typeof import("../pkg/nostr.js")} Glue
 * @typedef {(kind: "message" | "delivery" | "lead", channel: string, from: string, text: string) => void} OnEvent
 * @typedef {{ kind: "connect", socket: number, url: string }
 *   | { kind: "send", socket: number, text: string }
 *   | { kind: "close", socket: number }
 *   | { kind: "message", id: string, from: string, text: string }
 *   | { kind: "delivery", id: string, status: string }} Output
 */

/**
 * Returns the relays that the site's owner has listed. A missing or broken file lists none.
 * @returns {Promise<string[]>}
 */
async function fetchSiteRelays() {
  try {
    const response = await fetch("www/site.json", { cache: "no-cache", signal: AbortSignal.timeout(SETTINGS_TIMEOUT_MS) });
    const { relays } = await response.json();
    return relays.filter((/** @type {unknown} */ relay) => typeof relay === "string" && !relay.includes(","));
  } catch {
    return [];
  }
}

/**
 * Reports whether this tab is the leader, and again at each change. The tab that the player turns to takes over.
 * @param {(isLeader: boolean) => void} onChange
 */
function electLeader(onChange) {
  // Plain http has no locks.
  if (!navigator.locks) return onChange(true);
  let isLeader = false;
  /** @type {AbortController | undefined} */
  let latestRequest;

  /** @param {boolean} value */
  function setLeader(value) {
    if (isLeader === value) return;
    isLeader = value;
    onChange(value);
  }

  /** @param {boolean} steal */
  function requestLock(steal) {
    latestRequest?.abort();
    const request = new AbortController();
    latestRequest = request;

    function holdForever() {
      if (request === latestRequest) setLeader(true);
      return new Promise(() => {});
    }

    navigator.locks.request(LEADER_LOCK, steal ? { steal } : { signal: request.signal }, holdForever).catch((error) => {
      if (request !== latestRequest) return;
      // Any error but a stolen lock means that this page may not use locks.
      const wasStolen = error.name === "AbortError";
      setLeader(!wasStolen);
      if (wasStolen) requestLock(false);
    });
  }

  function takeOver() {
    if (!isLeader && !document.hidden) requestLock(true);
  }

  document.addEventListener("visibilitychange", takeOver);
  // Two windows side by side are both visible.
  addEventListener("focus", takeOver);
  if (document.hidden) onChange(false);
  requestLock(!document.hidden);
}

/** Drives the module's relay pool: tells it what happens, and does what it asks. */
class RelayPoolDriver {
  /** @type {Map<number, WebSocket>} */
  sockets = new Map();

  /**
   * @param {InstanceType<Glue["RelayPool"]>} pool
   * @param {OnEvent} onEvent
   */
  constructor(pool, onEvent) {
    this.pool = pool;
    this.onEvent = onEvent;
  }

  /** @param {unknown} input */
  tell(input) {
    this.pool.tell(JSON.stringify(input), performance.now(), Date.now() / 1000);
    this.poll();
  }

  /** Polls in a microtask, so that an event never reaches the page from inside one of the page's own calls. */
  poll() {
    queueMicrotask(() => {
      /** @type {Output[]} */
      const outputs = JSON.parse(this.pool.poll(performance.now(), Date.now() / 1000));
      // Each has a microtask of its own, so that the rest are still done if the page throws at one.
      for (const output of outputs) queueMicrotask(() => this.perform(output));
      if (outputs.length > 0) this.poll();
    });
  }

  /** @param {Output} output */
  perform(output) {
    switch (output.kind) {
      case "connect":
        this.connect(output.socket, output.url);
        break;
      case "send": {
        const socket = this.sockets.get(output.socket);
        if (socket?.readyState === WebSocket.OPEN) socket.send(output.text);
        break;
      }
      case "close":
        this.sockets.get(output.socket)?.close();
        this.sockets.delete(output.socket);
        break;
      case "message":
        this.onEvent("message", output.id, output.from, output.text);
        break;
      case "delivery":
        this.onEvent("delivery", output.id, "", output.status);
        break;
    }
  }

  /**
   * @param {number} socketId
   * @param {string} url
   */
  connect(socketId, url) {
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => this.tell({ opened: socketId });
      socket.onclose = socket.onerror = () => this.tell({ closed: socketId });
      socket.onmessage = ({ data }) => {
        if (typeof data === "string" && data.length <= MAX_FRAME_LENGTH) this.tell({ received: [socketId, data] });
      };
      this.sockets.set(socketId, socket);
    } catch {
      // The address is malformed, or is a plain one on a secure page.
      this.tell({ closed: socketId });
    }
  }
}

/**
 * Starts the client. Its methods answer at once, and never call `onEvent` before they return.
 * @param {Glue} glue pkg/nostr.js, already initialised
 * @param {OnEvent} onEvent
 */
export async function start(glue, onEvent) {
  const relays = await fetchSiteRelays();
  const driver = new RelayPoolDriver(new glue.RelayPool(), onEvent);
  setInterval(() => driver.poll(), POLL_INTERVAL_MS);
  addEventListener("online", () => driver.tell("wake"));
  document.addEventListener("visibilitychange", () => driver.tell(document.hidden ? "leave" : "wake"));
  // In a later task, so that the caller has the client before its first event.
  setTimeout(() => {
    electLeader((isLeader) => {
      driver.tell({ lead: isLeader });
      onEvent("lead", "", "", String(isLeader));
    });
  });

  return {
    publicKey: glue.publicKey,
    encryptForLink: glue.encryptForLink,
    decryptFromLink: glue.decryptFromLink,
    qr: glue.qr,
    /** @param {string} channels All the channels to watch, as JSON */
    watch: (channels) => driver.tell({ watch: JSON.parse(channels) }),
    relays: () => relays.join(","),
  };
}
