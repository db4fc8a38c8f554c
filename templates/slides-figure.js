// Fits a figure to a slide, with its lettering large enough for the back row, and shows each of its views.

/** @typedef {{rows: Panel[][], scale: number, width: number, height: number}} SlidePanels with their size in units */
/** @typedef {{frame: number, panels: SlidePanels, from: number}} SlideView what one click shows; a tall panel from a height on */
/** @typedef {"whole" | "panels" | "parts"} SlideDetail how much of the picture must fit at once */

class SlideFigure {
  static leastType = 24;
  static gap = 16;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.stage = findPart(figure, ".cv-stage", HTMLElement);
    this.panels = panelsOf(this.stage);
    this.focus = [...figure.querySelectorAll(".cv-narration p")].map((sentence) => Number(sentence.getAttribute("data-focus")));
    this.isStepper = this.focus.length > 0;
    this.keyFrames = figure.style.getPropertyValue("--key-frames").split(" ").filter(Boolean).map(Number);
    this.leastScale = (SlideFigure.leastType + 0.02) / Number(figure.style.getPropertyValue("--type"));
    this.mostScale = Math.max(this.leastScale, figure.closest(".worksheet") ? 2.2 : 3.4);
    this.box = { width: 0, height: 0 };
    /** @type {SlideView[]} */
    this.views = [];
    this.frame = 0;
  }

  /**
   * Breaks panels into rows: as they were drawn, unless other rows make them much larger.
   * @param {Panel[]} panels
   * @returns {SlidePanels}
   */
  arrange(panels) {
    const { gap } = SlideFigure;
    const widths = [Infinity, ...panels.map((_, i) => SlideFigure.across(panels.slice(0, i + 1))).reverse(), 0];
    const [drawn, ...others] = widths.map((most) => {
      /** @type {Panel[][]} */
      const rows = [];
      for (const panel of panels) {
        const row = rows.at(-1);
        if (row && !panel.below && SlideFigure.across([...row, panel]) <= most) row.push(panel);
        else rows.push([panel]);
      }
      const width = Math.max(...rows.map(SlideFigure.across));
      const height = rows.reduce((sum, row) => sum + SlideFigure.down(row), 0) + (gap / 4) * (rows.length - 1);
      return { rows, width, height, scale: Math.min(this.box.width / width, this.box.height / height, this.mostScale) };
    });
    const best = others.reduce((a, b) => (b.scale > a.scale ? b : a));
    return drawn.scale >= this.leastScale && drawn.scale * 1.2 > best.scale ? drawn : best;
  }

  /** @param {Panel[]} row */
  static across = (row) => row.reduce((sum, panel) => sum + panel.width + SlideFigure.gap, -SlideFigure.gap);
  /** @param {Panel[]} row */
  static down = (row) => Math.max(...row.map((panel) => panel.height));

  /** Gathers neighbouring panels for as long as their lettering stays large enough. */
  groups() {
    /** @type {Panel[][]} */
    const groups = [];
    for (const panel of this.panels) {
      const group = groups.at(-1);
      if (group && this.arrange([...group, panel]).scale >= this.leastScale) group.push(panel);
      else groups.push([panel]);
    }
    return groups.map((group) => this.arrange(group));
  }

  /**
   * Lays the figure out above a line, and reports whether it fits there.
   * @param {number} bottom
   * @param {SlideDetail} detail
   * @param {boolean} beside whether the picture takes the slide's height, with the words beside it
   * @returns {boolean}
   */
  fit(bottom, detail, beside) {
    const slide = /** @type {HTMLElement} */ (this.figure.closest(".slide"));
    const { style } = this.figure;
    const code = this.figure.querySelector(".cv-code");
    const room = () => bottom - this.figure.getBoundingClientRect().bottom;
    style.setProperty("--stage-height", "0px");
    this.box = beside ? { width: code ? 1040 : 1260, height: 1020 } : { width: this.stage.clientWidth, height: Math.max(room(), 0) };
    const groups = this.groups();
    const isLegible = groups.every((group) => group.scale >= this.leastScale);
    if (detail !== "parts" && (!isLegible || (detail === "whole" && groups.length > 1))) return false;
    const leavesRoom = beside && (!!code || this.figure.matches(".worksheet *, :is(p, ul, ol) ~ *"));
    for (const group of groups) {
      if (leavesRoom) group.scale = Math.min(group.scale, 860 / group.width);
      group.scale = Math.max(group.scale, Math.min(this.leastScale, this.box.width / group.width));
    }
    if (beside) {
      this.box.width = Math.ceil(Math.min(Math.max(...groups.map((group) => group.width * group.scale)), this.box.width));
      slide.style.setProperty("--stage-width", `${this.box.width}px`);
      slide.classList.add("beside");
      style.setProperty("--words-height", `${bottom - this.figure.getBoundingClientRect().top}px`);
      const isCrowded = room() < -1 || this.figure.scrollHeight > this.figure.clientHeight + 2;
      if (isCrowded || (this.isStepper && code && code.clientHeight < Math.min(260, code.querySelector("code")?.offsetHeight ?? 0))) {
        slide.classList.remove("beside");
        return false;
      }
    } else {
      const needed = Math.max(...groups.map((group) => group.height * group.scale));
      if (!this.isStepper && !code) this.box.height = Math.min(this.box.height, needed);
      style.setProperty("--stage-height", `${this.box.height}px`);
    }
    const listing = code?.querySelector("pre");
    if (code && listing && !this.isStepper && listing.scrollHeight > listing.clientHeight + 1) {
      this.figure.after(code); // no step will move it along, so it continues as text does
      slide.classList.remove("beside");
      return this.fit(bottom, detail, beside);
    }
    this.plan(groups);
    return true;
  }

  /**
   * Gives each step the panels that it is about. Those that no step is about follow the last.
   * @param {SlidePanels[]} groups
   */
  plan(groups) {
    this.views = [];
    for (const [i, focus] of this.focus.entries()) {
      this.addViews(i + 1, groups.find((group) => group.rows.flat().includes(this.panels[focus])) ?? groups[0]);
    }
    for (const group of groups) {
      if (!this.views.some((view) => view.panels === group)) this.addViews(this.focus.length, group);
    }
  }

  /**
   * A panel that is too tall moves to what the step adds, in several clicks if that is too tall as well.
   * @param {number} frame
   * @param {SlidePanels} panels
   */
  addViews(frame, panels) {
    const shown = this.box.height / panels.scale;
    if (panels.height <= shown + 0.5) return void this.views.push({ frame, panels, from: 0 });
    const before = this.views.filter((view) => view.panels === panels).at(-1);
    const [top, bottom] = before ? this.added(panels.rows[0][0], frame) : [0, panels.height];
    if (before && top >= before.from && bottom <= before.from + shown) return void this.views.push({ ...before, frame });
    const overlap = Math.min(50, shown / 2);
    const moves = Math.max(Math.ceil((bottom - top - shown) / (shown - overlap)), 0);
    for (let i = 0; i <= moves; i++) {
      const from = moves ? top + (i * (bottom - top - shown)) / moves : (top + bottom - shown) / 2;
      this.views.push({ frame, panels, from: Math.min(Math.max(from, 0), panels.height - shown) });
    }
  }

  /**
   * Returns the top and the bottom of what a frame shows and the one before did not.
   * @param {Panel} panel
   * @param {number} frame
   */
  added(panel, frame) {
    const shown = () => [...panel.svg.querySelectorAll("g")].filter((g) => g.matches("[data-frames]:not([display=none])"));
    this.step(frame - 1);
    const before = new Set(shown());
    this.step(frame);
    this.figure.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    const boxes = shown().filter((group) => !before.has(group)).map((group) => group.getBBox());
    const margin = 20;
    return [
      Math.max(Math.min(...boxes.map((box) => box.y - margin)), 0),
      Math.min(Math.max(...boxes.map((box) => box.y + box.height + margin)), panel.height),
    ];
  }

  /** @param {number} frame */
  step(frame) {
    if (frame !== this.frame) this.figure.dispatchEvent(new CustomEvent("cleave-step", { detail: frame }));
    this.frame = frame;
  }

  /** @param {number} index of the view */
  show(index) {
    const { frame, panels: { rows, scale, height }, from } = this.views[index];
    for (const panel of this.panels) panel.svg.style.display = rows.flat().includes(panel) ? "" : "none";
    let top = Math.max((this.box.height - height * scale) / 2, 0);
    for (const row of rows) {
      let left = (this.box.width - SlideFigure.across(row) * scale) / 2;
      for (const { svg, width, height: whole } of row) {
        const part = Math.min(whole, this.box.height / scale);
        svg.setAttribute("viewBox", `0 ${from} ${width} ${part}`);
        svg.classList.toggle("more-above", from > 0.5);
        svg.classList.toggle("more-below", from + part < whole - 0.5);
        Object.assign(svg.style, { left: `${left}px`, top: `${top}px`, width: `${width * scale}px`, height: `${part * scale}px` });
        left += (width + SlideFigure.gap) * scale;
      }
      top += (SlideFigure.down(row) + SlideFigure.gap / 4) * scale;
    }
    this.step(frame);
    this.followMark();
  }

  /** Moves a long listing by whole lines, and only when the marked one is out of sight. */
  followMark() {
    const code = this.figure.querySelector(".cv-code code");
    const listing = code?.parentElement;
    if (!(code instanceof HTMLElement) || !listing?.clientHeight) return;
    const lines = [...code.children].filter((line) => line instanceof HTMLElement);
    const topOf = (/** @type {HTMLElement} */ line) => line.offsetTop - code.offsetTop;
    const hidden = code.offsetHeight - listing.clientHeight;
    const marked = lines.find((line) => line.matches(".cv-marked"));
    let moved = -parseFloat(code.style.marginTop || "0");
    const fade = 50;
    if (marked && (topOf(marked) < moved || topOf(marked) + marked.offsetHeight > moved + listing.clientHeight - fade)) {
      const wanted = Math.min(topOf(marked) - listing.clientHeight / 3, hidden);
      moved = lines.map(topOf).find((top) => top >= wanted) ?? 0;
      if (wanted <= 0) moved = 0;
    }
    Object.assign(code.style, { marginTop: `${-moved}px`, marginBottom: `${moved}px` });
    listing.classList.toggle("more-below", moved < hidden - 8);
  }

  /** @param {number} index of a view */
  isKey = (index) => !this.keyFrames.length || this.keyFrames.includes(this.views[index].frame);
}
