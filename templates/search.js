// The search box. It matches on the pages' own text, so Chinese needs no word breaks.

(() => {
  /** @typedef {[id: string, heading: string, text: string, emphasised: string]} Section */
  /** @typedef {{address: string, language: string, title: string, sections: Section[], whole: string}} Page */
  /** @typedef {{page: Page, section: Section, score: number}} Hit */
  /** @typedef {{whole: RegExp, pairs: string[]}} Term a word, or a run of Chinese with its two-character tokens */
  const mostShown = 30;

  /**
   * Folds case, accents, small digits and full-width forms one character for one, so that positions carry over.
   * @param {string} text
   */
  function fold(text) {
    return text
      .replace(/[\u00b2\u00b3\u00b9\u00c0-\u024f\u2070-\u2089\u2019\u2212\uff01-\uff5e]/g,
        (c) => ({ "\u2019": "'", "\u2212": "-" })[c] ?? c.normalize("NFKD")[0])
      .toLowerCase();
  }

  /** @param {string} query is spelt as the index is, where n^2 is n² and n^1.5 is n^(1.5) */
  const spelt = (query) => fold(query.trim()).replace(/\^(\d+\.\d+)/g, "^($1)").replace(/[_^](?=\d)/g, "");

  /**
   * A word matches the start of one, less a plural or verb ending.
   * @param {string} query
   * @returns {Term[]}
   */
  function termsOf(query) {
    return (spelt(query).match(/\d+\.\d+|\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu) ?? []).map((word) => {
      if (!/\p{sc=Han}/u.test(word)) {
        const stem = word.replace(".", "\\.").replace(/(?<=\p{L}[^aeiou])(?:y|ies)$/u, "(?:y|ie)")
          .replace(/(?<=\p{L}{4})(?:ing|e[ds])$|(?<=x|[cs]h|ss)es$|(?<=\p{L}{2}[^s])s$/u, "");
        return { whole: new RegExp(`(?<![a-z0-9])${stem}[a-z]*`, "g"), pairs: [] };
      }
      const characters = [...word];
      return { whole: new RegExp(word, "g"), pairs: characters.slice(1).map((second, i) => characters[i] + second) };
    });
  }

  /**
   * How well a text holds a term: 1 or more if whole, a little if it has most of its pairs, else 0.
   * @param {string} text folded
   * @param {Term} term
   */
  function strength(text, { whole, pairs }) {
    const count = text.match(whole)?.length ?? 0;
    if (count) return 1 + Math.log(count) / 2;
    const found = pairs.filter((pair) => text.includes(pair));
    const characters = new Set(found.join("")).size;
    return pairs.length > 1 && characters >= 0.8 * new Set(pairs.join("")).size ? (0.5 * found.length) / pairs.length : 0;
  }

  /**
   * @param {Page} page
   * @param {Term[]} terms
   * @param {string} phrase
   * @returns {Hit[]} its best section, if it has every term
   */
  function judge(page, terms, phrase) {
    if (!terms.every((term) => strength(page.whole, term))) return [];
    /** @param {string} text */
    const worth = (text) => {
      const folded = fold(text);
      const strengths = terms.map((term) => strength(folded, term));
      return strengths.reduce((sum, one) => sum + one) * (strengths.includes(0) ? 0.4 : 1) * (folded.includes(phrase) ? 2 : 1);
    };
    const title = 8 * worth(page.title);
    // A word is most often explained where it is emphasised, and where the page first uses it.
    const first = page.sections.findIndex(([, , text]) => terms.every((term) => strength(fold(text), term)));
    const scores = page.sections.map(([, heading, text, emphasised], i) => (
      (i ? 3 * worth(heading) : title) + 4 * worth(emphasised) + (i === first ? 2 : 1) * worth(text)));
    const best = scores.indexOf(Math.max(...scores));
    return [{ page, section: page.sections[best], score: scores[best] + (best ? title : 0) + worth(page.whole) / 2 }];
  }

  /**
   * Pages in the reader's language come first, and hide their own translations.
   * @param {Page[]} pages
   * @param {Term[]} terms
   * @param {string} query
   */
  function find(pages, terms, query) {
    const hits = terms.length ? pages.flatMap((page) => judge(page, terms, spelt(query))) : [];
    /** @param {Hit} hit */
    const isOwn = (hit) => document.documentElement.lang.startsWith(hit.page.language);
    /** @param {Hit} hit */
    const original = (hit) => hit.page.address.replace(/^zh\//, "");
    const own = new Set(hits.filter(isOwn).map(original));
    return hits.filter((hit) => isOwn(hit) || !own.has(original(hit))).sort((a, b) => +isOwn(b) - +isOwn(a) || b.score - a.score);
  }

  /** @param {Term[]} terms */
  const anyOf = (terms) => new RegExp(terms.flatMap((term) => [term.whole.source, ...term.pairs]).join("|"), "g");

  /**
   * Matches the whole query. Where that is found, its single words are not marked: "n log n" would mark every "node".
   * @param {string} query
   * @param {Term[]} terms
   */
  function phraseOf(query, terms) {
    if (terms.length === 1) return terms[0].whole;
    return new RegExp(`(?<![a-z0-9])${spelt(query).replace(/[$(-+.?[-^{-}]/g, "\\$&").replace(/\s+/g, "\\s*")}[a-z]*`, "g");
  }

  /**
   * Returns a text with its matches marked, cut to those around the first if it is long.
   * @param {string} text
   * @param {Term[]} terms
   * @param {RegExp} phrase
   */
  function marked(text, terms, phrase) {
    const folded = fold(text);
    const pattern = folded.search(phrase) < 0 ? anyOf(terms) : phrase;
    const reach = /\p{sc=Han}/u.test(text) ? 70 : 150;
    const whole = terms.map((term) => folded.search(term.whole)).filter((at) => at >= 0);
    const first = pattern !== phrase && whole.length ? Math.min(...whole) : folded.search(pattern);
    /** @param {number} at moved on to the end of its word, or of its surrogate pair */
    const gap = (at) => (at <= 0 ? 0 : at + (/^[\w'’\udc00-\udfff]{0,20}/.exec(text.slice(at, at + 20))?.[0].length ?? 0));
    const start = first < reach / 2 ? 0 : gap(Math.min(first - Math.floor(reach / 4), text.length - reach));
    const end = gap(start + reach);
    /** @type {(Node | string)[]} */
    const pieces = [start ? "…" : ""];
    let done = text[start] === " " ? start + 1 : start;
    for (const { 0: match, index } of folded.slice(0, end).matchAll(pattern)) {
      if (index < start) continue;
      pieces.push(text.slice(done, index), make("mark", {}, text.slice(index, index + match.length)));
      done = index + match.length;
    }
    return [...pieces, text.slice(done, end), end < text.length ? "…" : ""];
  }

  /**
   * @param {Hit} hit
   * @param {Term[]} terms
   * @param {string} query
   */
  function row({ page, section: [id, heading, text] }, terms, query) {
    const place = `?find=${encodeURIComponent(query.trim())}${id && `#${encodeURIComponent(id)}`}`;
    const href = new URL(page.address + place, siteFacts().root).href;
    const phrase = phraseOf(query, terms);
    const where = heading ? [make("span", {}, ...marked(heading, terms, phrase))] : [];
    const excerpt = make("small", {}, ...marked(text, terms, phrase));
    return make("li", {}, make("a", { href, lang: page.language }, make("b", {}, page.title), ...where, excerpt));
  }

  /** @type {Map<string, Page[]>} the parts of the index, whose names hold their hashes */
  const parts = new Map();

  /**
   * @param {string} address
   * @param {HTMLElement} panel
   */
  async function loadIndex(address, panel) {
    /** @type {{parts: string[], font: string}} */
    const index = await loadData(address, true);
    useFont(panel, index.font);
    await Promise.all(index.parts.filter((part) => !parts.has(part)).map(async (part) => {
      /** @type {[string, string, string, Section[]][]} */
      const entries = await loadData(new URL(part, siteFacts().root).href, false);
      parts.set(part, entries.map(([address, language, title, sections]) => (
        { address, language, title, sections, whole: fold([title, ...sections.flatMap((section) => section.slice(1, 3))].join("\n")) })));
    }));
    return index.parts.flatMap((part) => parts.get(part) ?? []);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} box
   * @param {HTMLElement} results
   */
  function onKey(event, box, results) {
    if (event.isComposing) return; // the keys belong to an input method
    const stops = [box, ...results.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") box.closest("dialog")?.close();
    else return;
    event.preventDefault();
  }

  /** @param {HTMLElement} opener */
  function open(opener) {
    const words = opener.dataset;
    const box = make("input", {
      type: "search", "aria-label": opener.title, placeholder: opener.title, autocomplete: "off", spellcheck: "false",
    });
    const status = make("p", { role: "status" });
    const results = make("ol", {});
    const panel = openPanel("search", opener.title, box, status, results);
    /** @type {Page[] | undefined} */
    let pages;
    let waiting = words.searching;
    const show = () => {
      const terms = termsOf(box.value);
      const hits = find(pages ?? [], terms, box.value);
      results.replaceChildren(...hits.slice(0, mostShown).map((hit) => row(hit, terms, box.value)));
      const verdict = hits.length ? `${words.found}${hits.length}` : words.nothing;
      status.textContent = box.value.trim() && ((pages ? verdict : waiting) ?? "");
    };
    box.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || show());
    box.addEventListener("compositionend", show);
    panel.addEventListener("keydown", (event) => onKey(event, box, results));
    loadIndex(words.index ?? "", panel).then((loaded) => (pages = loaded), () => (waiting = words.failed)).then(show);
  }

  /**
   * Returns the pieces of text and the formulas that a reader can see, in order.
   * @param {Element} parent
   * @returns {(Text | Element)[]}
   */
  function passagesIn(parent) {
    const unread = '.spoken, [hidden=""], .practising > :not(.practice), .cv-main, .cv-calls, svg, script, style, textarea, select, nav';
    return [...parent.childNodes].flatMap((node) => {
      if (node instanceof Text) return [node];
      if (!(node instanceof Element) || node.matches(unread)) return [];
      return node.matches("math") ? [node] : passagesIn(node);
    });
  }

  /**
   * Marks each match in a piece of text, and returns the marks.
   * @param {Text} text
   * @param {RegExp} pattern
   */
  function markIn(text, pattern) {
    return [...fold(text.data).matchAll(pattern)].reverse().map(({ 0: match, index }) => {
      const word = text.splitText(index);
      word.splitText(match.length);
      const mark = make("mark", { class: "found" }, word.data);
      word.replaceWith(mark);
      return mark;
    }).reverse();
  }

  /** Marks the words that led to this page, and scrolls to the first of them in the section that was found. */
  function showFound() {
    const query = new URLSearchParams(location.search).get("find") ?? "";
    const terms = termsOf(query);
    const main = document.querySelector("main");
    if (!terms.length || !main) return;
    /** @type {(a: Node, b: Node) => boolean} */
    const precedes = (a, b) => !!(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);
    const heading = document.querySelector(":target");
    const isReached = (/** @type {Node} */ node) => !heading || precedes(heading, node);
    const next = [...main.querySelectorAll(":is(h2, h3, h4, h5, h6)[id]")].find(isReached);
    const bare = (/** @type {string} */ text) => text.replace(/[\s\u2061-\u2063^_(){}]/g, ""); // a formula's text has no layout
    const phrase = phraseOf(query, terms);
    /** @param {Node} passage */
    const hasPhrase = (passage) => {
      const folded = fold(passage.textContent ?? "");
      return passage instanceof Text ? folded.search(phrase) >= 0 : bare(folded).includes(bare(spelt(query)));
    };
    const passages = passagesIn(main);
    const isWhole = passages.some((passage) => isReached(passage) && (!next || precedes(passage, next)) && hasPhrase(passage));
    const found = passages.flatMap((passage) => {
      if (passage instanceof Text) return markIn(passage, isWhole ? phrase : anyOf(terms));
      const matches = isWhole ? hasPhrase(passage) : terms.every((term) => strength(fold(passage.textContent ?? ""), term));
      return passage.classList.toggle("found", matches) ? [passage] : [];
    });
    const first = found.find(isReached);
    if (first) reveal(first);
    history.replaceState(history.state, "", location.pathname + location.hash); // a link that is copied from here is a plain one
    if (first && first.getBoundingClientRect().bottom > 0.7 * innerHeight) first.scrollIntoView({ block: "center", behavior: "instant" });
  }

  addEventListener("load", () => document.fonts.ready.then(showFound));
  addEventListener("click", (event) => {
    const opener = targetWithin(event, "button.search");
    if (opener) open(opener);
  });
  addEventListener("keydown", (event) => {
    const opener = document.querySelector("button.search");
    const typing = targetWithin(event, "input:not([type=range]), textarea, select, [contenteditable], dialog");
    const isShortcut = event.key === "/" && !event.ctrlKey && !event.metaKey;
    if (!isShortcut || typing || !(opener instanceof HTMLElement)) return;
    event.preventDefault();
    open(opener);
  });
})();
