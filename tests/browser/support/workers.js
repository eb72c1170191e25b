/**
 * Counts the engine's replies from Web Workers, in every page that the context opens from now on. The game also plays
 * without a worker, so nothing else shows that one ran. `window.workersReady` counts those that have started.
 * @param {import("@playwright/test").BrowserContext} context
 * @returns {Promise<(page: import("./play.js").Driver) => Promise<number>>} reads a page's count
 */
export async function countWorkerReplies(context) {
  await context.addInitScript(() => {
    window.workerReplies = window.workersReady = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => window[data === "ready" ? "workersReady" : "workerReplies"]++);
      }
    };
  });
  return (page) => page.evaluate(() => window.workerReplies);
}

/**
 * Makes every worker run `mischief` before each job. It is given the job's number in that worker, from 1, and the
 * worker answers once it has returned a true value.
 * @param {{ files: Map<string, Buffer> }} host
 * @param {(job: number) => unknown} mischief
 */
export function meddleWithWorkers(host, mischief) {
  const wrapper = `
    const answer = onmessage;
    let jobs = 0;
    onmessage = async (event) => (typeof event.data !== "string" || (await (${mischief})(++jobs))) && answer(event);`;
  host.files.set("www/worker.js", Buffer.from(host.files.get("www/worker.js") + wrapper));
}
