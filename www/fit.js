// Fits the top of the page to its words, which CSS cannot measure.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const [page, title, message, game] = ["html", "#matchup", "#message", "#game"].map(find);
const bars = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("header, .banner")]);

/** Font sizes in rem, down to the smallest that is fair to read. */
const SIZES = [1.05, 0.9, 0.82, 0.76, 0.7];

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
  for (const size of SIZES) {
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
  page.style.setProperty("--overgrowth", `${overgrowth}px`);
  if (!game.hidden) scrollBy(0, Math.min(growth, Math.max(0, message.getBoundingClientRect().top)));
}

/** The boards take the height that the header and any banners leave. */
function measureBars() {
  const heights = bars.map((bar) => bar.offsetHeight && bar.offsetHeight + parseFloat(getComputedStyle(bar).marginBottom));
  page.style.setProperty("--bars", `${heights.reduce((sum, height) => sum + height)}px`);
}

function fitAll() {
  shrinkToFit(title);
  measureBars();
  fitMessage();
}

const changes = new MutationObserver(fitAll);
for (const box of [...bars, message]) {
  changes.observe(box, { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] });
}
addEventListener("resize", fitAll);
fitAll();
