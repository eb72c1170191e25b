// Has the engine's module answer the page's questions: in workers or, where none can, on the page's own thread.

/** How long a worker may take to start, and a job to end, before it is late. */
const PATIENCE = 4_000;
/** How much longer a late job waits for either of two workers. */
const LAST_CHANCE = 16_000;

/** @type {Thinker[]} */
const idle = [];
let workersWork = true;

/**
 * The promise's value, or `undefined` if it comes too late.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} milliseconds
 * @returns {Promise<T | undefined>}
 */
const within = (promise, milliseconds) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

class Thinker {
  worker = new Worker(new URL("worker.js?v=__BUILD__", import.meta.url), { type: "module" });
  patience = PATIENCE;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.ready = this.send(module);
  }

  /**
   * @param {WebAssembly.Module | string} message
   * @returns {Promise<string>}
   */
  send(message) {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.onerror = (event) => reject(event.preventDefault());
      this.worker.postMessage(message);
    });
  }

  /** @param {string} question */
  async answer(question) {
    await this.ready;
    return { by: this, text: await this.send(question) };
  }
}

/**
 * A worker that has closed or hung is as silent as a slow one. So a late job is also given to a fresh worker, and
 * whichever answers first stays. Gives nothing while the only worker is still loading.
 * @param {WebAssembly.Module} module
 * @param {string} question
 */
async function askWorkers(module, question) {
  const first = idle.pop() ?? new Thinker(module);
  if (!(await within(first.ready, first.patience))) {
    first.patience = 0;
    idle.push(first);
    return undefined;
  }
  const hired = [first];
  const firstAnswer = first.answer(question);
  let answer;
  try {
    answer = await within(firstAnswer, PATIENCE);
    if (!answer) {
      hired.push(new Thinker(module));
      answer = await within(Promise.any([firstAnswer, hired[1].answer(question)]), LAST_CHANCE);
    }
    if (!answer) throw new Error("No worker answers");
    idle.push(answer.by);
    return answer.text;
  } finally {
    for (const thinker of hired) if (thinker !== answer?.by) thinker.worker.terminate();
  }
}

/**
 * Each question that is open at the same time has a worker to itself.
 * @param {WebAssembly.Module} module
 * @param {string} question
 * @returns {Promise<string>}
 */
export async function think(module, question) {
  const answer = workersWork && (await askWorkers(module, question).catch(() => void (workersWork = false)));
  if (answer) return answer;
  const glue = await import("../pkg/battleship.js?v=__BUILD__");
  await glue.default({ module_or_path: module });
  return glue._think(question);
}
