// The page's own behaviour: the theme, the table of contents and boxes that scroll.
// This runs in the head, so that neither a theme nor the controls appear late.

(() => {
  const root = document.documentElement;
  const themeKey = "cleave-theme";
  root.classList.add("scripted");

  /**
   * Storage throws in some private windows and for some local files.
   * @param {(storage: Storage) => void} use
   */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  withStorage((storage) => {
    const theme = storage.getItem(themeKey);
    if (theme) root.dataset.theme = theme;
  });

  function toggleTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    withStorage((storage) => (theme === system ? storage.removeItem(themeKey) : storage.setItem(themeKey, theme)));
  }

  const fitsBeside = matchMedia("(min-width: 104rem)");

  function restContents() {
    document.querySelector("details.contents")?.toggleAttribute("open", fitsBeside.matches);
  }

  /** A box that scrolls must be reachable by keyboard; one that does not would be a wasted stop. */
  function markScrollingBoxes() {
    const withMaths = [...document.querySelectorAll("main p")].filter((p) => p.querySelector("math"));
    const boxes = [...document.querySelectorAll("pre, .table-box, .math-display"), ...withMaths];
    const overflowing = boxes.map((box) => box.scrollWidth > box.clientWidth + (box.matches("p") ? 8 : 0)); // italics overhang
    boxes.forEach((box, i) => (overflowing[i] ? box.setAttribute("tabindex", "0") : box.removeAttribute("tabindex")));
  }

  /** WebKit breaks no line inside a formula, so there each piece of a long one becomes a formula. */
  function partLongFormulas() {
    if (navigator.vendor !== "Apple Computer, Inc.") return; // as every WebKit says
    for (const formula of document.querySelectorAll("math.tex-wrap")) {
      const pieces = make("span", { class: "tex-pieces" });
      for (const piece of [...formula.children]) {
        if (pieces.firstChild) pieces.append(make("wbr", {}));
        const part = pieces.appendChild(document.createElementNS(formula.namespaceURI, "math"));
        part.setAttribute("displaystyle", String(formula.hasAttribute("display")));
        part.append(piece);
      }
      formula.replaceWith(pieces);
    }
  }

  for (const event of ["DOMContentLoaded", "cleave-changed"]) addEventListener(event, partLongFormulas);
  addEventListener("click", (event) => {
    if (targetWithin(event, "button.theme")) toggleTheme();
    if (targetWithin(event, ".contents nav")) restContents();
  });
  fitsBeside.addEventListener("change", restContents);
  addEventListener("DOMContentLoaded", restContents);
  addEventListener("cleave-changed", restContents);
  addEventListener("load", markScrollingBoxes);
  addEventListener("resize", markScrollingBoxes);
})();
