// Installs what is missing of the things named as arguments: chromium, firefox, fonts.
// Debian's packages come first where they can be installed. Elsewhere the browsers go into the user's cache folder.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

import { Browser, detectBrowserPlatform, install, resolveBuildId } from "@puppeteer/browsers";

import { DOWNLOADS, findChromium, findFirefox, findProgram } from "./browsers.js";

/** @param {string[]} command */
function run([program, ...args]) {
  execFileSync(program, args, { stdio: "inherit", shell: process.platform === "win32" });
}

const NEEDS = {
  chromium: {
    present: () => findChromium().executablePath,
    debian: "chromium-headless-shell",
    download: () => run(["npx", "playwright", "install", "--no-shell", "chromium"]),
    advice: "Install Chromium or Chrome, or set BATTLESHIP_CHROMIUM to its path.",
  },
  firefox: {
    present: findFirefox,
    debian: "firefox-esr",
    async download() {
      const buildId = await resolveBuildId(Browser.FIREFOX, detectBrowserPlatform(), "stable");
      await install({ browser: Browser.FIREFOX, buildId, cacheDir: DOWNLOADS });
    },
    advice: "Install Firefox, or set BATTLESHIP_FIREFOX to its path.",
  },
  fonts: {
    // macOS and Windows come with Chinese fonts.
    present: () => process.platform !== "linux" || spawnSync("fc-list", [":lang=zh"]).stdout?.length > 0,
    debian: "fonts-noto-cjk",
    optional: true,
    advice: "No Chinese font is installed, so that language will be drawn as boxes.",
  },
};

/** The words that run apt-get as root without a prompt, if that can be done. Ubuntu's browsers are snaps. */
function aptGet() {
  const debian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (!debian || !findProgram("apt-get")) return undefined;
  const apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  if (process.getuid?.() === 0) return apt;
  return spawnSync("sudo", ["-n", "true"]).status === 0 ? ["sudo", "-n", ...apt] : undefined;
}

/**
 * @param {string} what
 * @param {() => unknown} attempt
 */
async function tryInstalling(what, attempt) {
  console.error(`Installing ${what}`);
  try {
    await attempt();
  } catch (error) {
    console.error(`warning: ${error.message}`);
  }
}

const missing = () => process.argv.slice(2).filter((name) => !NEEDS[name].present());

const packages = missing().map((name) => NEEDS[name].debian);
const apt = packages.length > 0 && aptGet();
if (apt) {
  await tryInstalling(`${packages.join(", ")} with apt-get`, () => {
    run([...apt, "update"]);
    run([...apt, "install", "--yes", "--no-install-recommends", "fontconfig", "fonts-dejavu-core", ...packages]);
  });
}
for (const name of missing()) {
  if (NEEDS[name].download) await tryInstalling(`${name} in the user's cache folder`, NEEDS[name].download);
}
for (const { optional, advice } of missing().map((name) => NEEDS[name])) {
  console.error(`${optional ? "warning" : "error"}: ${advice}`);
  if (!optional) process.exitCode = 1;
}
