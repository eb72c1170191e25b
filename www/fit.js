// Fits the top of the page to its text, which CSS cannot measure.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const root = document.documentElement;
const message = find("#message");
const bars = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("header, .banner")]);

/** Font sizes in rem, down to the smallest that is easy to read. */
const FONT_SIZES = [1.05, 0.9, 0.82, 0.76, 0.7];

/** How far the status line has outgrown its usual height, in pixels. */
let overgrowth = 0;

/**
 * Makes a box's text smaller until it fits the box's `min-height`, and returns the pixels by which it still does not.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  box.style.fontSize = "";
  const { minHeight, fontSize } = getComputedStyle(box);
  const excess = () => Math.max(0, box.offsetHeight - Math.ceil(parseFloat(minHeight)));
  for (const size of FONT_SIZES) {
    if (!excess()) break;
    box.style.fontSize = `min(${size}rem, ${fontSize})`;
  }
  return excess();
}

/** A message too long for any size pushes the header off the screen, so that the board stays under the pointer. */
function fitMessage() {
  const growth = shrinkToFit(message) - overgrowth;
  if (!growth) return;
  overgrowth += growth;
  root.style.setProperty("--overgrowth", `${overgrowth}px`);
  if (!find("#game").hidden) scrollBy(0, Math.min(growth, Math.max(0, message.getBoundingClientRect().top)));
}

/** The boards take the height that the header and any banners leave. */
function measureBars() {
  let height = 0;
  for (const bar of bars) {
    if (!bar.hidden) height += bar.offsetHeight + parseFloat(getComputedStyle(bar).marginBottom);
  }
  // Setting a property of the root restyles the whole page, and the style sheet's own value is usually right.
  if (getComputedStyle(root).getPropertyValue("--bars").trim() !== `${height}px`) root.style.setProperty("--bars", `${height}px`);
}

function fitAll() {
  shrinkToFit(find("#matchup"));
  measureBars();
  fitMessage();
}

/** Fits the page after every change to its top, and to the window's size. */
export function keepFitted() {
  const observer = new MutationObserver(fitAll);
  for (const box of [...bars, find("#status")]) {
    observer.observe(box, { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] });
  }
  addEventListener("resize", fitAll);
}
