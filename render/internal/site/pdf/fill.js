// Replaces all that is one student's in a loaded shell. The printer calls this expression; see sheet.go.
/** @param {{own: string[], body: string}} parts */
({ own, body }) => {
  /**
   * Draws each word of a figure as one path. A <use> for each glyph would take a quarter of the time to print.
   * @param {string} html whose glyphs' subpaths each start with M and go on in relative steps
   */
  function withPlainLettering(html) {
    const glyphs = new Map();
    const withoutGlyphs = html.replace(/<path d="([^"]*)" id="(g\.\w+)" ?\/>/g, (_, outline, id) => (glyphs.set(id, outline), ""));
    if ([...html.matchAll(/<use href="#(g\.\w+)"/g)].some(([, id]) => !glyphs.has(id))) return html; // slower, but whole
    /** @param {string} use */
    function outlineOf(use) {
      const [, id, x = 0] = use.match(/#(g\.\w+)"(?: x="(.*?)")?/) ?? [];
      return String(glyphs.get(id) ?? "").replace(/M(-?\d*\.?\d+)/g, (_, start) => `M${(+start + +x).toFixed(3)}`);
    }
    // A run keeps to one face, since faces wind their outlines differently.
    const run = /<use href="#g\.([a-z]+)\d+"(?: x="[^"]*")?\/>(?:<use href="#g\.\1\d+"(?: x="[^"]*")?\/>)*/g;
    return withoutGlyphs
      .replace(run, (uses) => `<path d="${uses.split("/>").map(outlineOf).join("")}"/>`)
      .replace(/<use href="#g\.\w+"(?: x="[^"]*")?/g, (use) => `<path d="${outlineOf(use)}"`);
  }

  // A change to a style sheet that has fonts would load them all again, so the student's are not in one.
  for (const face of [...document.fonts]) document.fonts.delete(face); // which leaves those of the style sheets
  document.getElementById("own-style")?.remove();
  const style = Object.assign(document.createElement("style"), { id: "own-style" });
  // Only paper and print.js need a layout. The browser would also make some at the size of its window.
  style.append(`@media (width: ${innerWidth}px) and (height: ${innerHeight}px) {
    body:not([class*="measuring-"]) { display: none; }
  }`);
  for (const line of own) {
    const [, family, source, unicodeRange] = line.match(/^@font-face\{font-family:"(.*?)";src:(.*);unicode-range:(.*)\}/) ?? [];
    if (family) document.fonts.add(new FontFace(family, source, { unicodeRange }));
    else style.append(line);
  }
  document.head.prepend(style); // before the rule that takes the running head off the first page
  document.body.innerHTML = withPlainLettering(body);
};
