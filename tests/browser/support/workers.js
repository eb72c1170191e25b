import { buildFolder } from "./host.js";

/**
 * Counts the results that come from the engine's workers, in every page that the context opens from now on.
 * @param {import("@playwright/test").BrowserContext} context
 * @returns {Promise<(page: import("./play.js").Driver) => Promise<number>>} reads a page's count
 */
export async function countWorkerReplies(context) {
  await context.addInitScript(() => {
    window.workerReplies = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
          if ("result" in data) window.workerReplies++;
        });
      }
    };
  });
  return (page) => page.evaluate(() => window.workerReplies);
}

/**
 * Makes the engine trap, as a panic does, on one job of every worker.
 * @param {{ files: Map<string, Buffer> }} host
 * @param {number} job The job's number in its worker, from 1
 */
export function crashEngineOnJob(host, job) {
  const name = `${buildFolder(host.files)}pkg/battleship.js`;
  const glue = host.files.get(name).toString().replace("export function _runJob(", "function runRealJob(");
  const wrapper = `
    let jobs = 0;
    export function _runJob(json) {
      if (++jobs === ${job}) throw new WebAssembly.RuntimeError("unreachable");
      return runRealJob(json);
    }`;
  host.files.set(name, Buffer.from(glue + wrapper));
}
