// The speaker's view: the same deck in a second window, with the notes, the next slide and a clock.
// The windows talk by postMessage, which works between local files too.

class SpeakersView {
  /** @param {Deck} deck */
  constructor(deck) {
    this.deck = deck;
    this.isHere = new URLSearchParams(location.search).has("speaker");
    /** @type {Window | null} */
    this.other = this.isHere ? opener : null;
    /** @type {Element[]} those that are shown */
    this.notes = [];
    addEventListener("message", (event) => this.hear(event));
    if (!this.isHere) return;
    document.body.classList.add("speaking");
    this.began = Number(history.state?.began ?? Date.now());
    document.querySelector(".speaker-clock")?.addEventListener("click", () => {
      this.began = Date.now();
      this.tick();
    });
    setInterval(() => this.tick(), 1000);
    this.tick();
  }

  open() {
    if (this.isHere) return;
    const address = Object.assign(new URL(location.href), { search: "speaker" });
    this.other = window.open(address, `cleave speaker ${location.pathname}`, "width=1280,height=760");
  }

  /** @param {MessageEvent} event */
  hear({ source, data }) {
    const sender = /** @type {Window | null} */ (source);
    if (!sender || (this.isHere ? sender !== opener : sender.opener !== window)) return;
    const isNew = sender !== this.other;
    this.other = sender;
    if (Array.isArray(data?.cleavePlace)) this.deck.show(data.cleavePlace[0], data.cleavePlace[1], data.cleavePlace[2]);
    else if (isNew) this.tell();
  }

  tell() {
    this.other?.postMessage({ cleavePlace: [this.deck.index, this.deck.stop, this.deck.isBlank] }, "*");
  }

  /**
   * @param {string} selector
   * @param {...(Node | string)} content
   */
  static fill(selector, ...content) {
    document.querySelector(selector)?.replaceChildren(...content);
  }

  tick() {
    const seconds = Math.floor((Date.now() - (this.began ?? 0)) / 1000);
    SpeakersView.fill(".speaker-clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    SpeakersView.fill(".speaker-time", new Date().toLocaleTimeString([], { timeStyle: "short" }));
    this.other?.postMessage("cleave speaker", "*"); // the audience's window forgets this one when it is reloaded
  }

  update() {
    if (!this.isHere) return;
    const { slides, index, stop } = this.deck;
    const { notes, last } = slides[index];
    slides.forEach((slide, i) => slide.element.classList.toggle("upcoming", i === index + 1));
    slides[index + 1]?.show(slides[index + 1].last);
    SpeakersView.fill(".speaker-place", `${index + 1} / ${slides.length}${last ? ` (${stop + 1} / ${last + 1})` : ""}`);
    if (notes === this.notes) return;
    this.notes = notes;
    SpeakersView.fill(".speaker-notes", ...notes.flatMap(copyOfContents));
  }
}
