// Fits the page to its text, which CSS cannot measure.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const root = document.documentElement;
const findBars = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("header, .banner")]);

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

/**
 * A message too long for any size pushes the header off the screen, so that the board stays under the pointer.
 * @param {HTMLElement} message
 */
function fitMessage(message) {
  const growth = shrinkToFit(message) - overgrowth;
  if (!growth) return;
  overgrowth += growth;
  root.style.setProperty("--overgrowth", `${overgrowth}px`);
  if (!find("#game").hidden) scrollBy(0, Math.min(growth, Math.max(0, message.getBoundingClientRect().top)));
}

/** The boards take the height that the header and any banners leave. */
function measureBars() {
  let height = 0;
  for (const bar of findBars()) {
    if (!bar.hidden) height += bar.offsetHeight + parseFloat(getComputedStyle(bar).marginBottom);
  }
  // Setting a property of the root restyles the whole page, and the style sheet's own value is usually right.
  if (getComputedStyle(root).getPropertyValue("--bars").trim() !== `${height}px`) root.style.setProperty("--bars", `${height}px`);
}

/** On a phone the board leaves room for a mission's goals. It keeps its size when they go at the end of the game. */
function measureGoals() {
  const goals = find("#goals");
  if (!goals.hidden && goals.offsetHeight > 0) find("#game").style.setProperty("--goals-height", `${goals.offsetHeight}px`);
}

/** Fits the page after every change to the parts that are measured, and to the window's size. */
export function keepFitted() {
  const message = find("#message");
  function fitAll() {
    shrinkToFit(find("#matchup"));
    measureBars();
    measureGoals();
    fitMessage(message);
  }

  const observer = new MutationObserver(fitAll);
  for (const box of [...findBars(), find("#status"), find("#goals")]) {
    observer.observe(box, { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] });
  }
  addEventListener("resize", fitAll);
}
