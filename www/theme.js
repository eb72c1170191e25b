// Applies the link's or the saved theme before the first paint, and keeps the browser's own bars in the page's theme.
"use strict";

(() => {
  const page = document.documentElement;
  const [light, dark] = /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll('meta[name="theme-color"]'));
  const [day, night] = [light.content, dark.content];

  // Each tag speaks for one kind of device, so a chosen theme goes into both.
  new MutationObserver(() => {
    light.content = page.dataset.theme === "dark" ? night : day;
    dark.content = page.dataset.theme === "light" ? day : night;
  }).observe(page, { attributeFilter: ["data-theme"] });

  try {
    page.dataset.theme = new URLSearchParams(location.search).get("theme") ?? JSON.parse(localStorage["battleship.data.settings"] ?? localStorage["battleship.settings"]).theme;
  } catch {
    // Nothing is saved, or storage is forbidden: the theme follows the device.
  }
})();
