// Fills a slide, and cuts off what does not fit so that it can continue on another.

class SlideFlow {
  static bottom = 1020;
  static keptWhole = 640; // anything up to this height moves to the next slide rather than be split
  static tallestRepeated = 300;
  static leading = "h1, h2, h3, h4, h5, h6, .block-title, thead, summary, figure.table > figcaption, .worksheet-setting > p";

  /**
   * @param {HTMLElement} slide
   * @param {Element} box the slide, or one of its columns or cells
   * @param {Map<Element, SlideFigure>} figures
   */
  constructor(slide, box, figures) {
    this.slide = slide;
    this.box = box;
    this.figures = figures;
    this.bottom = slide.getBoundingClientRect().top + SlideFlow.bottom;
    /** @type {[Node, number] | undefined} just after the last thing that stays, which is never a heading */
    this.end = undefined;
    this.closed = false; // by a figure that needs the slide to itself
  }

  /** Returns what must continue, which may be nothing. */
  cut() {
    if (!this.placeChildren(this.box) || !this.end) return new DocumentFragment();
    let [node, offset] = this.end;
    const range = new Range();
    for (; ; [node, offset] = SlideFlow.after(node)) {
      range.selectNodeContents(node);
      range.setStart(node, offset);
      if (SlideFlow.holdsContent(range)) break;
      if (node === this.box) return new DocumentFragment();
    }
    range.setEnd(this.box, this.box.childNodes.length);
    /** @type {Element[]} */
    const split = [];
    for (let up = /** @type {Node | null} */ (node); up && up !== this.box; up = up.parentNode) {
      if (up instanceof Element) split.unshift(up);
    }
    const rest = range.extractContents();
    let copy = rest.firstElementChild;
    for (const [i, original] of split.entries()) {
      const inner = copy?.firstElementChild ?? null;
      if (copy) SlideFlow.resume(original, copy, i + 1 < split.length);
      copy = inner;
    }
    return rest;
  }

  /**
   * Makes the second half of an element read as its continuation.
   * @param {Element} original
   * @param {Element} copy
   * @param {boolean} withinChild
   */
  static resume(original, copy, withinChild) {
    copy.removeAttribute("id");
    copy.classList.add("continued");
    copy.classList.remove("continues");
    original.classList.add("continues");
    if (original instanceof HTMLOListElement && copy instanceof HTMLOListElement) {
      copy.start = original.start + original.children.length - Number(withinChild);
      if (copy.matches(".pseudocode")) copy.style.counterReset = `line ${copy.start - 1}`;
    }
    if (copy.matches("pre")) {
      copy.normalize();
      const start = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT).nextNode();
      if (start instanceof Text) start.data = start.data.replace(/^\n+/, "");
    }
    if (original instanceof HTMLTableElement && !copy.querySelector("thead")) copy.prepend(...SlideFlow.repeat(original.tHead));
  }

  /**
   * Returns a copy of a heading or a table's head for the next slide, or none if it would crowd out what continues.
   * @param {Element | null} head
   */
  static repeat(head) {
    if (!head || head.getBoundingClientRect().height > SlideFlow.tallestRepeated) return [];
    const copy = /** @type {Element} */ (head.cloneNode(true));
    [copy, ...copy.querySelectorAll("[id]")].forEach((part) => part.removeAttribute("id"));
    copy.classList.add("repeated");
    return [copy];
  }

  /**
   * @param {Node} node
   * @returns {[Node, number]}
   */
  static after(node) {
    const range = new Range();
    range.setStartAfter(node);
    return [range.startContainer, range.startOffset];
  }

  /** @param {Range} range */
  static holdsContent(range) {
    const root = range.commonAncestorContainer;
    const pictures = root instanceof Element ? [...root.querySelectorAll("img, svg, video, audio, iframe, canvas, object")] : [];
    return pictures.some((picture) => range.intersectsNode(picture)) || /\S/.test(range.toString());
  }

  /** @param {Node} node */
  keep(node) {
    this.end = SlideFlow.after(node);
    return false;
  }

  /** @param {Element | Range} thing */
  excess = (thing) => thing.getBoundingClientRect().bottom - this.bottom;

  /**
   * This and the other place methods report whether the slide is full.
   * @param {Node} parent
   * @returns {boolean}
   */
  placeChildren(parent) {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Text ? this.placeText(node) : node instanceof Element && this.place(node)) return true;
    }
    return false;
  }

  /** @param {Text} text */
  placeText(text) {
    if (!text.data.trim()) return false;
    const range = new Range();
    const fits = (/** @type {number} */ length) => {
      range.setStart(text, 0);
      range.setEnd(text, length);
      return this.excess(range) <= 0;
    };
    if (this.closed) return true;
    if (fits(text.length)) return this.keep(text);
    let [most, beyond] = [0, text.length];
    while (beyond - most > 1) {
      const middle = (most + beyond) >> 1;
      if (fits(middle)) most = middle;
      else beyond = middle;
    }
    if (text.data[most] === "\n") most++;
    if (text.data.slice(0, most).trim()) this.end = [text, most];
    return !!this.end || this.keep(text);
  }

  /** @param {Element} element */
  place(element) {
    if (!element.getClientRects().length || element.matches(".repeated")) return false; // each slide must take something new
    if (this.closed && !element.matches("figcaption")) return true;
    const figure = this.figures.get(element);
    if (figure) return this.placeFigure(figure);
    const hasFigure = !!element.querySelector("figure.cv");
    if (hasFigure && element.matches(":is(.columns, .panel-grid):not(.stacked)")) return this.placeFiguresInRow(element);
    if (hasFigure) return this.placeChildren(element);
    const excess = this.excess(element);
    if (excess <= 0) return element.matches(SlideFlow.leading) && (this.end || excess < -400) ? false : this.keep(element);
    if (this.shrinkPictures(element, excess)) return this.keep(element);
    const isShort = element.getBoundingClientRect().height <= SlideFlow.keptWhole && !element.matches("ul, ol, tbody, .incremental");
    if (this.end && isShort) return true;
    if (element.matches("tr, .columns:not(.stacked)")) return this.placeColumns(element);
    if (element.matches(".panel-grid")) element.classList.add("stacked");
    const hasLines = element instanceof HTMLElement || element.matches("math.tex-wrap, math:has(> mtable:only-child), math > mtable");
    if (hasLines && element.hasChildNodes() && !element.matches("table:has([rowspan])")) {
      const padding = parseFloat(getComputedStyle(element).paddingBottom);
      this.bottom -= padding;
      const isFull = this.placeChildren(element);
      this.bottom += padding;
      return isFull;
    }
    if (this.end) return true;
    SlideFlow.shrink(element, () => this.excess(element) <= 0, 4);
    return this.keep(element);
  }

  /**
   * Makes a picture, or a row of them, shorter. After text, it must stay large enough to see.
   * @param {Element} element
   * @param {number} excess
   */
  shrinkPictures(element, excess) {
    const kinds = "img, svg, video, iframe, canvas, object";
    const holdsOnlyPictures = element.matches("figure.image") || (element.matches("p") && !element.textContent?.trim());
    const pictures = element.matches(kinds) ? [element] : holdsOnlyPictures ? [...element.querySelectorAll(kinds)] : [];
    const height = Math.max(...pictures.map((picture) => picture.getBoundingClientRect().height)) - excess - 16;
    if (height < (this.end ? 450 : 100)) return false;
    for (const picture of /** @type {HTMLElement[]} */ (pictures)) {
      picture.style.maxHeight = `${height / Number(getComputedStyle(picture).zoom || 1)}px`;
    }
    return this.excess(element) <= 0;
  }

  /**
   * Cuts each column or cell by itself, and gathers the rest in a second row.
   * @param {Element} row
   */
  placeColumns(row) {
    const next = /** @type {Element} */ (row.cloneNode());
    next.removeAttribute("id");
    let continues = false;
    for (const column of row.children) {
      const rest = new SlideFlow(this.slide, column, this.figures).cut();
      continues ||= rest.hasChildNodes();
      const copy = next.appendChild(/** @type {Element} */ (column.cloneNode()));
      copy.removeAttribute("id");
      copy.append(rest);
    }
    if (continues) row.after(next);
    this.keep(row);
    return continues;
  }

  /**
   * Figures stay side by side if they are legible so, and otherwise follow each other.
   * @param {Element} row
   */
  placeFiguresInRow(row) {
    const figures = [...row.querySelectorAll("figure.cv")].flatMap((element) => this.figures.get(element) ?? []);
    const bottomOf = (/** @type {SlideFigure} */ figure) => this.bottom - SlideFlow.captionBelow(figure.figure);
    const fit = figures.every((figure) => figure.fit(bottomOf(figure), "whole", false));
    if (this.end && (!fit || this.excess(row) > 0)) return true;
    if (fit && row.matches(".columns")) return this.placeColumns(row);
    if (fit && this.excess(row) <= 1) {
      this.closed = figures.some((figure) => figure.isStepper);
      return this.keep(row);
    }
    row.classList.add("stacked");
    return this.placeChildren(row);
  }

  /**
   * Returns the room for the caption of the lettered panels that a figure is among.
   * @param {Element} figure
   */
  static captionBelow(figure) {
    const caption = figure.closest("figure.panels")?.querySelector(":scope > figcaption");
    return caption ? caption.getBoundingClientRect().height + 12 : 0;
  }

  /**
   * Tries the layouts from the best to the last resort. After text, only the whole picture will do.
   * @param {SlideFigure} figure
   */
  placeFigure(figure) {
    const element = figure.figure;
    const earlier = [...this.slide.querySelectorAll("figure, table, pre, .math-display, .columns, img")].filter((other) =>
      other.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING);
    if (this.slide.matches(".beside") || (this.end && figure.isStepper)) return true;
    const isExercise = !!element.closest(".worksheet");
    const mayStandBeside = this.box === this.slide && !earlier.length && !element.closest(".panels");
    const places = mayStandBeside ? [false, true] : [false];
    if (isExercise && SlideFigure.down(figure.panels) > 190) places.reverse(); // which leaves room for the questions
    const bottom = this.bottom - SlideFlow.captionBelow(element);
    const fits = (/** @type {SlideDetail} */ detail) => places.some((beside) => figure.fit(bottom, detail, beside));
    if (!fits("whole")) {
      if (this.end) return true;
      if (!fits("panels") && !(mayStandBeside && figure.fit(bottom, "parts", true))) {
        const caption = element.querySelector("figcaption");
        if (caption && caption.offsetHeight > 200) element.after(caption);
        figure.fit(bottom, "parts", false);
      }
    }
    this.closed = figure.views.length > 1 || (this.slide.matches(".beside") && !isExercise);
    return this.keep(element);
  }

  /**
   * Makes type smaller until a condition holds, or until it reaches a size.
   * @param {Element} element
   * @param {() => boolean} fits
   * @param {number} least
   */
  static shrink(element, fits, least) {
    for (let size = parseFloat(getComputedStyle(element).fontSize); size > least && !fits(); ) {
      size = Math.max(size * 0.95, least);
      /** @type {HTMLElement} */ (element).style.fontSize = `${size}px`;
    }
  }

  /**
   * Fits formulas and tables to the width that they have. The columns that a table has no room for continue in another.
   * @param {Element} parent
   */
  static narrow(parent) {
    for (const table of parent.querySelectorAll("table:not(.table-box *, table *)")) { // the author's own HTML
      const box = make("div", { class: "table-box" });
      table.replaceWith(box);
      box.append(table);
    }
    for (const box of parent.querySelectorAll(".table-box, .math-display, :is(p, li):has(math)")) {
      const fits = () => box.scrollWidth <= box.clientWidth + 8; // italics overhang
      if (!box.clientWidth || fits()) continue;
      const table = box.matches(".table-box") && box.querySelector("table");
      if (table) {
        SlideFlow.shrink(table, fits, SlideFigure.leastType + 4);
        SlideFlow.splitTable(box, table);
        continue;
      }
      for (const formula of box.querySelectorAll("math")) {
        SlideFlow.shrink(formula, () => fits() || (!box.matches(".math-display") && formula.scrollWidth < box.clientWidth * 0.9), 4);
      }
    }
  }

  /**
   * @param {Element} box
   * @param {HTMLTableElement} table
   */
  static splitTable(box, table) {
    const fits = () => box.scrollWidth <= box.clientWidth;
    const cells = [...(table.rows[0]?.cells ?? [])];
    const kept = Math.max(cells.findIndex((cell) => cell.getBoundingClientRect().right > box.getBoundingClientRect().right), 2);
    if (!fits() && kept < cells.length && !hasMergedCells(table)) {
      const next = /** @type {Element} */ (box.cloneNode(true));
      const rest = /** @type {HTMLTableElement} */ (next.querySelector("table"));
      for (const row of table.rows) [...row.cells].slice(kept).forEach((cell) => cell.remove());
      for (const row of rest.rows) [...row.cells].slice(1, kept).forEach((cell) => cell.remove());
      box.after(next);
      SlideFlow.splitTable(next, rest);
    }
    if (!fits()) table.style.overflowWrap = "anywhere";
    SlideFlow.shrink(table, fits, 4);
  }
}
