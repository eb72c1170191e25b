// Loads the engine, and answers each job that jobs.js posts.

/** @returns {Promise<typeof import("../pkg/battleship.js")>} */
async function loadEngine() {
  // After a failed download this script's address has a query, which the engine's files need too. See files.js.
  const [glue, response] = await Promise.all([
    import(`../pkg/battleship.js${location.search}`),
    fetch(`../pkg/battleship_bg.wasm${location.search}`),
  ]);
  await glue.default({ module_or_path: response });
  return glue;
}

/** @type {ReturnType<typeof loadEngine> | undefined} */
let loading;

/**
 * @param {string} json
 * @returns {Promise<import("./jobs.js").Reply>}
 */
async function answer(json) {
  let engine;
  try {
    loading ??= loadEngine();
    engine = await loading;
  } catch (error) {
    return { failure: "LoadError", message: String(error) };
  }
  try {
    return { result: engine._runJob(json) };
  } catch (error) {
    return { failure: "Error", message: String(error) };
  }
}

onmessage = async (/** @type {MessageEvent<string>} */ { data }) => postMessage(await answer(data));
