// Gives a figure the whole screen, or the whole window where the browser refuses, as an iPhone does.

class StepperScreen {
  /**
   * @param {HTMLElement} figure
   * @param {() => void} onChange
   */
  constructor(figure, onChange) {
    this.figure = figure;
    this.onChange = onChange;
    this.button = findPart(figure, ".cv-enlarge", HTMLButtonElement);
    this.isFull = false;
    this.place = { left: 0, top: 0 };
    /** @type {Element[]} */
    this.covered = [];
    figure.addEventListener("fullscreenchange", () => document.fullscreenElement || this.restore());
    // After a click with the mouse, a clicker's Space must step, and not press that button again.
    figure.addEventListener("click", ({ detail }) => this.isFull && detail && figure.focus());
  }

  async enter() {
    const { figure } = this;
    this.place = { left: scrollX, top: scrollY };
    for (let inner = /** @type {Element} */ (figure); inner.parentElement; inner = inner.parentElement) {
      this.covered.push(...[...inner.parentElement.children].filter((other) => other !== inner && !other.hasAttribute("inert")));
    }
    this.setFull(true);
    addEventListener("cleave-changed", this.restoreIfReplaced);
    try {
      await figure.requestFullscreen();
    } catch {
      figure.popover = "manual"; // which lifts it out of any box that would hold a fixed element
      figure.showPopover?.();
    }
    figure.focus();
    this.onChange();
  }

  leave() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.restore();
  }

  /** The preview may take the figure away, and the rest of the page must not stay inert. */
  restoreIfReplaced = () => this.figure.isConnected || this.restore();

  restore() {
    removeEventListener("cleave-changed", this.restoreIfReplaced);
    this.figure.popover = null;
    this.setFull(false);
    this.covered = [];
    this.button.focus({ preventScroll: true });
    scrollTo({ ...this.place, behavior: "instant" });
  }

  /** @param {boolean} isFull */
  setFull(isFull) {
    this.isFull = this.figure.classList.toggle("cv-full", isFull);
    this.button.setAttribute("aria-pressed", String(isFull));
    for (const element of this.covered) element.toggleAttribute("inert", isFull);
    this.onChange();
  }
}
