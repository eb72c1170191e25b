// Drives WebKitGTK through its WebDriver, on a virtual display. Debian's packages are webkit2gtk-driver and xvfb.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

import { findProgram } from "./browsers.js";

export const hasWebKit = () => Boolean(findProgram("WebKitWebDriver") && findProgram("xvfb-run"));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** @param {(page: import("./play.js").Driver) => Promise<void>} use */
export async function withWebKit(use) {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });

  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const session = `session/${(await post("session", { capabilities: {} })).sessionId}`;
    const evaluate = (script, ...args) =>
      post(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
    const find = (selector) => evaluate((selector) => document.querySelector(selector), selector);
    await use({
      evaluate,
      goto: (url) => post(`${session}/url`, { url }),
      click: async (selector) => post(`${session}/element/${Object.values(await find(selector))[0]}/click`, {}),
      waitForSelector: (selector) => expect.poll(() => find(selector), { message: selector }).not.toBeNull(),
    });
  } finally {
    process.kill(-driver.pid);
  }
}
