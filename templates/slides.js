// Presents a deck: keys, clicks and swipes, the address, the overview, and paper.

class Deck {
  constructor() {
    this.slides = Slide.layOutAll();
    this.media = [...document.querySelectorAll("video"), ...document.querySelectorAll("audio")];
    this.index = 0;
    this.stop = 0;
    this.isBlank = false;
    this.classes = document.body.classList;
    this.speaker = new SpeakersView(this);
    this.classes.add("laid-out");
    this.resize();
    this.followAddress();
    addEventListener("resize", () => this.resize());
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("keydown", (event) => this.onKey(event), { capture: true }); // ahead of the figures' own keys
    addEventListener("click", (event) => this.onClick(event));
    addEventListener("afterprint", () => this.leavePaper());
    this.watchTouches();
    this.hideControlsAtRest();
  }

  get inOverview() {
    return this.classes.contains("overview");
  }

  resize() {
    let scale = Math.min(innerWidth / 1920, innerHeight / 1080);
    if (this.speaker.isHere) scale = Math.min((innerWidth * 0.58) / 1920, (innerHeight - 48) / 1.6 / 1080);
    if (this.inOverview) scale = ((innerWidth - 40) / Math.max(Math.round(innerWidth / 420), 2) - 16) / 1920;
    document.body.style.setProperty("--scale", String(scale));
  }

  /**
   * @param {number} index
   * @param {number} stop
   * @param {boolean} isBlank
   */
  show(index, stop, isBlank) {
    this.index = Math.min(Math.max(index, 0), this.slides.length - 1);
    const slide = this.slides[this.index];
    this.stop = Math.min(Math.max(stop, 0), slide.last);
    this.isBlank = this.classes.toggle("blank", isBlank);
    this.slides.forEach(({ element }) => element.classList.toggle("current", element === slide.element));
    for (const media of this.media) if (!slide.element.contains(media)) media.pause();
    slide.show(this.inOverview ? slide.last : this.stop);
    if (this.inOverview) slide.element.scrollIntoView({ block: "nearest" });
    else this.speaker.update();
    const address = this.address();
    history.replaceState({ address, index: this.index, stop: this.stop, began: this.speaker.began }, "", address);
  }

  /** Shows a place in both windows. */
  go(index = this.index, stop = 0, isBlank = false) {
    this.show(index, stop, isBlank);
    this.speaker.tell();
  }

  /** @param {number} direction */
  advance(direction) {
    const stop = this.stop + direction;
    if (this.inOverview) this.go(this.index + direction);
    else if (this.isBlank) this.go(this.index, this.stop);
    else if (stop >= 0 && stop <= this.slides[this.index].last) this.go(this.index, stop);
    else if (this.slides[this.index + direction]) this.go(this.index + direction, direction > 0 ? 0 : Infinity);
  }

  /** Counts slides from the last heading, as in #proof/2/5, so that a link outlasts edits to other sections. */
  address() {
    let first = this.index;
    while (first > 0 && !this.slides[first].heading) first--;
    const parts = [encodeURIComponent(this.slides[first].heading?.id ?? ""), this.index - first + 1, this.stop + 1];
    while (parts.at(-1) === 1) parts.pop();
    return `#${parts.join("/")}`;
  }

  /** Follows that form, a slide's number, and whatever leads to a place in the page, such as #fig-strip:4. */
  followAddress() {
    const [name, slides = "1", stops = "1"] = location.hash.slice(1).split("/");
    const { element: target, detail: step } = placeAt(`#${name}`);
    const index = name ? this.slides.findIndex(({ element }) => element.contains(target)) : 0;
    const slide = this.slides[index];
    if (!slide && history.state?.address === location.hash) return this.go(history.state.index, history.state.stop); // a renamed heading
    if (!slide) return this.go((parseInt(name) || 1) - 1);
    if (!target || target === slide.heading) return this.go(index + (parseInt(slides) || 1) - 1, (parseInt(stops) || 1) - 1);
    const figure = slide.figures.find((candidate) => candidate.figure === target);
    const view = figure?.views.findIndex(({ frame }) => frame === frameOf(target, step));
    const follows = (/** @type {Element} */ mark) => target.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING;
    const stepped = slide.stops.findIndex((stop) => figure && stop.figure === figure && stop.view === view);
    const revealed = slide.stops.map((stop) => !!stop.reveals && !follows(stop.reveals)).lastIndexOf(true);
    this.go(index, Math.max(stepped, revealed));
  }

  toggleOverview() {
    if (this.classes.toggle("overview")) this.slides.forEach((slide) => slide.show(slide.last));
    this.resize();
    this.go(this.index, this.stop);
  }

  /**
   * Reports whether a key has a meaning.
   * @param {string} key
   */
  press(key) {
    if (this.inOverview && ["Enter", "Escape"].includes(key)) this.toggleOverview();
    else if (["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"].includes(key)) this.advance(+1);
    else if (["ArrowLeft", "ArrowUp", "PageUp", "Backspace"].includes(key)) this.advance(-1);
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(Infinity, Infinity);
    else if (key === "b" || key === ".") this.go(this.index, this.stop, !this.isBlank);
    else if (key === "o") this.toggleOverview();
    else if (key === "s") this.speaker.open();
    else if (key === "f") void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target } = event;
    const owners = [" ", "Enter"].includes(key) ? "input, textarea, select, button, a, summary, video, audio" : "input, textarea, select";
    if (event.altKey || event.ctrlKey || event.metaKey || (target instanceof Element && target.matches(owners))) return;
    if (!this.press(key === " " && event.shiftKey ? "PageUp" : key.length === 1 ? key.toLowerCase() : key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  onClick({ target, clientX, detail }) {
    if (!(target instanceof Element)) return;
    const button = target.closest("button");
    if (detail) button?.blur(); // or Space would press it again
    if (button?.matches(".deck-bar *")) return void this.press(button.value);
    if (this.inOverview) {
      const index = this.slides.findIndex(({ element }) => element === target);
      if (index < 0) return;
      this.go(index);
      this.toggleOverview();
    } else if (!target.closest("a, button, input, textarea, select, summary, video, audio, .speaker") && !String(getSelection())) {
      this.advance(clientX < innerWidth / 5 ? -1 : +1);
    }
  }

  watchTouches() {
    /** @type {Touch | undefined} */
    let start;
    addEventListener("touchstart", ({ touches }) => (start = touches.length === 1 ? touches[0] : undefined));
    addEventListener("touchend", ({ changedTouches: [end] }) => {
      if (!start || this.inOverview || (visualViewport?.scale ?? 1) > 1.05) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.max(40, Math.abs(down))) this.advance(across < 0 ? +1 : -1);
    });
  }

  hideControlsAtRest() {
    let timer = 0;
    const wake = () => {
      this.classes.remove("idle");
      clearTimeout(timer);
      timer = setTimeout(() => this.classes.add("idle"), 2500);
    };
    addEventListener("pointermove", wake);
    addEventListener("pointerdown", wake);
    wake();
  }

  enterPaper() {
    this.leavePaper();
    document.body.prepend(make("div", { class: "printed" }, ...this.slides.flatMap((slide) => slide.pages())));
    this.classes.add("printing");
  }

  leavePaper() {
    document.querySelector(".printed")?.remove();
    this.classes.remove("printing");
    this.show(this.index, this.stop, this.isBlank);
  }
}

(() => {
  /** @type {Deck | undefined} */
  let deck;
  // Slides are measured, so their fonts and images must be there first.
  addEventListener("load", async () => {
    const images = [...document.images].filter((image) => !image.complete).map((image) => Object.assign(image, { loading: "eager" }));
    await Promise.allSettled([...[...document.fonts].map((face) => face.load()), ...images.map((image) => image.decode())]);
    deck ??= new Deck();
  });
  addEventListener("beforeprint", () => (deck ??= new Deck()).enterPaper());
})();
