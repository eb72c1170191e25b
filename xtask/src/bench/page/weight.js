// What a first visit downloads.
import { buildFolder } from "../../../../tests/browser/support/host.js";
import { open } from "../../../../tests/browser/support/play.js";
import { kilobytes } from "./figures.js";

/** @param {{ bytes: number }[]} files */
const summary = (files) => ({ requests: files.length, "kB gzipped": kilobytes(files.reduce((sum, { bytes }) => sum + bytes, 0)) });

export async function measureWeight({ visit, host }) {
  host.sent = [];
  await visit(async (page) => {
    await open(page, "index.html");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  });

  const rows = {};
  for (const { name } of host.sent) {
    rows[name.replace(buildFolder(host.files), "")] = summary(host.sent.filter((file) => file.name === name));
  }
  // The page asks for this script once it is playable.
  const offlineScript = host.sent.findIndex(({ name }) => name.endsWith("offline.js"));
  rows["until playable"] = summary(host.sent.slice(0, offlineScript));
  rows["with the offline copy"] = summary(host.sent);
  return { title: "Everything that a first visit fetches", rows };
}
