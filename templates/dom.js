// What the scripts share. Go joins this with the other files of each script inside one function, so their names are private.
// Pages' scripts set ARIA by attributes: Firefox 115 has no such properties as ariaPressed.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function findPart(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {(event: Event, selector: string) => HTMLElement | null} the nearest such element around the event's target */
const targetWithin = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {(element: Element) => Node[]} */
const copyOfContents = (element) => [...element.cloneNode(true).childNodes];

/** @type {(table: HTMLTableElement) => boolean} whether taking columns out would misplace its cells */
const hasMergedCells = (table) => !!table.querySelector("[colspan], [rowspan]");

/**
 * Reads an address such as #proof or #fig-strip:4.
 * @param {string} hash
 */
function placeAt(hash) {
  const name = new URLSearchParams(`id=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? ""; // never throws
  const [, id = name, detail = ""] = (!document.getElementById(name) && name.match(/^(.*):(.*)$/)) || [];
  return { element: document.getElementById(id), detail };
}

/**
 * Opens the boxes and tabs that hide an element, whether they are cleave's or another publisher's.
 * @param {Element} element
 */
function reveal(element) {
  for (let box = /** @type {Element | null} */ (element); box; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (box.getAttribute("hidden") === "until-found") {
      box.dispatchEvent(new Event("beforematch")); // as the browser's own search does
      box.removeAttribute("hidden");
    }
    if (box.getAttribute("role") !== "tabpanel") continue;
    const tab = document.querySelector(`[role=tab][aria-controls="${CSS.escape(box.id)}"]`) ??
      document.getElementById(box.getAttribute("aria-labelledby") ?? "");
    if (tab instanceof HTMLElement) tab.click();
  }
}
