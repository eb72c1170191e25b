// Gives the addresses of the build's files that are loaded on demand.

let retryQuery = "";

/**
 * Returns the address of a file.
 * @param {string} path Relative to the build's folder
 */
export function fileUrl(path) {
  return new URL(`../${path}${retryQuery}`, import.meta.url).href;
}

/**
 * Gives every file a new address for the next attempt. Under the old one, the browser would remember that an import
 * failed, or take a damaged file from its cache again.
 */
export function noteFailedDownload() {
  retryQuery = `?retry=${Math.random()}`;
}
