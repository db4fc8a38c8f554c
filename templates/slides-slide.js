// Makes slides of the sections that the author wrote. A slide has a stop for each click that it takes.

/** @typedef {{reveals?: Element, figure?: SlideFigure, view?: number}} SlideStop */

class Slide {
  /**
   * @param {HTMLElement} element
   * @param {Map<Element, SlideFigure>} figures
   * @param {Element[]} notes
   */
  constructor(element, figures, notes) {
    this.element = element;
    this.notes = notes;
    this.figures = [...element.querySelectorAll("figure.cv")].flatMap((figure) => figures.get(figure) ?? [])
      .filter((figure) => figure.views.length); // a hidden one has none
    this.heading = element.matches(".continued") ? null : element.querySelector(":scope > :is(h1, h2)[id]");
    /** @type {SlideStop[]} */
    this.stops = [{}];
    const [since, onwards] = [new Range(), new Range()];
    since.selectNodeContents(element);
    onwards.selectNodeContents(element);
    const repeated = element.querySelector(":scope > .repeated");
    if (repeated) since.setStartAfter(repeated);
    for (const mark of element.querySelectorAll(".pause, .incremental li:not(.nonincremental li), .solution, .worked, figure.cv")) {
      const figure = figures.get(mark);
      figure?.views.slice(1).forEach((_, i) => this.stops.push({ figure, view: i + 1 }));
      if (figure || mark.closest(".cv") || mark.matches(".continued")) continue;
      since.setEndBefore(mark);
      onwards.setStartBefore(mark);
      if (SlideFlow.holdsContent(since) && SlideFlow.holdsContent(onwards)) this.stops.push({ reveals: mark });
      since.setStartBefore(mark);
    }
    this.last = this.stops.length - 1;
  }

  /** Lays out all the sections, at their full size and one at a time. */
  static layOutAll() {
    /** @type {Slide[]} */
    const slides = [];
    for (const section of document.querySelectorAll("main > .slide")) {
      const notes = [...section.querySelectorAll(".speakers-notes:not(.speakers-notes *)")];
      notes.forEach((note) => note.remove());
      const whole = new Range();
      whole.selectNodeContents(section);
      if (section instanceof HTMLElement && SlideFlow.holdsContent(whole)) {
        slides.push(...Slide.layOut(section, notes));
      } else {
        slides.at(-1)?.notes.push(...notes);
        section.remove();
      }
    }
    slides.slice(1).forEach((slide, i) => (slide.element.dataset.number = String(i + 2)));
    return slides;
  }

  /**
   * @param {HTMLElement} element
   * @param {Element[]} notes
   */
  static layOut(element, notes) {
    /** @type {Map<Element, SlideFigure>} */
    const figures = new Map();
    for (const figure of element.querySelectorAll("figure")) if (figure.matches(".cv")) figures.set(figure, new SlideFigure(figure));
    for (const details of element.querySelectorAll("details")) Object.assign(details, { name: "", open: true });
    const heading = element.querySelector(":scope > :is(h1, h2):first-child");
    const slides = [];
    element.classList.add("measured");
    SlideFlow.narrow(element);
    const repeated = SlideFlow.repeat(heading);
    for (;;) {
      const rest = new SlideFlow(element, element, figures).cut();
      slides.push(new Slide(element, figures, notes));
      element.classList.remove("measured");
      if (!rest.hasChildNodes()) return slides;
      const next = make("section", { class: "slide continued measured" }, ...repeated.map((copy) => copy.cloneNode(true)), rest);
      element.after(next);
      element = next;
    }
  }

  /**
   * Returns the view that a figure has at a stop.
   * @param {SlideFigure} figure
   * @param {number} stop
   */
  viewAt = (figure, stop) => this.stops.slice(0, stop + 1).filter((passed) => passed.figure === figure).length;

  /** @param {number} stop */
  show(stop) {
    this.element.querySelectorAll(".unrevealed").forEach((part) => part.classList.remove("unrevealed"));
    const waiting = this.stops.slice(stop + 1).find((later) => later.reveals)?.reveals;
    waiting?.classList.add("unrevealed");
    for (let part = waiting; part && part !== this.element; part = part.parentElement ?? undefined) {
      for (let later = part.nextElementSibling; later; later = later.nextElementSibling) later.classList.add("unrevealed");
    }
    for (const figure of this.figures) figure.show(this.viewAt(figure, stop));
  }

  /** Returns a copy of the slide at each key frame, and at its end. */
  pages() {
    const wasCurrent = this.element.matches(".current");
    this.element.classList.add("current"); // a listing is measured as it moves
    const pages = this.stops.flatMap((_, stop) => {
      const moving = this.stops[stop + 1]?.figure;
      if (stop < this.last && !moving?.isKey(this.viewAt(moving, stop))) return [];
      this.show(stop);
      const page = /** @type {Element} */ (this.element.cloneNode(true));
      page.querySelectorAll(".cv-leaving").forEach((gliding) => gliding.remove());
      return [page];
    });
    this.element.classList.toggle("current", wasCurrent);
    return pages;
  }
}
