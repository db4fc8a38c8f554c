// Fits a step's picture, sentence and marked line to one screen: the full screen, or a phone's.
// Panels that do not fit together take turns, and the listing scrolls in a window.

const leastUnit = 0.85; // pixels, at which the smallest type is 11 px

/**
 * The height in units of panels that wrap as the style sheet wraps them.
 * @param {Panel[]} panels
 * @param {number} across
 */
function wrappedHeight(panels, across) {
  let [x, top, bottom] = [0, 0, 0];
  for (const { width, height, below } of panels) {
    if (below || x + width > across) [x, top] = [0, bottom];
    [x, bottom] = [x + width + 16, Math.max(bottom, top + height)];
  }
  return bottom;
}

/**
 * Finds the largest scale at which all the panels fit, or else deals them into turns.
 * @param {Panel[]} panels
 * @param {number} width
 * @param {number} height
 * @param {number} mostUnit
 */
function planTurns(panels, width, height, mostUnit) {
  const most = Math.min(mostUnit, width / Math.max(...panels.map((panel) => panel.width)));
  /** @type {(some: Panel[], unit: number) => number} */
  const pixels = (some, unit) => wrappedHeight(some, (width - 1) / unit) * unit;
  for (let unit = most; unit >= leastUnit; unit *= 0.99) {
    if (pixels(panels, unit) <= height) return { unit, turns: [panels], height: pixels(panels, unit) };
  }
  const unit = Math.min(most, Math.max(leastUnit, height / Math.max(...panels.map((panel) => panel.height))));
  /** @type {Panel[][]} */
  const turns = [];
  for (const panel of panels) {
    const turn = turns.at(-1);
    if (turn && pixels([...turn, panel], unit) <= height) turn.push(panel);
    else turns.push([panel]);
  }
  return { unit, turns, height: Math.min(height, Math.max(...turns.map((turn) => pixels(turn, unit)))) };
}

/**
 * Scrolls a box, and never the page, so that some of its contents are in its middle.
 * @param {Element} box
 * @param {Element[]} contents
 */
function panTo(box, contents) {
  const scrolls = box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY === "auto";
  if (!scrolls) return box.removeAttribute("tabindex");
  box.setAttribute("tabindex", "0");
  const places = contents.map((element) => element.getBoundingClientRect()).filter(({ width, height }) => width || height);
  if (!places.length) return;
  const bottom = Math.max(...places.map((place) => place.bottom));
  const top = Math.max(Math.min(...places.map((place) => place.top)), bottom - box.clientHeight);
  box.scrollTop += (top + bottom - box.clientHeight) / 2 - box.getBoundingClientRect().top;
}

class StepperFit {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.stage = findPart(figure, ".cv-stage", HTMLElement);
    this.dots = findPart(figure, ".cv-turns", HTMLElement);
    this.listing = figure.querySelector(".cv-code pre > *");
    this.panels = panelsOf(this.stage);
    this.turns = [this.panels];
    this.fitted = false;

    let measuredFor = "";
    const measureIfResized = () => {
      const size = `${figure.clientWidth} ${document.documentElement.clientHeight}`;
      if (size !== measuredFor && figure.isConnected && !matchMedia("print").matches) this.measure();
      measuredFor = size;
    };
    measureIfResized();
    addEventListener("resize", measureIfResized);
    new ResizeObserver(() => requestAnimationFrame(measureIfResized)).observe(figure); // as when a tab opens
    document.fonts.addEventListener("loadingdone", () => this.measure());
  }

  measure() {
    const { figure, stage } = this;
    const isFull = figure.matches(".cv-full");
    const isNarrow = matchMedia("screen and (max-width: 40rem)").matches;
    if (!isFull && !isNarrow && !this.fitted) return;
    const screenHeight = isFull ? figure.clientHeight : document.documentElement.clientHeight;
    /** @type {(name: string, pixels: number) => void} */
    const set = (name, pixels) => figure.style.setProperty(name, `${pixels}px`);
    const spare = () => {
      const end = this.listing?.parentElement ?? findPart(figure, ".cv-narration", HTMLElement);
      return screenHeight - 12 - (end.getBoundingClientRect().bottom - stage.getBoundingClientRect().top);
    };

    figure.classList.remove("cv-compact");
    this.deal([this.panels]);
    const ownUnit = this.panels[0].svg.getBoundingClientRect().width / this.panels[0].width;
    const isCompact = !isFull && isNarrow && ownUnit > 0 && spare() < 0;
    figure.classList.toggle("cv-compact", isCompact);
    this.fitted = isFull || isCompact;
    if (this.fitted) {
      const leastWindow = Math.max(58, ...this.markedLines().map((line) => line.clientHeight));
      set("--window", leastWindow);
      const plan = () => {
        const height = isFull ? stage.clientHeight : Math.max(stage.clientHeight + spare(), screenHeight / 3);
        return planTurns(this.panels, stage.clientWidth, height, isFull ? Infinity : ownUnit);
      };
      this.deal(plan().turns); // whose dots take room
      const { unit, turns, height } = plan();
      this.deal(turns);
      set("--fitted", unit);
      set("--stage", Math.ceil(height));
      if (isCompact) set("--window", leastWindow + Math.max(0, spare()));
    }
    this.follow(true);
  }

  /** The lines of the listing that any step marks. */
  markedLines() {
    const numbers = [...this.figure.querySelectorAll(".cv-calls > div")].map((stack) => Number(stack.getAttribute("data-line")));
    return [...(this.listing?.children ?? [])].filter((_, i) => numbers.includes(i + 1));
  }

  /** @param {Panel[][]} turns */
  deal(turns) {
    this.turns = turns;
    const dots = turns.map((turn, i) => {
      const dot = make("button", { type: "button", "aria-label": `${this.dots.dataset.label} ${i + 1}` });
      dot.addEventListener("click", () => this.showTurn(turn));
      return dot;
    });
    this.dots.replaceChildren(...(dots.length > 1 ? dots : []));
    this.showTurn(turns[0]);
  }

  /** @param {Panel[]} turn */
  showTurn(turn) {
    for (const panel of this.panels) panel.svg.classList.toggle("cv-waiting", !turn.includes(panel));
    [...this.dots.children].forEach((dot, i) => dot.setAttribute("aria-pressed", String(this.turns[i] === turn)));
  }

  /** Brings into view what the current step is about. */
  follow(always = false) {
    if (!this.fitted && !always) return;
    const panel = this.panels[Number(this.figure.querySelector(".cv-narration .cv-current")?.getAttribute("data-focus"))];
    this.showTurn(this.turns.find((turn) => turn.includes(panel)) ?? this.panels);
    const [active, answer] = ["active", "answer"].map((role) =>
      [...panel.svg.querySelectorAll(`[class^=cv-${role}]:not([display=none] *)`)]);
    if (!active.length && !answer.length) this.stage.scrollTop = 0;
    panTo(this.stage, active.length ? active : answer);
    if (this.listing) panTo(this.listing, [...this.listing.querySelectorAll(".cv-marked")]);
  }
}
