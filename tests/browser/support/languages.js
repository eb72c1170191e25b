import { readdirSync } from "node:fs";
import { basename } from "node:path";

const files = readdirSync(new URL("../../../src/app/language", import.meta.url));

/** The code of each language that has a catalogue, such as "fr". A new catalogue is tested without a change here. */
export const LANGUAGES = files.filter((name) => name.endsWith(".txt")).map((name) => basename(name, ".txt"));

if (LANGUAGES.length === 0) throw new Error("No catalogue was found in src/app/language");
