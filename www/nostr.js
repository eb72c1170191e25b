// Gives the Nostr client's module what it has none of: sockets, clocks, and the lock that picks one tab to publish.

/** Tabs of earlier builds contend for the same lock, so its name must not change. */
const LEADER_LOCK = "battleship.post";
/** The rests that relays have asked for are kept under this key, so that a reload does not cut them short. */
const RESTS_KEY = "battleship.relay-rests";
const LONGEST_REST_MS = 3_600_000;
/** A smaller difference from the host's clock is left alone. */
const CLOCK_TOLERANCE_MS = 120_000;
const TICK_INTERVAL_MS = 60_000;
const POLL_INTERVAL_MS = 250;
const SETTINGS_TIMEOUT_MS = 5_000;
/** The relay pool accepts no frame this long, so it is not even copied into the module. */
const MAX_FRAME_LENGTH = 65_536;

/**
 * @typedef {typeof import("../pkg/nostr.js")} Glue
 * @typedef {{ kind: "message", id: string, from: string, text: string, age: number }
 *   | { kind: "delivery", id: string, status: string }} ChannelEvent
 * @typedef {ChannelEvent | { kind: "lead", isLeader: boolean } | { kind: "tick" }} ClientEvent
 * @typedef {(event: ClientEvent) => void} OnEvent
 * @typedef {{ kind: "connect", socket: number, url: string }
 *   | { kind: "send", socket: number, text: string }
 *   | { kind: "close", socket: number }
 *   | { kind: "rest", url: string, milliseconds: number, staysAway: boolean }
 *   | ChannelEvent} Output
 */

/** What the site's host has last said: the relays that its owner lists, and by how much this device's clock is wrong. */
const site = { relays: /** @type {string[]} */ ([]), clockErrorMs: 0 };

/** Asks the host again. A missing or broken file changes nothing. */
async function refreshSite() {
  try {
    const response = await fetch("www/site.json", { cache: "no-cache", signal: AbortSignal.timeout(SETTINGS_TIMEOUT_MS) });
    // A copy that a cache has held has its first date, and its age. The offline copy has no date.
    const hostTime = Date.parse(response.headers.get("Date") ?? "") + Number(response.headers.get("Age")) * 1000;
    const error = Date.now() - hostTime;
    site.clockErrorMs = Math.abs(error) > CLOCK_TOLERANCE_MS ? error : 0;
    const { relays } = await response.json();
    site.relays = relays.filter((/** @type {unknown} */ relay) => typeof relay === "string");
  } catch {
    // With no relays, moves go as links.
  }
}

const unixSeconds = () => (Date.now() - site.clockErrorMs) / 1000;

/**
 * Returns the rests that have not ended, each with the time at which it will.
 * @returns {{ url: string, until: number, staysAway: boolean }[]}
 */
function storedRests() {
  try {
    const rests = JSON.parse(localStorage.getItem(RESTS_KEY) ?? "[]");
    return rests.filter((/** @type {{ url: unknown, until: number }} */ rest) => typeof rest.url === "string" && rest.until > Date.now());
  } catch {
    return [];
  }
}

/** @param {{ url: string, milliseconds: number, staysAway: boolean }} rest */
function storeRest({ url, milliseconds, staysAway }) {
  try {
    localStorage.setItem(RESTS_KEY, JSON.stringify([...storedRests(), { url, until: Date.now() + milliseconds, staysAway }]));
  } catch {
    // The rest then lasts only as long as this page.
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
    this.pool.tell(JSON.stringify(input), performance.now(), unixSeconds());
    this.poll();
  }

  /** Tells the pool of the rests that earlier pages and other tabs have begun. */
  resumeRests() {
    for (const { url, until, staysAway } of storedRests()) {
      const milliseconds = Math.min(Math.max(Math.round(until - Date.now()), 0), LONGEST_REST_MS);
      this.tell({ rest: { url, milliseconds, staysAway: staysAway === true } });
    }
  }

  /** Polls in a microtask, so that an event never reaches the page from inside one of the page's own calls. */
  poll() {
    queueMicrotask(() => {
      /** @type {Output[]} */
      const outputs = JSON.parse(this.pool.poll(performance.now(), unixSeconds()));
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
      case "rest":
        storeRest(output);
        break;
      case "message":
      case "delivery":
        this.onEvent(output);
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
  await refreshSite();
  const driver = new RelayPoolDriver(new glue.RelayPool(), onEvent);
  setInterval(() => driver.poll(), POLL_INTERVAL_MS);
  driver.resumeRests();

  // The page then says anew how long a friend has been away, and takes in any change of the site's relays.
  const tick = () => onEvent({ kind: "tick" });
  setInterval(tick, TICK_INTERVAL_MS);

  function wake() {
    driver.tell("wake");
    refreshSite().then(tick);
  }
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => (document.hidden ? driver.tell("leave") : wake()));

  // In a later task, so that the caller has the client before its first event.
  setTimeout(() => {
    electLeader((isLeader) => {
      driver.resumeRests();
      driver.tell({ lead: isLeader });
      onEvent({ kind: "lead", isLeader });
    });
  });

  return {
    publicKey: glue.publicKey,
    encryptForLink: glue.encryptForLink,
    decryptFromLink: glue.decryptFromLink,
    qr: glue.qr,
    /** @param {string} channels All the channels to watch, as JSON */
    watch: (channels) => driver.tell({ watch: JSON.parse(channels) }),
    relays: () => site.relays,
  };
}
