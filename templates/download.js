// Saves a figure as it is shown: this step, in these colours, as a file that needs nothing of the page.

(() => {
  const svgSpace = "http://www.w3.org/2000/svg";
  const linkSpace = "http://www.w3.org/1999/xlink";
  const paints = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-dasharray"];

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {(Node | string)[]} children
   */
  function makeSVG(tag, attributes, ...children) {
    const element = document.createElementNS(svgSpace, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  }

  /**
   * Copies what shows, painted by attributes: word processors support CSS only in part.
   * @param {Element} parent
   * @param {Set<string>} glyphs gains the ids of those that are used
   * @returns {Element[]}
   */
  function copyShapes(parent, glyphs) {
    return [...parent.children].filter((shape) => !shape.matches("[display=none], .cv-leaving")).map((shape) => {
      const kept = ["d", "x", "transform"].filter((name) => shape.hasAttribute(name)).map((name) => [name, shape.getAttribute(name)]);
      const copy = makeSVG(shape.localName, Object.fromEntries(kept), ...copyShapes(shape, glyphs));
      if (shape.matches("[class], [style]")) {
        const style = getComputedStyle(shape);
        for (const name of paints) copy.setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
      }
      const glyph = shape.getAttribute("href");
      if (glyph) {
        glyphs.add(glyph.slice(1));
        copy.setAttributeNS(linkSpace, "xlink:href", glyph);
      }
      return copy;
    });
  }

  /**
   * @param {Element} figure
   * @param {HTMLElement} links whose data-layout is the picture's size in pixels and in units, and each panel's corner
   */
  function standalone(figure, links) {
    const [width, height, across, down, ...corners] = (links.dataset.layout ?? "").split(" ").map(Number);
    /** @type {Set<string>} */
    const glyphs = new Set();
    const panels = [...figure.querySelectorAll(".cv-stage > .cv-panel")].map((panel, i) =>
      makeSVG("g", { transform: `translate(${corners[2 * i]} ${corners[2 * i + 1]})` }, ...copyShapes(panel, glyphs)));
    const title = figure.querySelector(".cv-narration .cv-current")?.textContent ??
      figure.querySelector(".cv-stage")?.getAttribute("aria-label");
    const picture = makeSVG("svg", { width, height, viewBox: `0 0 ${across} ${down}`, role: "img", "stroke-linejoin": "round" },
      makeSVG("title", {}, title ?? ""),
      makeSVG("rect", { width: "100%", height: "100%", fill: getComputedStyle(links).fill }),
      ...panels,
      makeSVG("defs", {}, ...[...glyphs].map((id) => makeSVG("path", { id, d: document.getElementById(id)?.getAttribute("d") ?? "" }))));
    picture.setAttributeNS("http://www.w3.org/2000/xmlns/", "xmlns:xlink", linkSpace);
    return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  }

  /**
   * @param {Blob} svg
   * @returns {Promise<Blob | null>} with two pixels to a CSS pixel, as in the files of a build
   */
  async function asPNG(svg) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
    await image.decode();
    const canvas = make("canvas", { width: `${2 * image.width}`, height: `${2 * image.height}` });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    URL.revokeObjectURL(image.src);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  addEventListener("click", async (event) => {
    const link = targetWithin(event, ".cv-downloads[data-layout] > *");
    const [links, figure] = [link?.parentElement, link?.closest("figure")];
    if (!link || !links || !figure) return;
    event.preventDefault();
    const slider = figure.querySelector(".cv-controls input");
    const step = slider instanceof HTMLInputElement && slider.value !== slider.max ? `-step-${slider.value}` : "";
    const format = link.textContent?.toLowerCase();
    const svg = standalone(figure, links);
    const file = format === "png" ? await asPNG(svg) : svg;
    if (!file) throw new Error("the picture is too large for this browser's canvas");
    const href = URL.createObjectURL(file);
    make("a", { href, download: `${links.dataset.name}${step}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
})();
