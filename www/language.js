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
const catalogueUrl = (code) => new URL(`../catalogues/${code}.txt`, import.meta.url).href;

/**
 * The catalogues that this page has fetched, by address. offline.js adds them to the offline copy.
 * @type {Map<string, string>}
 */
export const fetchedCatalogues = new Map();

/** @param {string} code */
export async function fetchCatalogue(code) {
  try {
    // The browser refuses anything but the whole file: plain text has no syntax that would give a damaged one away.
    const response = await fetch(fileUrl(`catalogues/${code}.txt`), { integrity: withCode(code)?.integrity });
    const text = await response.text();
    fetchedCatalogues.set(catalogueUrl(code), text);
    dispatchEvent(new Event("cataloguefetched"));
    return text;
  } catch (error) {
    noteFailedDownload();
    throw error;
  }
}

/** Returns the most suitable catalogue in the offline copy, if that has any. */
async function storedCatalogue() {
  try {
    for (const { code } of [withCode(savedCode()) ?? preferredLanguage(), preferredLanguage(), ...LANGUAGES]) {
      const response = await caches.match(catalogueUrl(code), { ignoreVary: true });
      if (response) return { code, text: await response.text() };
    }
  } catch {
    // There are no caches on plain http and in some frames.
  }
  return undefined;
}

/**
 * Returns the catalogue to start with: the wanted one, or else one from the offline copy. The controller then tries the
 * wanted one again, and tells the player if that fails.
 * @param {string} code
 */
export async function firstCatalogue(code) {
  try {
    return { code, text: await fetchCatalogue(code) };
  } catch (error) {
    const stored = await storedCatalogue();
    if (!stored) throw error;
    return stored;
  }
}
