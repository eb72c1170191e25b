// Runs the engine off the main thread. The first message is the compiled module; each later one is a question.
import * as glue from "../pkg/battleship.js?v=__BUILD__";

/** @param {WebAssembly.Module} module */
function start(module) {
  // A page left open over a release may be given the next one's scripts. It then thinks without a worker.
  const moduleBuild = new TextDecoder().decode(WebAssembly.Module.customSections(module, "build")[0]);
  if (glue._build !== moduleBuild) throw new Error("The worker and the page belong to different releases");
  glue.initSync({ module });
  return "ready";
}

onmessage = (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  postMessage(typeof data === "string" ? glue._think(data) : start(data));
};
