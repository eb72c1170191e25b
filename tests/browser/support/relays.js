// Real relays on loopback, each a process of xtask/relay.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SUFFIX = process.platform === "win32" ? ".exe" : "";
const PROGRAM = fileURLToPath(new URL(`../../../target/debug/battleship-relay${SUFFIX}`, import.meta.url));

class Relay {
  url = "";
  /** The numbers of events taken and refused. They are counted only under `postsPerMinute`. */
  admitted = 0;
  refusals = 0;
  wasKilled = false;
  #flags;
  #process;
  #lines;

  /** @param {{ postsPerMinute?: number, forgetEvery?: number }} options */
  constructor({ postsPerMinute, forgetEvery }) {
    const flags = Object.entries({ "--posts-per-minute": postsPerMinute, "--forget-every": forgetEvery });
    this.#flags = flags.filter(([, value]) => value !== undefined).flat().map(String);
  }

  /** After `kill`, it comes back empty at the same address. */
  async start() {
    if (!existsSync(PROGRAM)) throw new Error("Build the relay first: cargo build --package battleship-relay");
    const port = this.url ? ["--port", new URL(this.url).port] : [];
    this.#process = spawn(PROGRAM, [...this.#flags, ...port], { stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface(this.#process.stdout);
    this.#lines.on("line", (line) => {
      if (line === "admitted") this.admitted++;
      if (line === "refused") this.refusals++;
    });
    this.url = new URL(await this.#says(/^ws:/)).origin;
    return this;
  }

  /** Drops all that it has stored, and keeps its connections. */
  async forget() {
    this.#process.stdin.write("forget\n");
    await this.#says(/^forgot$/);
  }

  async kill() {
    this.wasKilled = true;
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** @param {RegExp} pattern */
  #says(pattern) {
    return new Promise((resolve, reject) => {
      this.#lines.on("line", (line) => pattern.test(line) && resolve(line));
      this.#lines.on("close", () => reject(new Error("The relay has ended")));
    });
  }
}

/** The relays of one test. */
export class Relays {
  /** @type {Relay[]} */
  all = [];

  /** @param {{ relays: string[] }} [host] A host whose site.json should list them */
  constructor(host) {
    this.host = host;
  }

  /**
   * `postsPerMinute` limits the address, over all its connections. `forgetEvery` is in milliseconds.
   * @param {{ postsPerMinute?: number, forgetEvery?: number }} options
   */
  async start(count = 1, options = {}) {
    const started = Array.from({ length: count }, () => new Relay(options));
    this.all.push(...started);
    await Promise.all(started.map((relay) => relay.start()));
    this.host?.relays.push(...started.map((relay) => relay.url));
    return started;
  }

  get urls() {
    return this.all.map((relay) => relay.url);
  }

  get refusals() {
    return this.all.reduce((sum, relay) => sum + relay.refusals, 0);
  }

  /** @param {string} url */
  has(url) {
    return this.urls.includes(new URL(url).origin);
  }

  /**
   * Whether a console error only says that a relay which the test killed is out of reach.
   * @param {string} error
   */
  explains(error) {
    return this.all.some((relay) => relay.wasKilled && error.startsWith(`WebSocket connection to '${relay.url}/'`));
  }

  async stop() {
    await Promise.all(this.all.map((relay) => relay.kill()));
  }
}
