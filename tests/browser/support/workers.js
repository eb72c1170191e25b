/**
 * Counts the engine's replies from Web Workers, in every page that the context opens from now on. The game also plays
 * without a worker, so nothing else shows that one ran.
 * @param {import("@playwright/test").BrowserContext} context
 * @returns {Promise<(page: import("./play.js").Driver) => Promise<number>>} reads a page's count
 */
export async function countWorkerReplies(context) {
  await context.addInitScript(() => {
    window.workerReplies = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (window.workerReplies += Number(data !== "ready")));
      }
    };
  });
  return (page) => page.evaluate(() => window.workerReplies);
}
