// Steps through figures. Every frame is already in the page; this only chooses which shows.

/** @typedef {{svg: SVGSVGElement, width: number, height: number, below: boolean}} Panel in the figure's units */

/** @type {(stage: Element) => Panel[]} */
const panelsOf = (stage) => [...stage.querySelectorAll("svg")].map((svg) => {
  const { width, height } = svg.viewBox.baseVal;
  return { svg, width, height, below: !!svg.previousElementSibling?.matches(".cv-break") };
});

/**
 * @param {Element} element whose data-frames is a list such as "1-3 7"
 * @param {number} frame
 */
function showsIn(element, frame) {
  return (element.getAttribute("data-frames") ?? "").split(" ").some((span) => {
    const [first, last = first] = span.split("-").map(Number);
    return frame >= first && frame <= last;
  });
}

const wantsLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {Record<string, number>} */
const arrowKeys = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, number>} */
const clickerKeys = { ...arrowKeys, ArrowUp: -1, ArrowDown: 1, PageUp: -1, PageDown: 1, " ": 1 };

class Stepper {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.sentences = [...figure.querySelectorAll(".cv-narration p")];
    this.groups = [...figure.querySelectorAll(".cv-stage [data-frames]")];
    this.stacks = [...figure.querySelectorAll(".cv-calls > div")];
    this.codeLines = [...figure.querySelectorAll(".cv-code-line")];
    this.slider = findPart(figure, ".cv-controls input", HTMLInputElement);
    this.count = findPart(figure, ".cv-count", HTMLAnchorElement);
    this.playButton = findPart(figure, ".cv-play", HTMLButtonElement);
    this.announcement = findPart(figure, ".cv-announcement", HTMLElement);
    this.last = this.sentences.length;
    this.frame = this.last;
    this.timer = 0;
    this.hasMoved = false;
    this.motion = new StepMotion(figure);
    // A deck of slides and a round of practice have layouts and addresses of their own.
    this.fit = figure.closest(":root.deck, .practice") ? undefined : new StepperFit(figure);
    this.screen = new StepperScreen(figure, () => this.fit?.measure());

    findPart(figure, ".cv-previous", HTMLButtonElement).addEventListener("click", () => this.step(-1));
    findPart(figure, ".cv-next", HTMLButtonElement).addEventListener("click", () => this.step(+1));
    findPart(figure, ".cv-enlarge", HTMLButtonElement).addEventListener("click", () => this.toggleScreen());
    this.playButton.addEventListener("click", () => (this.timer ? this.pause() : this.play()));
    this.slider.addEventListener("input", () => this.choose(this.slider.valueAsNumber));
    figure.addEventListener("keydown", (event) => this.onKey(event));
    figure.addEventListener("cleave-step", (event) => {
      if (!(event instanceof CustomEvent) || !Number.isInteger(event.detail)) return;
      this.pause();
      this.show(event.detail);
    });
    // A click on the picture gives it the arrow keys, without adding a stop for the Tab key.
    figure.tabIndex = -1;
  }

  /** A figure opens at its result, but a talk begins with the question. */
  toggleScreen() {
    if (this.screen.isFull) return this.screen.leave();
    if (!this.hasMoved) this.choose(1);
    this.screen.enter();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target } = event;
    const pressesButton = key === " " && target instanceof HTMLButtonElement;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || pressesButton) return;
    const direction = (this.screen.isFull ? clickerKeys : arrowKeys)[key];
    if (direction) this.step(direction, event.repeat);
    else if (key === "Home") this.choose(1);
    else if (key === "End") this.choose(this.last);
    else if (key === "Escape" && this.screen.isFull) this.screen.leave();
    else return;
    event.preventDefault();
    event.stopPropagation(); // mdBook would turn the page
  }

  /**
   * In the page a figure opens at its result, so there the step after the last is the first.
   * @param {number} direction
   */
  step(direction, keyIsHeld = false) {
    const frame = this.frame + direction;
    this.choose(this.screen.isFull || keyIsHeld ? frame : ((frame - 1 + this.last) % this.last) + 1);
  }

  /** @param {number} frame the reader's own choice, which the address follows */
  choose(frame) {
    this.pause();
    this.show(frame);
    if (this.fit) writeAddress(this.count.hash);
  }

  /** @param {number} wanted */
  show(wanted) {
    const frame = Math.min(Math.max(wanted, 1), this.last);
    this.motion.change(this.frame, frame, () => {
      for (const group of this.groups) {
        if (showsIn(group, frame)) group.removeAttribute("display");
        else group.setAttribute("display", "none");
      }
      this.sentences.forEach((sentence, i) => sentence.classList.toggle("cv-current", i + 1 === frame));
      this.stacks.forEach((stack, i) => stack.classList.toggle("cv-current", i + 1 === frame));
      const line = Number(this.stacks[frame - 1]?.getAttribute("data-line"));
      this.codeLines.forEach((code, i) => code.classList.toggle("cv-marked", i + 1 === line));
      this.fit?.follow();
    });
    this.frame = this.slider.valueAsNumber = frame;
    this.hasMoved = true;
    this.slider.style.setProperty("--done", `${(100 * (frame - 1)) / (this.last - 1)}%`);
    this.count.textContent = `${frame} / ${this.last}`;
    this.count.href = `#${this.figure.id}:${frame}`;
    this.announcement.replaceChildren(...copyOfContents(this.sentences[frame - 1]));
  }

  play() {
    const advance = () => {
      this.choose((this.frame % this.last) + 1);
      if (this.frame === this.last) return;
      this.setPlaying(true);
      this.timer = setTimeout(advance, this.readingTime());
    };
    advance();
  }

  /** Milliseconds to stay on the current frame; longer for readers who ask for less motion. */
  readingTime() {
    const characters = this.sentences[this.frame - 1].textContent?.length ?? 0;
    const pace = this.figure.matches(":lang(zh)") ? 45 : 20;
    return (600 + pace * characters) * (wantsLessMotion() ? 2 : 1);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.setPlaying(false);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playButton.classList.toggle("playing", playing);
    this.playButton.setAttribute("aria-label", this.playButton.dataset[playing ? "pause" : "play"] ?? "");
  }
}

function setUpSteppers() {
  // A page that joins several chapters has this script once for each, and a stepper sets tabindex.
  for (const figure of document.querySelectorAll("figure.cv-steps:not([tabindex])")) {
    if (figure instanceof HTMLElement) new Stepper(figure);
  }
}

addEventListener("DOMContentLoaded", setUpSteppers);
addEventListener("cleave-changed", setUpSteppers); // the preview has replaced part of the page
