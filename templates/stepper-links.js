// Addresses of steps, such as #fig-strip:4 and #fig-strip:median.

let addressTimer = 0;

/** @param {string} hash is written after a pause, since browsers ration changes of address */
function writeAddress(hash) {
  const { href } = location;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    if (location.href !== href) return; // the reader has followed a link meanwhile
    history.replaceState(history.state, "", new URL(hash, href));
    dispatchEvent(new Event("cleave-address"));
  }, 120);
}

/**
 * Returns the frame that a step's number or name stands for, or 0.
 * @param {Element} figure
 * @param {string} step
 */
function frameOf(figure, step) {
  const names = [...figure.querySelectorAll(".cv-narration p")].map((sentence) => sentence.getAttribute("data-name"));
  const frame = step === "last" ? names.length : names.indexOf(step) + 1 || Number(step);
  return frame >= 1 && frame <= names.length ? frame : 0;
}

function followStepLink(scrolls = true) {
  const { element: figure, detail: step } = placeAt(location.hash);
  if (!step || !figure?.matches("figure.cv")) return;
  const frame = frameOf(figure, step);
  reveal(figure);
  if (frame) figure.dispatchEvent(new CustomEvent("cleave-step", { detail: frame }));
  if (!scrolls || figure.closest(".cv-full, :root.deck")) return;
  const scroll = () => figure.scrollIntoView({ block: figure.offsetHeight < innerHeight ? "nearest" : "start" });
  scroll();
  const place = scrollY;
  document.fonts.ready.then(() => scrollY === place && scroll()); // they change the height of the text above
}

addEventListener("DOMContentLoaded", () => {
  // A reader who reloads or comes back may have read on, and the browser returns to that place.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  followStepLink(!["reload", "back_forward"].includes(visit?.type));
});
addEventListener("hashchange", () => followStepLink());
addEventListener("click", (event) => {
  const link = targetWithin(event, "a");
  if (!(link instanceof HTMLAnchorElement) || link.href !== location.href) return; // for any other link, the hash changes
  clearTimeout(addressTimer);
  followStepLink();
});
