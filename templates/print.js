// Readies the page for paper, which can neither scroll nor unfold, and puts it back afterwards.
// The paper's size is unknown here, so this measures in ems and print.css does the fitting.

(() => {
  // Sizes in ems of the text. At 10.5 pt a line holds 40, and A4 between its margins 48 across and 70 down.
  const alwaysFits = 26; // even in a list in a box
  const line = 40;
  const widestUnbroken = 48; // a formula that prints on one line at 9 pt
  const widestTable = 68; // which prints at 7 pt
  const tallest = 50;
  const fewCharacters = 16; // which fit even if each is an operator
  const linesTogether = 3;
  const slack = 1.02; // rules and rounding do not shrink with the type

  /** @type {(() => void)[]} */
  const undoing = [];

  /**
   * @param {Element} element
   * @param {string} name
   */
  function mark(element, name) {
    element.classList.add(name);
    undoing.push(() => element.classList.remove(name));
  }

  function unfold() {
    for (const details of document.querySelectorAll("main details")) {
      const name = details.getAttribute("name");
      const wasOpen = details.hasAttribute("open");
      details.removeAttribute("name"); // of those that share a name, only one may be open
      details.toggleAttribute("open", true);
      undoing.push(() => {
        details.toggleAttribute("open", wasOpen);
        if (name) details.setAttribute("name", name);
      });
    }
  }

  /**
   * Returns each element's size in ems of the text around it.
   * @param {Element[]} elements
   * @param {"least" | "whole"} how with every line broken that can be, or none
   */
  function measure(elements, how) {
    if (!elements.length) return []; // the class would restyle the whole page
    document.body.classList.add(`measuring-${how}`);
    const sizes = elements.map((element) => {
      const em = parseFloat(getComputedStyle(element.parentElement ?? element).fontSize);
      const { width, height } = element.getBoundingClientRect();
      return { across: (slack * width) / em, down: (slack * height) / em };
    });
    document.body.classList.remove(`measuring-${how}`);
    return sizes;
  }

  /**
   * Puts an element in a box that shrinks it to fit.
   * @param {Element} element
   * @param {number} across
   */
  function fit(element, across) {
    const box = make("span", { class: "fitted", style: `--across:${across}` });
    element.replaceWith(box);
    box.append(element);
    undoing.push(() => box.replaceWith(element));
    return box;
  }

  /**
   * Shows other elements in the place of one.
   * @param {Element} element
   * @param {Element[]} parts
   */
  function substitute(element, parts) {
    element.replaceWith(...parts);
    undoing.push(() => {
      parts[0].before(element);
      parts.forEach((part) => part.remove());
    });
  }

  /**
   * Sets the lines of a tall display as several formulas, between which a page may end.
   * @param {Element} formula
   */
  function divideLines(formula) {
    const table = formula.querySelector(":scope > mtable:only-child");
    if (!table || table.childElementCount <= linesTogether) return;
    const lines = [...table.children];
    const longest = lines.reduce((a, b) => (b.childElementCount > a.childElementCount ? b : a));
    const widths = measure([...longest.children], "whole").map(({ across }) => across / slack);
    const staysWhole = widths.reduce((sum, width) => sum + width) <= line;
    const parts = [];
    for (let first = 0; first < lines.length; first += linesTogether) {
      const part = /** @type {Element} */ (formula.cloneNode());
      const copies = lines.slice(first, first + linesTogether).map((row) => /** @type {Element} */ (row.cloneNode(true)));
      for (const copy of staysWhole ? copies : []) {
        // The parts' columns stay in line.
        [...copy.children].forEach((cell, i) => /** @type {MathMLElement} */ (cell).style.setProperty("min-width", `${widths[i]}em`));
      }
      part.appendChild(/** @type {Element} */ (table.cloneNode())).append(...copies);
      parts.push(part);
    }
    mark(formula.closest(".math-display") ?? formula, "tall");
    substitute(formula, parts);
  }

  /**
   * Reports whether a formula wraps within its paragraph, in pieces that each fit.
   * @param {Element} formula
   */
  function flowsWithText(formula) {
    if (!formula.matches(".tex-wrap:not([display])") || !formula.parentElement) return false;
    const em = parseFloat(getComputedStyle(formula.parentElement).fontSize);
    const wraps = CSS.supports("display: inline math") || formula.getClientRects().length > 1;
    return wraps && [...formula.children].every((piece) => piece.getBoundingClientRect().width <= alwaysFits * em);
  }

  /**
   * Reports whether a formula, or each piece of one that wraps, is so short that it fits without being measured.
   * @param {Element} formula
   */
  function isShort(formula) {
    const pieces = formula.matches(".tex-wrap:not([display])") && CSS.supports("display: inline math") ? [...formula.children] : [formula];
    const hasOwnSize = formula.querySelector('mtable, mpadded, [style], [mathsize], [minsize], [width]:not([width^="0."])');
    const spaces = (/** @type {Element} */ piece) => piece.querySelectorAll("[width]").length;
    return !hasOwnSize && pieces.every((piece) => (piece.textContent ?? "").length + spaces(piece) <= fewCharacters);
  }

  /** @param {string} selector */
  function longFormulas(selector) {
    return [...document.querySelectorAll(selector)].filter((formula) => !isShort(formula));
  }

  function fitFormulas() {
    const displays = longFormulas("main .math-display:not(table *) > math");
    measure(displays, "whole").forEach(({ down }, i) => down > tallest && divideLines(displays[i]));
    const long = longFormulas("main math:not(table *, .cv-narration *)");
    document.body.classList.toggle("measuring-flow", long.length > 0); // the printer of a class hides the page at other times
    const formulas = long.filter((formula) => !flowsWithText(formula));
    document.body.classList.remove("measuring-flow");
    const [least, whole] = [measure(formulas, "least"), measure(formulas, "whole")];
    formulas.forEach((formula, i) => {
      const inLine = !formula.closest(".math-display");
      const broken = whole[i].across > widestUnbroken;
      const { across } = inLine || broken ? least[i] : whole[i];
      const fits = across <= alwaysFits && whole[i].down <= tallest;
      if (fits && (inLine || !broken)) return;
      const box = fit(formula, across);
      box.classList.toggle("broken", broken);
      box.classList.toggle("in-line", inLine);
      box.style.setProperty("--whole", `${whole[i].across}`);
      box.style.setProperty("--down", `${whole[i].down}`);
    });
  }

  /**
   * Groups a table's columns, after the first, into runs that fit on the page beside the first.
   * @param {HTMLTableElement} table
   */
  function columnRuns(table) {
    const [first, ...widths] = measure([...table.rows[0].cells], "least").map(({ across }) => across);
    const total = widths.reduce((sum, width) => sum + width, 0);
    const room = Math.max(widestTable - first, line);
    const share = total / Math.ceil(total / room);
    /** @type {number[][]} */
    const runs = [];
    let used = Infinity;
    widths.forEach((width, i) => {
      if (used >= share || used + width > room) {
        runs.push([]);
        used = 0;
      }
      runs[runs.length - 1].push(i + 1);
      used += width;
    });
    return runs;
  }

  /**
   * Sets a table as several, one beneath another, which each repeat its first column.
   * @param {HTMLTableElement} table
   */
  function divideColumns(table) {
    const parts = columnRuns(table).map((run) => {
      const part = /** @type {HTMLTableElement} */ (table.cloneNode(true));
      for (const row of part.rows) row.replaceChildren(...[...row.cells].filter((_, i) => i === 0 || run.includes(i)));
      return part;
    });
    substitute(table, parts);
    return parts;
  }

  /** @param {HTMLTableElement} table */
  function isDivisible(table) {
    const columns = table.rows[0]?.cells.length;
    return columns > 2 && !hasMergedCells(table) && [...table.rows].every((row) => row.cells.length <= columns);
  }

  /**
   * Reports whether a node holds something like a web address, which is better broken than kept whole.
   * @param {Node} node
   * @returns {boolean}
   */
  function hasLongWord(node) {
    return node instanceof Text ? /[!-~]{40}/.test(node.data) : [...node.childNodes].some(hasLongWord);
  }

  function fitTables() {
    const tables = [...document.getElementsByTagName("table")].filter((table) => table.matches("main table:not(table *)"));
    for (const cell of document.querySelectorAll("main :is(th, td)")) {
      if (hasLongWord(cell)) mark(cell, "long-words");
    }
    measure(tables, "least").forEach(({ across }, i) => across > line && mark(tables[i], "crowded"));
    const parts = measure(tables, "least").flatMap(({ across }, i) => {
      return across > widestTable && isDivisible(tables[i]) ? divideColumns(tables[i]) : [tables[i]];
    });
    measure(parts, "least").forEach(({ across }, i) => across > alwaysFits && fit(parts[i], across));
  }

  function restore() {
    while (undoing.length) undoing.pop()?.();
  }

  addEventListener("beforeprint", () => {
    restore();
    unfold();
    fitTables();
    fitFormulas();
  });
  addEventListener("afterprint", restore);
})();
