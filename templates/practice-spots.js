// Lays buttons over the cells and points of a figure.

/** @typedef {{panel?: number, box: number[], round?: boolean, text: string, detail?: string, right?: boolean}} Spot */

/** @type {Record<string, number[]>} */
const spotDirections = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class SpotLayer {
  /**
   * @param {HTMLElement} board which holds the figure
   * @param {string} label
   * @param {(spot: Spot, button: HTMLButtonElement) => void} choose
   */
  constructor(board, label, choose) {
    this.board = board;
    this.choose = choose;
    this.panels = [...board.querySelectorAll(".cv-stage > .cv-panel")];
    /** @type {Map<HTMLButtonElement, Spot>} */
    this.spots = new Map();
    this.element = board.appendChild(make("div", { class: "practice-spots", role: "group", "aria-label": label }));
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    const observer = new ResizeObserver(() => this.place());
    [board, ...this.panels].forEach((element) => observer.observe(element));
  }

  /** @param {Spot[]} spots */
  show(spots) {
    this.spots = new Map(spots.map((spot) => [this.buttonFor(spot), spot]));
    const buttons = [...this.spots.keys()];
    this.element.replaceChildren(...buttons);
    this.element.hidden = !buttons.length;
    if (buttons.length) buttons[0].tabIndex = 0;
    this.place();
  }

  /** @param {Spot} spot */
  buttonFor(spot) {
    const name = spot.detail ? `${spot.text}, ${spot.detail}` : spot.text;
    const button = make("button", { type: "button", tabindex: "-1", "aria-label": name });
    button.classList.toggle("round", !!spot.round);
    button.addEventListener("click", () => this.choose(spot, button));
    // The whole figure is one stop for the Tab key.
    button.addEventListener("focus", () => this.spots.forEach((_, other) => (other.tabIndex = other === button ? 0 : -1)));
    return button;
  }

  /** @param {number[]} [near] a box, whose nearest spot takes the focus */
  focus(near) {
    const distance = (/** @type {Spot} */ { box }) => (near ? Math.hypot(box[0] - near[0], box[1] - near[1]) : 0);
    [...this.spots].sort(([, a], [, b]) => distance(a) - distance(b))[0]?.[0].focus({ preventScroll: true });
  }

  place() {
    const origin = this.board.getBoundingClientRect();
    const frames = this.panels.map((panel) => panel.getBoundingClientRect());
    for (const [button, { panel = 0, box: [left, top, right, bottom] }] of this.spots) {
      const { x, y, width } = frames[panel];
      const unit = width / /** @type {SVGSVGElement} */ (this.panels[panel]).viewBox.baseVal.width;
      button.style.cssText = `left:${x - origin.x + left * unit}px;top:${y - origin.y + top * unit}px;` +
        `width:${(right - left) * unit}px;height:${(bottom - top) * unit}px`;
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const buttons = [...this.spots.keys()];
    const from = buttons.findIndex((button) => button === event.target);
    const [dx, dy] = spotDirections[event.key] ?? [];
    if (dx === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // Left and right go through the spots in order, so that none can be out of reach.
    if (dx) return buttons[from + dx]?.focus();
    const start = buttons[from].getBoundingClientRect();
    const ahead = buttons.map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { button, along: (y - start.y) * dy, aside: Math.abs(x - start.x) };
    });
    ahead.filter(({ along }) => along > 1).sort((a, b) => a.along + 2 * a.aside - b.along - 2 * b.aside)[0]?.button.focus();
  }
}
