// Runs before the first paint. It applies the theme, and decides whether to draw the empty boards while the game loads.
"use strict";

(() => {
  const root = document.documentElement;
  const parameters = new URLSearchParams(location.search);

  /** Keeps the browser's own bars in the page's theme. Each tag is for one kind of device, so a chosen theme goes into both. */
  function syncThemeColor() {
    const [lightTag, darkTag] = /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll('meta[name="theme-color"]'));
    const light = lightTag.content;
    const dark = darkTag.content;
    new MutationObserver(() => {
      lightTag.content = root.dataset.theme === "dark" ? dark : light;
      darkTag.content = root.dataset.theme === "light" ? light : dark;
    }).observe(root, { attributeFilter: ["data-theme"] });
  }

  /** @returns {string | undefined} */
  function savedTheme() {
    try {
      // The second key is release 1's. The module has not yet had the chance to migrate it.
      return JSON.parse(localStorage["battleship.data.settings"] ?? localStorage["battleship.settings"]).theme;
    } catch {
      // Nothing is saved, or storage is forbidden.
      return undefined;
    }
  }

  function hasSavedData() {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith("battleship."));
    } catch {
      return false;
    }
  }

  syncThemeColor();
  const theme = parameters.get("theme") ?? savedTheme();
  if (theme) root.dataset.theme = theme;

  // Only a plain first visit is sure to open on the default boards. A link or a saved game may lead anywhere.
  const isLink = location.hash !== "" || /rules|opponent/.test(location.search);
  if (!isLink && !hasSavedData()) root.dataset.firstVisit = "";
})();
