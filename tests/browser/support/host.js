// A plain static host that ignores query strings. Of the game it knows only that no test may call a public relay.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Every file in a folder, by its relative URL.
 * @returns {Map<string, Buffer>}
 */
export function readSite(folder = DIST) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]));
}

/**
 * Returns the folder that holds a site's code, such as `build/0123456789ab/`.
 * @param {Map<string, Buffer>} files
 */
export const buildFolder = (files) => files.get("index.html").toString().match(/build\/\w+\//)[0];

/**
 * Serves on a free loopback port. A test may change `files`, `types` and `headers` while it runs, and may set `fallback`
 * to the name of a page that is served, with status 200, in place of any missing file.
 * Whatever `files` holds, site.json names only `address` and `relays`, which a test may also set: a list of addresses on loopback.
 * `sent` lists each file served, with its size on the wire.
 */
export async function startHost({ files = readSite(), gzip = false, relays = [] } = {}) {
  const zipped = new Map(gzip ? [...files.values()].map((bytes) => [bytes, gzipSync(bytes)]) : []);
  const server = createServer((request, response) => {
    const path = new URL(request.url, host.url).pathname.slice(1).replace(/(^|\/)$/, "$1index.html");
    const name = host.files.has(path) ? path : host.fallback;
    if (!host.files.has(name)) return response.writeHead(404).end();
    const file = name.endsWith("site.json") ? Buffer.from(JSON.stringify({ address: host.address, relays: host.relays })) : host.files.get(name);
    const body = zipped.get(file) ?? file;
    host.sent.push({ name, bytes: body.length });
    const type = host.types[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...(body !== file && { "Content-Encoding": "gzip" }), ...host.headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}/`,
    files,
    relays,
    types: { ...TYPES },
    // As on GitHub Pages.
    headers: { "Cache-Control": "max-age=600" },
    sent: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
