// Guesses the player's language before the module has started, and fetches message catalogues.
import { fileUrl, noteFailedDownload } from "./files.js";

/** The build fills this in from the catalogues. The default language comes first. */
const LANGUAGES = __LANGUAGES__;

/** @param {unknown} code */
const withCode = (code) => LANGUAGES.find((language) => language.code === code);

function savedCode() {
  try {
    // The second key is release 1's. The module has not yet had the chance to migrate it.
    return JSON.parse(localStorage["battleship.data.settings"] ?? localStorage["battleship.settings"]).language;
  } catch {
    // Nothing is saved, or storage is forbidden.
    return undefined;
  }
}

/** Returns the first of the browser's languages that the game has, by the same rule as `Language::preferred`. */
function preferredLanguage() {
  /** @type {string[]} */
  const unsuitable = [];
  for (const tag of navigator.languages) {
    const language = withCode(tag.split("-")[0]);
    if (!language) continue;
    if (language.notFor.some((start) => tag.startsWith(start))) unsuitable.push(language.code);
    // Browsers add the bare code after a regional tag by themselves, so that is not a second choice.
    else if (!unsuitable.includes(tag)) return language;
  }
  return LANGUAGES[0];
}

/** Returns the language that the controller will choose. After a wrong guess it would fetch a second catalogue. */
export function guessLanguage() {
  return withCode(new URLSearchParams(location.search).get("lang")) ?? withCode(savedCode()) ?? preferredLanguage();
}

/** @param {string} code */
export async function fetchCatalogue(code) {
  try {
    // The browser refuses anything but the whole file: plain text has no syntax that would give a damaged one away.
    const response = await fetch(fileUrl(`catalogues/${code}.txt`), { integrity: withCode(code)?.integrity });
    return await response.text();
  } catch (error) {
    noteFailedDownload();
    throw error;
  }
}
