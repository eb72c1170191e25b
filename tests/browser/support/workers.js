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
 * Makes the engine that the host serves trap on every job, as it would after a panic.
 * @param {{ files: Map<string, Buffer> }} host
 */
export function makeEngineCrash(host) {
  const name = `${buildFolder(host.files)}pkg/battleship.js`;
  const start = "export function _runJob(json) {";
  const glue = host.files.get(name).toString();
  const crashing = glue.replace(/export function _runJob\(\w+\) \{/, `${start} throw new WebAssembly.RuntimeError("unreachable");`);
  host.files.set(name, Buffer.from(crashing));
}
