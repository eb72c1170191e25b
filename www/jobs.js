// Runs the engine's jobs off the page's thread, in one worker for each queue.
import { fileUrl, noteFailedDownload } from "./files.js";

/**
 * @typedef {"play" | "analysis"} Queue
 * @typedef {{ result: Uint8Array } | { failure: "LoadError" | "Error", message: string }} Reply
 */

/** A worker and the jobs that it has not yet answered. It answers them in order. */
class EngineWorker {
  /** @type {{ resolve(result: Uint8Array): void, reject(error: Error): void }[]} */
  pending = [];
  hasFailed = false;

  constructor() {
    this.worker = new Worker(fileUrl("www/worker.js"), { type: "module" });
    this.worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ("result" in data) this.pending.shift()?.resolve(data.result);
      else this.fail(data.failure, data.message);
    };
    // worker.js reports its own errors as replies, so this event means that it did not load.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail("LoadError", "The worker's script could not be loaded");
    };
  }

  /**
   * @param {string} json
   * @returns {Promise<Uint8Array>}
   */
  run(json) {
    return new Promise((resolve, reject) => {
      this.pending.push({ resolve, reject });
      this.worker.postMessage(json);
    });
  }

  /**
   * Ends the worker, since a module that has panicked cannot be used again.
   * @param {string} name
   * @param {string} message
   */
  fail(name, message) {
    this.hasFailed = true;
    this.worker.terminate();
    if (name === "LoadError") noteFailedDownload();
    for (const job of this.pending.splice(0)) job.reject(Object.assign(new Error(message), { name }));
  }
}

/** @type {Map<Queue, EngineWorker>} */
const workers = new Map();

/**
 * Returns a job's result. It rejects with an error named "LoadError" if the engine could not be loaded, and with another
 * error if the engine crashed. After either, the next call starts a new worker.
 * @param {Queue} queue
 * @param {string} json
 */
export async function runJob(queue, json) {
  let worker = workers.get(queue);
  if (!worker || worker.hasFailed) {
    worker = new EngineWorker();
    workers.set(queue, worker);
  }
  return worker.run(json);
}
